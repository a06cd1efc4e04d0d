package rate

import (
	"math/rand/v2"
	"testing"

	"github.com/deduce/deduce/internal/grid/model"
	"github.com/deduce/deduce/internal/grid/solve"
)

func sudoku(t testing.TB, line string) *model.Puzzle {
	t.Helper()
	p, err := model.New(model.Sudoku, 9, 9)
	if err != nil {
		t.Fatal(err)
	}
	for i, c := range line {
		if c != '.' {
			p.Givens[i] = int(c - '0')
		}
	}
	return p
}

func mustRate(t testing.TB, r *Rater, p *model.Puzzle) Rating {
	t.Helper()
	rating, err := r.Rate(t.Context(), p)
	if err != nil {
		t.Fatalf("%v: %v", p.Givens, err)
	}
	return rating
}

func solved(t testing.TB, p *model.Puzzle) *classic {
	t.Helper()
	found, err := new(solve.Solver).Solve(t.Context(), p, 2)
	if err != nil || !found.Unique() {
		t.Fatalf("%v has %d solutions: %v", p.Givens, found.Count, err)
	}
	q := newClassic(p, found.Solution)
	return &q
}

// shuffled applies a random symmetry of Sudoku. Turns and mirrors are among them.
func shuffled(random *rand.Rand, p *model.Puzzle) *model.Puzzle {
	lines := func() (order []int) {
		for _, band := range random.Perm(3) {
			for _, i := range random.Perm(3) {
				order = append(order, 3*band+i)
			}
		}
		return order
	}
	rows, cols, digits, transpose := lines(), lines(), random.Perm(9), random.IntN(2) == 0
	q := p.Clone()
	for to := range q.Givens {
		from := 9*rows[to/9] + cols[to%9]
		if transpose {
			from = 9*(from%9) + from/9
		}
		if q.Givens[to] = p.Givens[from]; q.Givens[to] != 0 {
			q.Givens[to] = digits[p.Givens[from]-1] + 1
		}
		if p.Candidates != nil {
			q.Candidates[to] = 0
			for d, label := range digits {
				if p.Candidates[from].Has(d + 1) {
					q.Candidates[to] |= model.SetOf(label + 1)
				}
			}
		}
	}
	return q
}
