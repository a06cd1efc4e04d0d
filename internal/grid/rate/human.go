package rate

import (
	"math"

	"github.com/deduce/deduce/internal/grid/rate/se"
)

// A timeModel predicts the logarithm of a solving time in minutes, as the sum of each
// weight times its term.
type timeModel [3]float64

// fitted is the least-squares fit to recorded times, which TestHumanFit repeats.
func fitted() timeModel { return timeModel{-0.837, 0.501, 0.275} }

func timeTerms(p *classic, rating se.Value) [3]float64 {
	return [3]float64{1, math.Log(se.Scarcity(&p.marks, &p.solution)), math.Log(rating.Float())}
}

func (m timeModel) minutes(terms [3]float64) float64 {
	sum := 0.0
	for i, term := range terms {
		sum += m[i] * term
	}
	return max(math.Round(10*math.Exp(sum)), 1) / 10
}
