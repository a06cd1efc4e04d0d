package grid_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"testing"

	"github.com/deduce/deduce/grid"
)

func ExampleGenerate() {
	ctx := context.Background()
	for puzzle, err := range grid.Generate(ctx, 2, grid.GenerateOptions{Requires: "x-wing", Seed: 7}) {
		if err != nil {
			log.Fatal(err)
		}
		rating, _ := grid.Rate(ctx, puzzle)
		fmt.Println(puzzle.Family(), rating.Solutions, rating.Hardest)
	}
	// Output:
	// sudoku 1 x-wing
	// sudoku 1 x-wing
}

func TestGenerateTakesItsOptions(t *testing.T) {
	first := func(o grid.GenerateOptions) (p *grid.Puzzle, err error) {
		for p, err = range grid.Generate(t.Context(), 1000, o) {
			break
		}
		return p, err
	}
	p, err := first(grid.GenerateOptions{Family: "slitherlink", Rows: 5, Cols: 8, Threads: 2})
	if err != nil {
		t.Fatal(err)
	}
	if rows, cols := p.Size(); rows != 5 || cols != 8 || p.Family() != "slitherlink" {
		t.Errorf("got a %dx%d %s", rows, cols, p.Family())
	}
	if p, err = first(grid.GenerateOptions{MinSE: 7}); err != nil {
		t.Fatal(err)
	}
	if r, err := grid.Rate(t.Context(), p); err != nil || r.SE < 7 {
		t.Errorf("got %+v, %v", r, err)
	}
	if p, err = first(grid.GenerateOptions{Rows: 4, MinSE: 9}); p != nil || err == nil || errors.Is(err, grid.ErrGaveUp) {
		t.Errorf("SE 9 on a 4x4 gives %v, %v", p, err)
	}
}
