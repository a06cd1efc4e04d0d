package rate

import (
	"context"
	"errors"

	"github.com/deduce/deduce/internal/grid/model"
	"github.com/deduce/deduce/internal/grid/technique"
)

func (r *Rater) byLadder(context.Context, *model.Puzzle, technique.Level) (Rating, error) {
	return Rating{}, errors.ErrUnsupported
}
