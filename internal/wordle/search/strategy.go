package search

import (
	"cmp"
	"context"
	"slices"

	"github.com/deduce/deduce/internal/wordle/rules"
)

// Strategy returns a strategy that achieves a Complete value: for each answer, the
// guesses that lead to it, ending with the answer. It fails only if ctx ends.
//
// Which of several equal guesses the search meets first depends on its threads, so
// the strategy is chosen afresh, by a rule that depends on the totals alone.
func (s *Solver) Strategy(ctx context.Context, v Value) ([][]ID, error) {
	defer s.watch(ctx)()
	w := s.hire()
	defer s.dismiss(w)
	root := s.root
	root.budget = v.Worst
	lines := make([][]ID, len(root.answers))
	w.play(&root, v.Guess, lines)
	if s.stopped.Load() {
		return nil, ctx.Err()
	}
	return lines, nil
}

// play extends the lines of a branch's answers with the guess and all that follows.
func (w *worker) play(b *branch, guess ID, lines [][]ID) {
	groups := map[rules.Feedback][]ID{}
	for _, a := range b.answers {
		if lines[a] = append(lines[a], guess); a != guess {
			feedback := rules.Score(&w.lexicon.Words[guess], &w.lexicon.Words[a])
			groups[feedback] = append(groups[feedback], a)
		}
	}
	for _, group := range groups {
		if len(group) <= 2 {
			for i, a := range group {
				lines[a] = append(lines[a], group[:i+1]...)
			}
		}
	}
	f := w.push()
	defer w.pop()
	for _, g := range w.split(b, guess, infinite, f).open {
		if next := w.choose(g); next != Any {
			w.play(g, next, lines)
		}
	}
}

// choose picks the optimal guess with the best score, and then the lowest ID. It
// returns Any if the search is stopped.
func (w *worker) choose(b *branch) ID {
	w.solve(b, infinite)
	options := w.choices(b, b.total+1, nil)
	slices.SortFunc(options, func(x, y option) int {
		return cmp.Or(cmp.Compare(y.Score, x.Score), cmp.Compare(x.Guess, y.Guess))
	})
	for _, o := range options {
		if w.stopped.Load() {
			break
		}
		if w.try(b, o.Guess, b.total+1, nil).exact() {
			return o.Guess
		}
	}
	return Any
}
