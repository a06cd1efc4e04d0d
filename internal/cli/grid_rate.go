package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"github.com/deduce/deduce/internal/grid/format"
	"github.com/deduce/deduce/internal/grid/rate"
	"github.com/deduce/deduce/internal/grid/solve"
)

func (a *app) gridRateCommand() *cobra.Command {
	var f gridFlags
	cmd := &cobra.Command{
		Use:   "rate [INPUT...]",
		Short: "Say how hard puzzles are",
		Long: `Give each puzzle a level (easy, medium, hard, expert or extreme) and name the hardest
technique that it needs. A classic 9x9 Sudoku also gets se, its rating on the scale of
SukakuExplainer, and human, the minutes that a regular player is likely to take. A puzzle
with no solution or several gets no rating.

` + gridInputHelp,
		Example: `  deduce grid rate ` + examplePuzzle + `
  deduce grid rate --json collection.sdm`,
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.runGrids(cmd.Context(), args, f, func() gridWorker { return &gridRater{json: a.json} })
		},
	}
	f.register(cmd)
	return cmd
}

// A gridRater is one thread of grid rate.
type gridRater struct {
	json   bool
	rater  rate.Rater
	solver solve.Solver
}

type ratingJSON struct {
	gridHeader
	Solutions int      `json:"solutions"`
	SE        *float64 `json:"se"`
	Human     *float64 `json:"human"`
	Level     *string  `json:"level"`
	Hardest   *string  `json:"hardest"`
	Reason    string   `json:"reason,omitempty"`
}

func unlessZero[T comparable](v T) *T {
	if v == *new(T) {
		return nil
	}
	return &v
}

func (w *gridRater) puzzle(ctx context.Context, job *gridJob) error {
	p := job.item.Puzzle
	r, err := w.rater.Rate(ctx, p)
	j := ratingJSON{gridHeader: headerOf(p), Solutions: 1}
	var line string
	switch {
	case errors.Is(err, rate.ErrSeveralSolutions):
		j.Solutions, j.Reason, err = 2, "the puzzle has several solutions", nil
		line = "no rating: " + j.Reason
	case errors.Is(err, rate.ErrNoSolution):
		var reason solve.Reason
		reason, err = w.solver.Why(ctx, p)
		j.Solutions, j.Reason, line = 0, reason.Text, "no rating: the puzzle has no solution: "+reason.Text
	case err == nil:
		j.SE, j.Human = unlessZero(float64(r.SE)/10), unlessZero(math.Round(r.Human*100)/100)
		j.Level, j.Hardest = unlessZero(r.Level.String()), unlessZero(r.Hardest)
		if line = fmt.Sprintf("%-7s  ", r.Level); j.SE != nil {
			line += fmt.Sprintf("se %4.1f  human %4.1f min  ", *j.SE, r.Human)
		}
		line += "hardest: " + cmp.Or(r.Hardest, "none")
	}
	if job.stopped = err != nil && errors.Is(err, ctx.Err()); err != nil {
		return job.unlessStopped(err)
	}
	if w.json {
		return job.printJSON(j)
	}
	job.out = fmt.Appendf(job.out, "%s  (%s)\n", line, w.name(job))
	return nil
}

// name gives a one-line Sudoku of a list in full, so that sorting the ratings sorts the puzzles.
func (w *gridRater) name(job *gridJob) string {
	if job.item.Format == format.Line && !job.source.pasted {
		writer, _ := format.NewWriter(format.Line)
		if line, _, err := writer.Write(job.item.Puzzle); err == nil {
			return line[:len(line)-1]
		}
	}
	return gridAnswer{puzzle: job.item.Puzzle}.caption(job)
}
