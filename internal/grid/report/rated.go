package report

import (
	"context"
	"errors"
	"math"
	"strings"

	"github.com/deduce/deduce/internal/grid/format"
	"github.com/deduce/deduce/internal/grid/generate"
	"github.com/deduce/deduce/internal/grid/model"
	"github.com/deduce/deduce/internal/grid/rate"
	"github.com/deduce/deduce/internal/grid/solve"
)

// Rated is a rating, or the reason for none.
type Rated struct {
	Header
	Solutions int      `json:"solutions"`
	SE        *float64 `json:"se"`
	Human     *float64 `json:"human"`
	Level     *string  `json:"level"`
	Hardest   *string  `json:"hardest"`
	Reason    string   `json:"reason,omitempty"`
}

// UnlessZero makes a zero value print as null.
func UnlessZero[T comparable](v T) *T {
	if v == *new(T) {
		return nil
	}
	return &v
}

// A Rater serves one goroutine. The zero value is ready.
type Rater struct {
	rater  rate.Rater
	solver solve.Solver
}

// Rate rates a puzzle, or says that it has no solution or several.
func (w *Rater) Rate(ctx context.Context, p *model.Puzzle) (Rated, error) {
	r, err := w.rater.Rate(ctx, p)
	j := Rated{Header: HeaderOf(p), Solutions: 1}
	switch {
	case errors.Is(err, rate.ErrSeveralSolutions):
		j.Solutions, j.Reason, err = 2, "the puzzle has several solutions", nil
	case errors.Is(err, rate.ErrNoSolution):
		var reason solve.Reason
		reason, err = w.solver.Why(ctx, p)
		j.Solutions, j.Reason = 0, reason.Text
	case err == nil:
		j.SE, j.Human = UnlessZero(r.SE.Float()), UnlessZero(math.Round(r.Human*100)/100)
		j.Level, j.Hardest = UnlessZero(r.Level.String()), UnlessZero(r.Hardest)
	}
	return j, err
}

// Generated is a new puzzle.
type Generated struct {
	Written
	Solution model.Solution `json:"solution"`
	Level    *string        `json:"level"`
	SE       *float64       `json:"se"`
	Hardest  *string        `json:"hardest"`
}

// NewGenerated writes a classic Sudoku on one line, and any other puzzle in our own format.
func NewGenerated(made generate.Made) (Generated, error) {
	name := "deduce"
	if solve.Classic(made.Puzzle) {
		name = format.Line
	}
	writer, _ := format.NewWriter(name)
	written, _, err := writer.Write(made.Puzzle)
	r := made.Rating
	return Generated{
		Written{HeaderOf(made.Puzzle), strings.TrimSuffix(written, "\n")}, made.Solution,
		UnlessZero(r.Level.String()), UnlessZero(r.SE.Float()), UnlessZero(r.Hardest),
	}, err
}
