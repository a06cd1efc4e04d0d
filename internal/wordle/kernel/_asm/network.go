package main

import "slices"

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
