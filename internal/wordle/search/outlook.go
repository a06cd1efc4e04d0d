package search

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/deduce/deduce/internal/wordle/rules"
)

// An outlook is what a guess's groups say about it, before any is searched.
type outlook struct {
	guess   ID
	largest int32
	// bound is a lower bound on the cost, and is the cost if no group has three answers.
	bound Cost
	// rank orders guesses, the most promising first.
	rank int64
}

// An Order says which guesses a narrow search tries first.
type Order uint8

// The orders.
const (
	ByEstimate Order = iota // the least likely total, going by the groups' weights
	ByGroups                // the most groups
	ByEntropy               // the most information
	ByMinimax               // the smallest largest group
)

// OrderNames lists the orders' names by their values.
func OrderNames() []string { return []string{"estimate", "groups", "entropy", "minimax"} }

type tallyCell struct {
	size     int32
	slot     int32 // in divide: the group's index, plus one
	weight   int64
	heaviest int64
}

// weighGroups is tally with weights. The caller must zero the cells.
func (s *scout) weighGroups(b *lot, guess ID) []rules.Feedback {
	feedbacks, distinct, cells, weights := s.feedbacks[:len(b.answers)], s.distinct, s.cells, s.weights
	s.lexicon.Score(guess, b.answers, feedbacks)
	s.fuel -= scalarCost * int64(len(feedbacks)+8)
	count := 0
	for i, feedback := range feedbacks {
		c, weight := &cells[feedback], weights[b.answers[i]]
		distinct[count] = feedback
		count += int(uint32(c.size-1) >> 31)
		c.size++
		c.weight += weight
		c.heaviest = max(c.heaviest, weight)
	}
	return distinct[:count]
}

// scalarCost is how many cells the kernel scans in the time that scoring one answer takes.
const scalarCost = 48

// least bounds the cost of a group with so many guesses left. All its answers pay for the
// next guess, and all but the one guessed for another.
func (c *tallyCell) least(left int) Cost {
	cost := Cost{0, 2*c.weight - c.heaviest}
	if left < 1 {
		cost.Late = c.weight
	} else if left == 1 {
		cost.Late = c.weight - c.heaviest
	}
	return cost
}

func (s *scout) assess(b *lot, guess ID) outlook {
	o, win := outlook{guess: guess, bound: Cost{0, b.weight}}, rules.Win(s.lexicon.Length)
	var excess int64
	var entropy float64
	distinct := s.weighGroups(b, guess)
	for _, feedback := range distinct {
		c := &s.cells[feedback]
		if feedback != win {
			o.bound, o.largest = o.bound.plus(c.least(b.budget-1)), max(o.largest, c.size)
		} else if b.budget < 1 {
			o.bound.Late += c.weight
		}
		if c.size > 2 {
			excess += c.excess()
		}
		if s.order == ByEntropy {
			share := float64(c.weight) / float64(b.weight)
			entropy -= math.Round(share * math.Log2(share) * (1 << 40))
		}
		*c = tallyCell{}
	}
	switch s.order {
	case ByEstimate:
		o.rank = o.bound.Total + excess
	case ByGroups:
		o.rank = -int64(len(distinct))
	case ByEntropy:
		o.rank = -int64(entropy)
	case ByMinimax:
		o.rank = int64(o.largest)
	}
	return o
}

// excess estimates by how much a group's total will pass its bound. In solved groups of n
// equal answers, each takes about log2(n)^2 / 50 guesses more. Unequal answers count as
// fewer, mostly by their weight over that of the heaviest.
func (c *tallyCell) excess() int64 {
	effective := uint64(float64(c.weight)/float64(c.heaviest)*224) + uint64(c.size)*32 // in 256ths
	whole := bits.Len64(effective) - 1
	log := int64(whole-8)<<8 + int64(effective<<8>>whole&0xff) // in 256ths, on straight lines between powers of two
	return int64(float64(c.weight) * float64(log*log) / (50 << 16))
}

func compareOutlooks(a, b outlook) int {
	if a.bound.Late != b.bound.Late {
		return cmp.Compare(a.bound.Late, b.bound.Late)
	} else if a.rank != b.rank {
		return cmp.Compare(a.rank, b.rank)
	}
	return cmp.Compare(a.bound.Total, b.bound.Total)
}

// A division is a guess being valued on a lot.
type division struct {
	// cost counts the open groups at their bounds.
	cost  Cost
	worst int32
	open  []lot // the groups of three or more, largest first
	// shape is the same for two guesses only if they are of the same value.
	shape key
}

// divide makes the guess's groups, in the camp's memory.
func (s *scout) divide(b *lot, guess ID, at *camp) division {
	s.work.Guesses++
	d, win := division{cost: Cost{0, b.weight}, worst: 1}, rules.Win(s.lexicon.Length)
	distinct, large := s.weighGroups(b, guess), s.large[:0]
	for _, feedback := range distinct {
		c := &s.cells[feedback]
		switch {
		case feedback == win && b.budget < 1:
			d.cost.Late += c.weight
		case feedback == win:
		case c.size > 2:
			large = append(large, uint64(c.size)<<32|uint64(feedback))
			fallthrough
		default:
			d.cost, d.worst = d.cost.plus(c.least(b.budget-1)), max(d.worst, 1+min(c.size, 2))
		}
	}
	slices.Sort(large)
	s.large, at.groups, at.answers, at.atoms = large, resize(at.groups, len(large)), resize(at.answers, len(b.answers)), at.atoms[:0]
	free := at.answers
	for i := range at.groups {
		feedback := rules.Feedback(large[len(large)-1-i])
		c, g := &s.cells[feedback], &at.groups[i]
		size := int(c.size)
		*g = lot{
			branch: branch{answers: free[:0:size], feedback: feedback, budget: min(b.budget-1, size), view: b.view, most: size + 1},
			weight: c.weight, knowledge: knowledge{cost: c.least(0).Total},
		}
		if s.atoms != nil {
			at.atoms = s.inherit(&g.branch, &b.branch, guess, feedback, at.atoms)
		}
		free, c.slot = free[size:], int32(i+1)
	}
	for i, a := range b.answers {
		if slot := s.cells[s.feedbacks[i]].slot; slot > 0 {
			g := &at.groups[slot-1]
			g.answers = append(g.answers, a)
			g.key.add(s.keys[a])
		}
	}
	for _, feedback := range distinct {
		s.cells[feedback] = tallyCell{}
	}
	d.open, d.shape = at.groups, key{mix(uint64(d.cost.Total)), mix(uint64(d.cost.Total)<<2|uint64(d.worst)) + uint64(d.cost.Late)}
	for i := range d.open {
		d.shape.add(key{mix(d.open[i].key.low), mix(d.open[i].key.high)})
	}
	return d
}

// repeats reports whether one of the guesses tried last was of this shape. Equal shapes
// have equal ranks, so they come close together.
func (at *camp) repeats(d *division) bool {
	const remembered = 32
	if slices.Contains(at.shapes[max(0, len(at.shapes)-remembered):], d.shape) {
		return true
	}
	at.shapes = append(at.shapes, d.shape)
	return false
}
