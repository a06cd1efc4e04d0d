package advise

import (
	"hash/fnv"

	"github.com/deduce/deduce/internal/wordle/game"
	"github.com/deduce/deduce/internal/wordle/rules"
)

// bookEffort is the effort with which the book was worked out. A test does so again.
const bookEffort = 3

// A page of the book holds the search's first moves for a game of six guesses under the
// prior, in which every word of a vocabulary can be the answer.
type page struct {
	vocabulary uint64 // a hash of its words
	mode       rules.Mode
	openers    [DefaultTop]opener
}

type opener struct {
	word           string
	expected, risk float64
	worst          int
}

func book() []page {
	return []page{
		{0x69268491c6ff5c0c, rules.Normal, [...]opener{ // the built-in words
			{"carte", 3.531299, 0, 6},
			{"caret", 3.532742, 0, 6},
			{"lares", 3.565669, 9.18035e-07, 8},
			{"trace", 3.535492, 1.37705e-06, 7},
			{"crate", 3.536647, 1.37705e-06, 7},
		}},
		{0x69268491c6ff5c0c, rules.Hard, [...]opener{ // the built-in words
			{"least", 3.685015, 0.00311214, 17},
			{"lares", 3.725437, 0.00352985, 16},
			{"stane", 3.713087, 0.00370978, 14},
			{"trace", 3.6917, 0.00380709, 15},
			{"lears", 3.716475, 0.00382545, 16},
		}},
		{0x99a678c9079bb122, rules.Normal, [...]opener{ // the 14,855
			{"carte", 3.532879, 0, 6},
			{"lares", 3.576094, 9.15379e-07, 8},
			{"trace", 3.535038, 2.74614e-06, 8},
			{"crate", 3.537021, 2.74614e-06, 8},
			{"sater", 3.545398, 2.74614e-06, 8},
		}},
		{0x99a678c9079bb122, rules.Hard, [...]opener{ // the 14,855
			{"lares", 3.740743, 0.00350682, 16},
			{"trace", 3.719272, 0.00396176, 15},
			{"sacre", 3.740858, 0.00415262, 14},
			{"crate", 3.726622, 0.00415903, 15},
			{"carte", 3.741409, 0.0044405, 15},
		}},
	}
}

func (t *turn) vocabulary() uint64 {
	h := fnv.New64a()
	for g := range t.Answers {
		_, _ = h.Write([]byte(t.position.Word(game.Guess(g))))
	}
	return h.Sum64()
}

// opening returns the book's first moves, if it has them and no more is asked for.
func (c *Coach) opening(t *turn, o Options) (ranked []value) {
	if !c.usual || len(t.position.Rows) > 0 || t.Budget != game.DefaultMaxGuesses || o.Top > DefaultTop || o.Effort > bookEffort {
		return nil
	}
	vocabulary := t.vocabulary()
	for _, p := range book() {
		if p.vocabulary != vocabulary || p.mode != t.Mode {
			continue
		}
		for _, known := range p.openers[:o.Top] {
			if guess, err := t.position.Guess(known.word); err == nil {
				ranked = append(ranked, value{guess, known.expected, known.risk, known.worst})
			}
		}
	}
	return ranked
}
