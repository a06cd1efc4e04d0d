package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/deduce/deduce/internal/text"
	"github.com/deduce/deduce/internal/wordle/game"
	"github.com/deduce/deduce/internal/wordle/tree"
)

type solveFlags struct {
	searchFlags
	guess, tree, treeFormat string
}

func (a *app) solveCommand() *cobra.Command {
	var f solveFlags
	cmd := &cobra.Command{
		Use:   "solve [ROW...]",
		Short: "Prove the best guess and strategy from any position",
		Long: `Find the guess that needs the fewest guesses in total over all remaining answers,
and prove that none does better. Ties go to the smaller worst case.

` + rowHelp,
		Example: `  deduce wordle solve salet:BBBBB courd:BYBBB
  deduce wordle solve --guess crane --mode hard --tree crane.json
  deduce wordle solve --answers palabras.txt --guesses palabras.txt --language es`,
		RunE: func(cmd *cobra.Command, rows []string) error { return a.solve(cmd.Context(), &f, rows) },
	}
	f.register(cmd)
	cmd.Flags().StringVar(&f.guess, "guess", "", "value this next `word` instead of finding the best")
	cmd.Flags().StringVar(&f.tree, "tree", "", "write the strategy to this `file`, or to standard output for -")
	cmd.Flags().StringVar(&f.treeFormat, "tree-format", "", "json, lines or columns (default: lines for .txt and .csv, columns for .tree, else json)")
	complete(cmd, "tree-format", cobra.ShellCompDirectiveNoFileComp, string(tree.JSON), string(tree.Lines), string(tree.Columns))
	return cmd
}

func (a *app) solve(ctx context.Context, f *solveFlags, rows []string) error {
	format, err := a.treeFormat(f)
	if err != nil {
		return err
	}
	p, guess, err := a.question(&f.gameFlags, rows, f.guess)
	if err != nil {
		return err
	}

	var (
		result   game.Result
		strategy *tree.Node
		stopped  bool
	)
	_, err = a.search(ctx, &f.searchFlags, p, func(ctx context.Context, s searcher) (err error) {
		if result, err = s.Solve(ctx, guess); err != nil || f.tree == "" || result.State != game.Complete || p.Won() {
			return err
		}
		strategy, err = s.Strategy(ctx, result)
		if stopped = err != nil && errors.Is(err, ctx.Err()); stopped {
			return nil
		}
		return err
	})
	if err != nil {
		return err
	}

	switch {
	case a.json:
		a.stdout.printJSON(result)
	case f.tree == "-":
		printResult(a.stderr, p, result, guess == game.Best)
	default:
		printResult(a.stdout, p, result, guess == game.Best)
	}
	if strategy != nil {
		return a.writeTree(f.tree, tree.Encode(format, p.Header(), strategy, p.Length()))
	}
	if f.tree != "" {
		a.note("there is no proven strategy to write to " + f.tree)
	}
	if stopped || result.State == game.Pending {
		return exitStopped
	}
	return nil
}

// treeFormat checks the flags for the strategy file before any work is done.
func (a *app) treeFormat(f *solveFlags) (tree.Format, error) {
	format := tree.Format(f.treeFormat)
	switch {
	case format == "":
		format = tree.FormatFor(f.tree)
	case !slices.Contains([]tree.Format{tree.JSON, tree.Lines, tree.Columns}, format):
		return "", fmt.Errorf("--tree-format: unknown format %s: use json, lines or columns", text.Quote(f.treeFormat))
	case f.tree == "":
		return "", errors.New("--tree-format needs --tree, to name the file")
	}
	if f.tree == "-" && a.json {
		return "", errors.New("--tree - and --json both need standard output; give --tree a file")
	}
	for _, input := range []string{f.answers, f.guesses, f.store.address} {
		if f.tree != "-" && sameFile(f.tree, input) {
			return "", fmt.Errorf("--tree would overwrite %s, which this command reads; name another file", input)
		}
	}
	if f.tree != "" && f.tree != "-" {
		if err := checkWritable(f.tree); err != nil {
			return "", fmt.Errorf("--tree %w", err)
		}
	}
	return format, nil
}

func (a *app) writeTree(path string, data []byte) error {
	if path == "-" {
		_, err := a.stdout.Write(data)
		return err
	}
	if err := writeWhole(path, func(w io.Writer) error { _, err := w.Write(data); return err }); err != nil {
		return fmt.Errorf("--tree %w", err)
	}
	return nil
}

func printResult(c *console, p *game.Position, r game.Result, best bool) {
	switch {
	case p.Won():
		c.printf("%s: the answer is %s.\n", c.paint(good, "Already won"), p.Candidates()[0])
		return
	case r.State == game.Complete && best:
		c.printf("%s is the best guess (proven)\n", c.paint(good, *r.Guess))
	case r.State == game.Complete:
		c.printf("%s, then the best play (proven)\n", c.paint(good, *r.Guess))
	case r.State == game.Infeasible && p.Budget() == 0:
		c.printf("%s: no guesses are left\n", c.paint(bad, "Infeasible"))
	case r.State == game.Infeasible:
		starting := ""
		if !best {
			starting = " that starts with " + *r.Guess
		}
		c.printf("%s: no strategy%s is sure to win within %s (proven)\n", c.paint(bad, "Infeasible"), starting, guessesLeft(p))
	default:
		c.printf("%s before the proof was complete\n", c.paint(warning, "Stopped"))
		if r.UpperBound != nil {
			c.printf("  best found  %s, with a total of %s\n", *r.Guess, text.Number(*r.UpperBound))
		} else {
			c.printf("  best found  no strategy yet\n")
		}
		c.printf("  lower bound %s\n", text.Number(*r.LowerBound))
	}
	if r.State == game.Complete {
		c.printf("  total       %s\n  average     %.4f\n  worst case  %d\n", text.Count(*r.Total, "guess"), *r.ERD, *r.WorstCase)
	}
	printCandidates(c, p)
	if r.State == game.Infeasible && best && p.Budget() == 1 {
		c.printf("  Any of these answers wins 1 time in %s.\n", text.Number(r.Candidates))
	}
}

func guessesLeft(p *game.Position) string {
	if len(p.Rows) == 0 {
		return text.Count(p.Budget(), "guess")
	}
	return "the " + text.Count(p.Budget(), "guess") + " left"
}

// printCandidates names the answers when there are few. A player whose game draws
// on a longer list should then know what else fits.
func printCandidates(c *console, p *game.Position) {
	const few = 8
	candidates := p.Candidates()
	if len(candidates) > few {
		c.printf("  answers     %s\n", text.Number(len(candidates)))
		return
	}
	c.printf("  answers     %d: %s\n", len(candidates), text.Some(candidates, few))
	if unlisted := p.Unlisted(); len(unlisted) > 0 && len(p.Rows) > 0 {
		c.printf("  also fit    %s (not on the answer list)\n", text.Some(unlisted, few))
	}
}
