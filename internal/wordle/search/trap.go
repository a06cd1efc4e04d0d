package search

import (
	"math/bits"

	"github.com/deduce/deduce/internal/wordle/rules"
)

// In the hard modes, a guess that colours the letters which a family shares leaves few
// tiles free to tell its members apart. How well a guess splits says nothing of that, so
// guesses are ranked also by the weight that they seem to trap. It is an estimate, and
// affects only the order.

// trapPrice is how many guesses a trapped answer counts for.
const trapPrice = 10000

// trapped estimates the weight of the answers that the guess leaves too late.
func (s *scout) trapped(b *lot, kin []threat, guess ID) (weight int64) {
	left := b.budget - 1
	for _, t := range kin {
		c := s.planner.covers[t.family]()
		rest := t.members &^ c.singledOut(s.lexicon, guess)
		if rest.size() <= left {
			continue
		}
		members := s.families.members[t.family]
		free := 0
		f := rules.Score(&s.lexicon.Words[guess], &s.lexicon.Words[members[bits.TrailingZeros64(uint64(rest))]])
		for range s.lexicon.Length {
			if rules.Colour(f%3) == rules.Grey {
				free++
			}
			f /= 3
		}
		// Each guess but the last tests one member, and about a quarter more for each further free tile.
		excess := rest.size() - 1 - (left-1)*(3+max(free, 1))/4
		for _, i := range c.lightestFirst {
			if excess > 0 && rest>>i&1 == 1 {
				weight, excess = weight+s.weights[members[i]], excess-1
			}
		}
	}
	return min(weight, never/trapPrice)
}
