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
			{"carte", 3.530676, 0, 6},
			{"caret", 3.532742, 0, 6},
			{"sared", 3.555085, 0, 6},
			{"later", 3.565665, 0, 6},
			{"lares", 3.562728, 9.18035e-07, 8},
		}},
		{0x69268491c6ff5c0c, rules.Hard, [...]opener{ // the built-in words
			{"least", 3.702239, 0.00304696, 17},
			{"lares", 3.73022, 0.00352893, 16},
			{"leats", 3.713947, 0.0036827, 16},
			{"stane", 3.720702, 0.00370473, 14},
			{"trace", 3.701471, 0.00377313, 15},
		}},
		{0x99a678c9079bb122, rules.Normal, [...]opener{ // the 14,855
			{"carte", 3.53732, 0, 6},
			{"caret", 3.54197, 0, 6},
			{"lares", 3.572761, 9.15379e-07, 8},
			{"sater", 3.544433, 1.37307e-06, 9},
			{"sacre", 3.551954, 1.83076e-06, 7},
		}},
		{0x99a678c9079bb122, rules.Hard, [...]opener{ // the 14,855
			{"least", 3.691518, 0.00285919, 17},
			{"lares", 3.745403, 0.00346059, 16},
			{"lears", 3.731554, 0.00361026, 16},
			{"stane", 3.727268, 0.00367296, 14},
			{"trace", 3.723347, 0.00395306, 15},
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
