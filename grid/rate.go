package grid

import (
	"context"
	"errors"
	"sync"

	"github.com/deduce/deduce/internal/grid/rate"
)

// A Rating says how hard a puzzle is.
type Rating struct {
	// Solutions is 0, 1, or 2 for several. Unless it is 1, the other fields are zero.
	Solutions int
	// Level is easy, medium, hard, expert or extreme.
	Level string
	// Hardest names the hardest technique that the puzzle needs.
	Hardest string
	// SE is the rating on the scale of SukakuExplainer, and Human the minutes that a regular
	// player is likely to take. Both are 0 but for a classic 9×9 Sudoku.
	SE, Human float64
}

var raters = sync.Pool{New: func() any { return new(rate.Rater) }} //nolint:gochecknoglobals // no result depends on it

// Rate rates a puzzle as it is printed, on one thread. Having no solution or several is not
// an error.
func Rate(ctx context.Context, p *Puzzle) (Rating, error) {
	if p == nil || p.model == nil {
		return Rating{}, errNoPuzzle()
	}
	rater := raters.Get().(*rate.Rater)
	defer raters.Put(rater)
	switch r, err := rater.Rate(ctx, p.model); {
	case errors.Is(err, rate.ErrNoSolution):
		return Rating{}, nil
	case errors.Is(err, rate.ErrSeveralSolutions):
		return Rating{Solutions: 2}, nil
	case err != nil:
		return Rating{}, err
	default:
		return Rating{1, r.Level.String(), r.Hardest, float64(r.SE) / 10, r.Human}, nil
	}
}
