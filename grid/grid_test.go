package grid_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/deduce/deduce/grid"
)

func parse(t *testing.T, text string) *grid.Puzzle {
	t.Helper()
	p, err := grid.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestMisuseIsAnError(t *testing.T) {
	for _, p := range []*grid.Puzzle{nil, {}} {
		if _, err := grid.Solve(t.Context(), p, grid.Options{}); err == nil {
			t.Errorf("solved %v", p)
		}
	}
	if _, err := grid.Solve(t.Context(), parse(t, "2x2t0:33b"), grid.Options{Limit: -1}); err == nil {
		t.Error("a negative limit was taken")
	}
	if _, err := grid.Parse("2x2t0:33b\n2x2t0:33b"); err == nil || !strings.Contains(err.Error(), "line 2: a second puzzle") {
		t.Errorf("got %v", err)
	}
}

func TestAStopIsNotAnAnswer(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, text := range []string{strings.Repeat(".", 81), "deduce 1 latin 12"} {
		if result, err := grid.Solve(ctx, parse(t, text), grid.Options{Limit: math.MaxInt}); !errors.Is(err, context.Canceled) || result.Exhausted {
			t.Errorf("got %+v, %v", result, err)
		}
	}
}

func TestOnePuzzleServesManyGoroutines(t *testing.T) {
	p := parse(t, "3:a_5ab_,a3d3m6s2a2")
	p.Givens()[0] = 3
	var all sync.WaitGroup
	for range 8 {
		all.Go(func() {
			if result, err := grid.Solve(t.Context(), p, grid.Options{}); err != nil || !slices.Equal(result.Solution, []int{1, 2, 3, 2, 3, 1, 3, 1, 2}) {
				t.Errorf("got %+v, %v", result, err)
			}
		})
	}
	all.Wait()
}

func TestNotesReachTheCaller(t *testing.T) {
	if notes := parse(t, "1A"+strings.Repeat(".", 254)).Notes(); len(notes) != 1 {
		t.Errorf("got %q", notes)
	}
}
