package main

import (
	"slices"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A value names the vector on one wire between two comparators. The inputs of a
// network are the values from 0.
type value int

type comparator struct{ a, b, low, high value }

// A network is a fixed sequence of comparators that sorts every lane at once.
type network struct {
	inputs      int
	comparators []comparator
	outputs     []value // in rising order
}

func newNetwork(inputs int, wire func(*network, []value) []value) *network {
	n := &network{inputs: inputs}
	in := make([]value, inputs)
	for i := range in {
		in[i] = value(i)
	}
	n.outputs = wire(n, in)
	return n
}

func (n *network) compare(a, b value) (low, high value) {
	low = value(n.inputs + 2*len(n.comparators))
	n.comparators = append(n.comparators, comparator{a, b, low, low + 1})
	return low, low + 1
}

// sort is Batcher's odd-even merge sort.
func (n *network) sort(v []value) []value {
	if len(v) == 1 {
		return v
	}
	return n.merge(n.sort(v[:len(v)/2]), n.sort(v[len(v)/2:]))
}

// mergeHalves sorts a run whose halves are sorted.
func (n *network) mergeHalves(v []value) []value { return n.merge(v[:len(v)/2], v[len(v)/2:]) }

// merge is Batcher's odd-even merge of two sorted runs of any lengths.
func (n *network) merge(a, b []value) []value {
	if len(a) == 0 || len(b) == 0 {
		return slices.Concat(a, b)
	}
	if len(a) == 1 && len(b) == 1 {
		low, high := n.compare(a[0], b[0])
		return []value{low, high}
	}
	even := n.merge(alternate(a, 0), alternate(b, 0))
	odd := n.merge(alternate(a, 1), alternate(b, 1))
	out := []value{even[0]}
	for even = even[1:]; len(even) > 0 && len(odd) > 0; even, odd = even[1:], odd[1:] {
		low, high := n.compare(odd[0], even[0])
		out = append(out, low, high)
	}
	return slices.Concat(out, even, odd)
}

func alternate(v []value, from int) []value {
	var out []value
	for i := from; i < len(v); i += 2 {
		out = append(out, v[i])
	}
	return out
}

// clean sorts a bitonic run whose length is a power of two.
func (n *network) clean(v []value) []value {
	if len(v) == 1 {
		return v
	}
	half := len(v) / 2
	low, high := make([]value, half), make([]value, half)
	for i := range half {
		low[i], high[i] = n.compare(v[i], v[half+i])
	}
	return slices.Concat(n.clean(low), n.clean(high))
}

// An allocator fits a network into the sixteen vector registers. When it runs
// out, it spills the value that is needed last.
type allocator struct {
	input    func(int) operand.Mem
	spills   reg.Register
	inputs   int
	usedAt   map[value]int // each value feeds one comparator
	free     []reg.VecPhysical
	held     map[value]reg.VecPhysical
	spilled  map[value]int
	occupied [spillSlots]bool
}

// spillSlots is the size of the spill area, as in the package's plan.go.
const spillSlots = 32

// emit writes the network's code. Input and output may be the same memory: no
// output is final until every input has been read.
func (n *network) emit(w width, spills reg.Register, input, output func(int) operand.Mem) {
	a := &allocator{
		input: input, spills: spills, inputs: n.inputs,
		usedAt: map[value]int{}, held: map[value]reg.VecPhysical{}, spilled: map[value]int{},
		free: []reg.VecPhysical{
			reg.Y15, reg.Y14, reg.Y13, reg.Y12, reg.Y11, reg.Y10, reg.Y9, reg.Y8,
			reg.Y7, reg.Y6, reg.Y5, reg.Y4, reg.Y3, reg.Y2, reg.Y1, reg.Y0,
		},
	}
	for i, c := range n.comparators {
		a.usedAt[c.a], a.usedAt[c.b] = i, i
	}
	for _, c := range n.comparators {
		x, y := a.fetch(c.a), a.fetch(c.b)
		low := a.take()
		w.min(x, y, low)
		w.max(x, y, y)
		a.release(c.a)
		delete(a.held, c.b)
		a.held[c.low], a.held[c.high] = low, y
		for _, v := range []value{c.low, c.high} {
			if i := slices.Index(n.outputs, v); i >= 0 {
				build.VMOVDQU(a.held[v], output(i))
				a.release(v)
			}
		}
	}
}

func (a *allocator) fetch(v value) reg.VecPhysical {
	if r, ok := a.held[v]; ok {
		return r
	}
	r := a.take()
	if int(v) < a.inputs {
		build.VMOVDQU(a.input(int(v)), r)
	} else {
		build.VMOVDQU(at(a.spills, a.spilled[v]*vector), r)
		a.occupied[a.spilled[v]] = false
	}
	a.held[v] = r
	return r
}

func (a *allocator) take() reg.VecPhysical {
	if len(a.free) == 0 {
		victim := value(-1)
		for v := range a.held {
			if victim < 0 || a.usedAt[v] > a.usedAt[victim] || a.usedAt[v] == a.usedAt[victim] && v > victim {
				victim = v
			}
		}
		slot := slices.Index(a.occupied[:], false)
		a.occupied[slot], a.spilled[victim] = true, slot
		build.VMOVDQU(a.held[victim], at(a.spills, slot*vector))
		a.release(victim)
	}
	r := a.free[len(a.free)-1]
	a.free = a.free[:len(a.free)-1]
	return r
}

func (a *allocator) release(v value) {
	a.free = append(a.free, a.held[v])
	delete(a.held, v)
}
