package cli

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/deduce/deduce/internal/text"
	"github.com/deduce/deduce/internal/wordle/game"
	"github.com/deduce/deduce/internal/wordle/search"
)

// searchFlags belong to the commands that search.
type searchFlags struct {
	gameFlags
	memory byteSize
	stats  bool
}

func (f *searchFlags) register(cmd *cobra.Command) {
	f.gameFlags.register(cmd)
	f.memory = search.DefaultMemory
	cmd.Flags().Var(&f.memory, "memory", "keep within this much memory")
	cmd.Flags().BoolVar(&f.stats, "stats", false, "count the search's work, on standard error")
	cmd.ValidArgsFunction = cobra.NoFileCompletions
}

// search runs a job with a solver, under the limits and with progress on show. It
// returns the last progress.
func (a *app) search(ctx context.Context, f *searchFlags, p *game.Position, job func(context.Context, *game.Solver)) (game.Progress, error) {
	ctx, release := a.stoppable(ctx)
	defer release()
	var m meter
	solver, err := p.Solver(game.Resources{Threads: a.threads, Memory: int64(f.memory), Progress: m.update})
	if _, short := errors.AsType[*search.MemoryError](err); short {
		return game.Progress{}, fmt.Errorf("--memory: %w", err)
	} else if err != nil {
		return game.Progress{}, err
	}
	// The collector's limit does not cover the program's own code and data.
	debug.SetMemoryLimit(int64(f.memory) - 8<<20)

	erase := m.show(a.stderr)
	job(ctx, solver)
	erase()
	if f.stats {
		w := solver.Work()
		a.stderr.printf("work: %s branches, %s guesses, %s scans, %s views\n",
			text.Number(int(w.Branches)), text.Number(int(w.Guesses)), text.Number(int(w.Scans)), text.Number(int(w.Views)))
	}
	return m.read(), nil
}
