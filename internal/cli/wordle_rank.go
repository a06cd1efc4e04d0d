package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deduce/deduce/internal/text"
	"github.com/deduce/deduce/internal/wordle/game"
)

type rankFlags struct {
	searchFlags
	top     int
	openers string
	all     bool
}

const defaultTop = 10

func (a *app) rankCommand() *cobra.Command {
	var f rankFlags
	cmd := &cobra.Command{
		Use:   "rank [ROW...]",
		Short: "Make an exact leaderboard of openers",
		Long: `Rank opening guesses by their proven totals. With rows, rank the guesses that
could come next.

` + rowHelp,
		Example: `  deduce wordle rank --top 6
  echo crane slate adieu | deduce wordle rank --openers - --mode hard`,
		RunE: func(cmd *cobra.Command, rows []string) error {
			switch given := cmd.Flags().Changed("top"); {
			case given && f.top < 1:
				return fmt.Errorf("--top %d: give at least 1", f.top)
			case f.all && (given || f.openers != ""):
				return errors.New("--all ranks every guess, so it goes with neither --top nor --openers")
			case !given && !f.all && f.openers == "":
				f.top = defaultTop
			}
			return a.rank(cmd.Context(), &f, rows)
		},
	}
	f.register(cmd)
	cmd.Flags().IntVar(&f.top, "top", 0, fmt.Sprintf("rank only the best `N` (default %d, unless --openers or --all is given)", defaultTop))
	cmd.Flags().StringVar(&f.openers, "openers", "", "rank the words in this `file`")
	cmd.Flags().BoolVar(&f.all, "all", false, "rank every legal guess")
	return cmd
}

func (a *app) rank(ctx context.Context, f *rankFlags, rows []string) error {
	p, err := a.position(&f.gameFlags, rows)
	if err != nil {
		return err
	}
	openers, err := a.readOpeners(f.openers, p)
	if err != nil {
		return err
	}
	var (
		results  []game.Result
		finished bool
	)
	progress, err := a.search(ctx, &f.searchFlags, p, func(ctx context.Context, s *game.Solver) {
		results, finished = s.Rank(ctx, openers, f.top)
	})
	switch {
	case err != nil:
		return err
	case a.json:
		for i, r := range results {
			a.stdout.printJSON(struct {
				Rank int `json:"rank"`
				game.Result
			}{i + 1, r})
		}
	case p.Won():
		printResult(a.stdout, p, results[0], true)
	case len(results) > 0:
		printLeaderboard(a.stdout, results, p.Length())
	}
	if finished {
		return nil
	}
	if len(results) == 0 {
		a.note("stopped before any guess was settled")
	} else {
		a.note(fmt.Sprintf("stopped after %s of %s: each line is proven, but other guesses may rank higher",
			text.Number(progress.Done), text.Count(progress.Of, "guess")))
	}
	return exitStopped
}

func (a *app) readOpeners(path string, p *game.Position) ([]game.Guess, error) {
	list, err := a.readList("--openers", path, p.Language)
	if list == nil {
		return nil, err
	}
	a.note(list.Notes...)
	openers := make([]game.Guess, len(list.Words))
	for i, w := range list.Words {
		if openers[i], err = p.Guess(w.Text); err != nil {
			return nil, fmt.Errorf("--openers %s: %w", list.Place(i), err)
		}
	}
	return openers, nil
}

func printLeaderboard(c *console, results []game.Result, length int) {
	width := max(length, len("guess"))
	c.printf("%6s  %-*s  %9s  %7s  %s\n", "rank", width, "guess", "total", "average", "worst case")
	for i, r := range results {
		guess := *r.Guess + strings.Repeat(" ", width-length)
		if r.State == game.Complete {
			c.printf("%6d  %s  %9s  %7.4f  %d\n", i+1, c.paint(good, guess), text.Number(*r.Total), *r.ERD, *r.WorstCase)
		} else {
			c.printf("%6d  %s  %s\n", i+1, guess, c.paint(bad, "infeasible"))
		}
	}
}
