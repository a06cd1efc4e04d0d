package grid

import (
	"cmp"
	"context"
	"fmt"
	"sync"

	"github.com/deduce/deduce/internal/grid/solve"
)

// Options adjust [Solve]. The zero value decides uniqueness.
type Options struct {
	// Limit is the number of solutions at which to stop counting, 2 if zero.
	Limit int
}

// A Result says how many solutions a puzzle has.
type Result struct {
	// Solutions is how many were found, up to the limit.
	Solutions int
	// Exhausted says that there are no more.
	Exhausted bool
	// Solution and Other are the first two, or nil. Each lists the cells row by row:
	// values from 1, and 0 where a cell holds none. For Slitherlink, 1 is inside the
	// loop and 0 is outside.
	Solution, Other []int
	// Reason says why there is no solution, if there is none.
	Reason string
}

// Unique reports whether there is proven to be exactly one solution.
func (r Result) Unique() bool { return r.Solutions == 1 && r.Exhausted }

// A solver's memory costs far more to make than a Sudoku does to solve.
var solvers = sync.Pool{New: func() any { return new(solve.Solver) }} //nolint:gochecknoglobals // no result depends on it

// Solve counts a puzzle's solutions on one thread, with the same result on every run.
// Having none is not an error. If the context ends, Solve returns its error and what
// is known so far.
func Solve(ctx context.Context, p *Puzzle, o Options) (Result, error) {
	if p == nil || p.model == nil {
		return Result{}, errNoPuzzle()
	}
	if o.Limit < 0 {
		return Result{}, fmt.Errorf("the limit %d is negative", o.Limit)
	}
	s := solvers.Get().(*solve.Solver)
	defer solvers.Put(s)
	found, err := s.Solve(ctx, p.model, cmp.Or(o.Limit, 2))
	var reason solve.Reason
	if err == nil && found.Count == 0 {
		reason, err = s.Why(ctx, p.model)
	}
	return Result{found.Count, found.Exhausted, found.Solution, found.Other, reason.Text}, err
}
