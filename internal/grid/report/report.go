// Package report gathers the answers about a grid that the commands and the API both give, in
// the form that --json prints.
package report

import (
	"context"

	"github.com/deduce/deduce/internal/grid/model"
	"github.com/deduce/deduce/internal/grid/solve"
)

// An Answer is what is known about a puzzle's solutions.
type Answer struct {
	solve.Result
	Puzzle     *model.Puzzle
	Reason     solve.Reason
	Candidates [][]int
	Redundant  []model.Clue // nil unless they were found
	Stopped    bool
}

// An Enquiry says what to find out besides the count.
type Enquiry struct {
	Candidates, Redundant bool
	// Brief leaves the suspects out of a reason.
	Brief bool
}

// Enquire asks the questions that follow from the count.
func (a *Answer) Enquire(ctx context.Context, s *solve.Solver, e Enquiry) (err error) {
	if a.Count == 0 {
		why := s.Why
		if e.Brief {
			why = s.Conflict
		}
		a.Reason, err = why(ctx, a.Puzzle)
		return err
	}
	if e.Candidates {
		candidates, err := s.Candidates(ctx, a.Puzzle)
		if err != nil {
			return err
		}
		a.Candidates = candidates
	}
	if e.Redundant && a.Unique() {
		clues, err := s.Redundant(ctx, a.Puzzle)
		if err != nil {
			return err
		}
		a.Redundant = append([]model.Clue{}, clues...)
	}
	return nil
}
