package solve

import (
	"context"
	"slices"

	"github.com/deduce/deduce/internal/grid/family"
	"github.com/deduce/deduce/internal/grid/model"
	"github.com/deduce/deduce/internal/grid/sat"
)

// Candidates lists for each cell, in rising order, the values that it holds in some
// solution. A hole has none. If it is stopped, the lists hold the values seen so far.
func (s *Solver) Candidates(ctx context.Context, p *model.Puzzle) ([][]int, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	seen := make([][]int, p.Size())
	if _, flawed := family.Miscount(p); flawed {
		return seen, nil
	}
	b := &s.board
	if err := family.Load(ctx, b, p); err != nil {
		return seen, err
	}
	if ok, err := b.Solve(ctx); !ok {
		return seen, err
	}
	note := func() {
		for cell, v := range b.Values() {
			if i, known := slices.BinarySearch(seen[cell], v); !known && p.Open(p.Cell(cell)) {
				seen[cell] = slices.Insert(seen[cell], i, v)
			}
		}
	}
	note()
	for cell := range seen {
		for v := range b.Most() + 1 {
			l := b.Is(cell, v)
			if b.Certain(l.Not()) || slices.Contains(seen[cell], v) {
				continue
			}
			if ok, err := b.Solve(ctx, l); err != nil {
				return seen, err
			} else if ok {
				note()
			}
		}
	}
	return seen, nil
}

// Redundant lists the clues of which any one can go, and leave the same single solution.
func (s *Solver) Redundant(ctx context.Context, p *model.Puzzle) (spare []model.Clue, err error) {
	r, err := s.Solve(ctx, p, 2)
	if err != nil {
		return nil, err
	}
	if !r.Unique() {
		return nil, ErrNotUnique
	}
	switches, err := family.LoadSwitched(ctx, &s.board, p)
	if err != nil {
		return nil, err
	}
	differs := make([]sat.Lit, len(r.Solution))
	for cell, v := range r.Solution {
		differs[cell] = s.board.Is(cell, v).Not()
	}
	s.board.Add(differs...)

	// A clue is spare if some proof that there is no other solution does without it.
	clues := p.AllClues()
	open, shields := slices.Repeat([]bool{true}, len(clues)), shielding(p, clues)
	var afresh Solver
	for i, c := range clues {
		needed := false
		if shields[i] {
			var without Result
			without, err = afresh.Solve(ctx, p.Without(c), 2)
			needed = !without.Unique() || !slices.Equal(without.Solution, r.Solution)
		} else if open[i] {
			if needed, err = s.board.Solve(ctx, slices.Concat(switches[:i], switches[i+1:])...); !needed && err == nil {
				keepCore(open, switches, s.board.Core())
			}
		}
		if err != nil {
			return spare, err
		}
		if !needed {
			spare = append(spare, c)
		}
	}
	return spare, nil
}
