// Package solve is the one entry to the grid solvers.
package solve

import (
	"context"
	"errors"

	"github.com/deduce/deduce/internal/grid/model"
)

// A Solver keeps its memory from one puzzle to the next. The zero value is ready. It
// serves one goroutine at a time, and no result depends on what it solved before.
//
// Its methods return the error of Validate for what is no puzzle. When the context
// ends they return its error, along with what is known so far.
type Solver struct{}

// A Result counts a puzzle's solutions.
type Result struct {
	Count     int  // the solutions found, up to the limit
	Exhausted bool // there are no more
	// Solution and Other are the first two found, or nil.
	Solution, Other model.Solution
}

// Unique reports whether there is proven to be exactly one solution.
func (r Result) Unique() bool { return r.Count == 1 && r.Exhausted }

// Differences lists the cells where the two solutions differ.
func (r Result) Differences(p *model.Puzzle) []model.Cell {
	var cells []model.Cell
	for i, v := range r.Other {
		if v != r.Solution[i] {
			cells = append(cells, p.Cell(i))
		}
	}
	return cells
}

// A Reason says why a puzzle has no solution.
type Reason struct {
	Text  string       // one sentence, with no capital and no full stop
	Clues []model.Clue // cannot hold together
	// Suspects are the clues whose removal, alone, leaves a puzzle with a solution.
	Suspects []model.Clue
}

// Errors for a question that makes no sense for the puzzle.
var (
	ErrSolvable  = errors.New("the puzzle has a solution")
	ErrNotUnique = errors.New("the puzzle does not have exactly one solution")
)

// Solve counts solutions until it has found limit of them, which must be at least 1.
func (s *Solver) Solve(ctx context.Context, p *model.Puzzle, limit int) (Result, error) {
	return Result{}, errors.ErrUnsupported
}

// Why explains a puzzle that has no solution.
func (s *Solver) Why(ctx context.Context, p *model.Puzzle) (Reason, error) {
	return Reason{}, errors.ErrUnsupported
}

// Candidates lists for each cell, in rising order, the values that it holds in some
// solution. A hole has none.
func (s *Solver) Candidates(ctx context.Context, p *model.Puzzle) ([][]int, error) {
	return nil, errors.ErrUnsupported
}

// Redundant lists the clues of which any one can go, and leave the same single solution.
func (s *Solver) Redundant(ctx context.Context, p *model.Puzzle) ([]model.Clue, error) {
	return nil, errors.ErrUnsupported
}
