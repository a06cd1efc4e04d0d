// Package sudoku9 counts the solutions of classic 9×9 Sudoku.
package sudoku9

import "context"

// Cells is the number of cells in a grid.
const Cells = 81

// A Grid holds the values 1 to 9 row by row, and 0 for an empty cell. A grid with
// any other value has no solution.
type Grid = [Cells]uint8

// Candidates holds the values that each cell may take, row by row: bit 0 for the
// value 1, up to bit 8 for 9. Higher bits are ignored.
type Candidates = [Cells]uint16

const allValues = 1<<9 - 1

// A Result is what a search found.
type Result struct {
	// Count is the number of solutions, up to the limit. Below the limit it is exact.
	Count int
	// Solutions holds the first min(Count, 2) solutions, and zeros after them.
	Solutions [2]Grid
}

// A Path is one implementation of the search.
type Path struct {
	// Name is "go" or the instruction set.
	Name string
}

// Available lists the paths that this machine can run, fastest first.
func Available() []*Path {
	return []*Path{{Name: "go"}}
}

// A Solver holds the memory of a search, so that a puzzle costs no allocation.
// It serves one goroutine at a time.
type Solver struct {
	bands bandSearch
}

// New returns a solver on the fastest path.
func New() *Solver { return Available()[0].New() }

// New returns a solver on this path.
func (p *Path) New() *Solver {
	s := &Solver{}
	s.bands.init()
	return s
}

// Solve counts the solutions of a puzzle up to limit, which is taken as at least 1.
// If ctx ends first, it returns what it has found and the context's error.
func (s *Solver) Solve(ctx context.Context, puzzle *Grid, limit int) (Result, error) {
	var c Candidates
	for i, v := range puzzle {
		c[i] = allValues
		if v != 0 {
			c[i] = 1 << (v - 1)
		}
	}
	return s.SolveCandidates(ctx, &c, limit)
}

// SolveCandidates is Solve for a puzzle given as pencil marks.
func (s *Solver) SolveCandidates(ctx context.Context, puzzle *Candidates, limit int) (Result, error) {
	var r Result
	err := s.bands.solve(ctx, puzzle, max(limit, 1), &r)
	return r, err
}

// SolveAll gives results[i] what Solve returns for puzzles[i]. It is several times
// faster, as the vector paths work on a puzzle in each lane; a few hundred puzzles
// keep the lanes full. It returns how many puzzles, from the first, are finished,
// which is all of them unless ctx ends. Then results[done] holds what was found.
func (s *Solver) SolveAll(ctx context.Context, puzzles []Grid, limit int, results []Result) (done int, err error) {
	for i := range puzzles {
		if results[i], err = s.Solve(ctx, &puzzles[i], limit); err != nil {
			return i, err
		}
	}
	return len(puzzles), nil
}
