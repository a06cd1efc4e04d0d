package grid

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"runtime"

	"github.com/deduce/deduce/internal/grid/generate"
)

// GenerateOptions describe the puzzles to make. The zero value asks for classic 9×9 Sudoku
// of any level. The same options give the same puzzles, within one release.
type GenerateOptions struct {
	// Family is any that [Puzzle.Family] lists but pandiagonal.
	Family string
	// Rows and Cols are as in [Puzzle.Size]. If one is 0 it equals the other, and if both are,
	// the size is the family's usual.
	Rows, Cols int
	// Level is easy, medium, hard, expert or extreme.
	Level string
	// MinSE and MaxSE bound the [Rating.SE] of a classic Sudoku. 0 sets no bound.
	MinSE, MaxSE float64
	// Requires names a technique, such as x-wing, that is to be the hardest one needed.
	Requires string
	// Symmetry is none, rotational, quarter, mirror, flip, diagonal or full.
	Symmetry string
	// Minimal leaves no given that can be spared.
	Minimal bool

	Seed uint64
	// Effort multiplies the work after which the search for a puzzle is given up. 0 is 1.
	Effort int
	// Threads changes only the speed. 0 uses all cores.
	Threads int
}

// ErrGaveUp says that the effort ran out: such puzzles are rare, or do not exist, or all have
// been made.
var ErrGaveUp = generate.ErrGaveUp

// Generate yields count different puzzles, each with exactly one solution and no need of a guess.
// It ends early by yielding an error: that the options cannot be met, the context's, or one that
// wraps [ErrGaveUp]. It never yields a puzzle of another difficulty instead.
func Generate(ctx context.Context, count int, o GenerateOptions) iter.Seq2[*Puzzle, error] {
	return func(yield func(*Puzzle, error) bool) {
		threads := runtime.GOMAXPROCS(0)
		if o.Threads > 0 {
			threads = min(threads, o.Threads)
		}
		enough := errors.New("the caller has stopped")
		err := generate.Batch(ctx, o.request(), count, threads, func(made generate.Made) error {
			if !yield(&Puzzle{model: made.Puzzle}, nil) {
				return enough
			}
			return nil
		})
		if err != nil && !errors.Is(err, enough) {
			yield(nil, err)
		}
	}
}

func (o GenerateOptions) request() generate.Request {
	r := generate.Request{
		Family: o.Family, Level: o.Level, Requires: o.Requires, Symmetry: o.Symmetry,
		Minimal: o.Minimal, Seed: o.Seed, Effort: o.Effort,
	}
	if o.Rows != 0 || o.Cols != 0 {
		r.Size = fmt.Sprintf("%dx%d", cmp.Or(o.Rows, o.Cols), cmp.Or(o.Cols, o.Rows))
	}
	if o.MinSE != 0 || o.MaxSE != 0 {
		r.SE = fmt.Sprintf("%g-%g", o.MinSE, cmp.Or(o.MaxSE, max(o.MinSE, 20)))
	}
	return r
}
