package fish

import (
	"iter"
	"math/bits"
)

// A set holds small numbers. Sets that meet in an operation have one length.
type set []uint64

func words(size int) int { return (size + 63) / 64 }

func newSet(size int) set { return make(set, words(size)) }

// newSets returns count empty sets in one allocation.
func newSets(count, size int) []set {
	w := words(size)
	sets, all := make([]set, count), make(set, count*w)
	for i := range sets {
		sets[i] = all[i*w : (i+1)*w : (i+1)*w]
	}
	return sets
}

func (s set) add(i int)      { s[i>>6] |= 1 << (i & 63) }
func (s set) remove(i int)   { s[i>>6] &^= 1 << (i & 63) }
func (s set) has(i int) bool { return s[i>>6]>>(i&63)&1 != 0 }

func (s set) or(a, b set) {
	for i := range s {
		s[i] = a[i] | b[i]
	}
}

func (s set) and(a, b set) {
	for i := range s {
		s[i] = a[i] & b[i]
	}
}

func (s set) minus(a, b set) {
	for i := range s {
		s[i] = a[i] &^ b[i]
	}
}

func (s set) meets(t set) bool {
	for i, w := range s {
		if w&t[i] != 0 {
			return true
		}
	}
	return false
}

func (s set) shared(t set) int {
	n := 0
	for i, w := range s {
		n += bits.OnesCount64(w & t[i])
	}
	return n
}

func (s set) count() int  { return s.shared(s) }
func (s set) empty() bool { return !s.meets(s) }

// first returns the least member, or -1.
func (s set) first() int {
	for i, w := range s {
		if w != 0 {
			return i<<6 + bits.TrailingZeros64(w)
		}
	}
	return -1
}

func (s set) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, w := range s {
			for ; w != 0; w &= w - 1 {
				if !yield(i<<6 + bits.TrailingZeros64(w)) {
					return
				}
			}
		}
	}
}
