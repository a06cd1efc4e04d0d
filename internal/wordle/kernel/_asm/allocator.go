package main

import "slices"

// spillSlots is the size of the spill area, as in the package's plan.go.
const spillSlots = 32

// A coder writes the instructions of one network. Registers are numbered from 0.
type coder interface {
	input(i, r int)
	output(r, i int)
	spill(r, slot int)
	reload(slot, r int)
	// compare leaves the lesser of x and y in low, and the greater in y.
	compare(x, y, low int)
}

// An allocator fits a network into the vector registers. When it runs out, it
// spills the value that is needed last.
type allocator struct {
	coder
	inputs   int
	usedAt   map[value]int // each value feeds one comparator
	free     []int
	held     map[value]int
	spilled  map[value]int
	occupied [spillSlots]bool
}

// emit writes the network's code. Input and output may be the same memory: no
// output is final until every input has been read.
func (n *network) emit(registers int, code coder) {
	a := &allocator{
		coder: code, inputs: n.inputs,
		usedAt: map[value]int{}, held: map[value]int{}, spilled: map[value]int{},
	}
	for r := range registers {
		a.free = append(a.free, registers-1-r)
	}
	for i, c := range n.comparators {
		a.usedAt[c.a], a.usedAt[c.b] = i, i
	}
	for _, c := range n.comparators {
		x, y := a.fetch(c.a), a.fetch(c.b)
		low := a.take()
		a.compare(x, y, low)
		a.release(c.a)
		delete(a.held, c.b)
		a.held[c.low], a.held[c.high] = low, y
		for _, v := range []value{c.low, c.high} {
			if i := slices.Index(n.outputs, v); i >= 0 {
				a.output(a.held[v], i)
				a.release(v)
			}
		}
	}
}

func (a *allocator) fetch(v value) int {
	if r, ok := a.held[v]; ok {
		return r
	}
	r := a.take()
	if int(v) < a.inputs {
		a.input(int(v), r)
	} else {
		a.reload(a.spilled[v], r)
		a.occupied[a.spilled[v]] = false
	}
	a.held[v] = r
	return r
}

func (a *allocator) take() int {
	if len(a.free) == 0 {
		victim := value(-1)
		for v := range a.held {
			if victim < 0 || a.usedAt[v] > a.usedAt[victim] || a.usedAt[v] == a.usedAt[victim] && v > victim {
				victim = v
			}
		}
		slot := slices.Index(a.occupied[:], false)
		a.occupied[slot], a.spilled[victim] = true, slot
		a.spill(a.held[victim], slot)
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
