package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deduce/deduce/internal/text"
	"github.com/deduce/deduce/internal/wordle/game"
	"github.com/deduce/deduce/internal/wordle/lists"
	"github.com/deduce/deduce/internal/wordle/rules"
	"github.com/deduce/deduce/internal/wordle/spell"
	"github.com/deduce/deduce/internal/wordle/tree"
	"github.com/deduce/deduce/internal/wordle/verify"
)

func (a *app) verifyCommand() *cobra.Command {
	var f gameFlags
	cmd := &cobra.Command{
		Use:   "verify FILE [ROW...]",
		Short: "Replay a strategy on every answer, without the search",
		Long: `Check that a strategy finds every answer in time with legal guesses, and add up its
total. The file may be in any of the three formats. What it says about its game is
used unless a flag or rows say otherwise.

The exit code is 1 if the strategy fails, and the first line at fault is named.`,
		Example: `  deduce wordle solve --guess salet --mode hard --tree salet.tree
  deduce wordle verify salet.tree --mode hard`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("name the strategy file to verify, or - for standard input")
			}
			return a.verify(&f, cmd.Flags().Changed, args[0], args[1:])
		},
	}
	f.register(cmd)
	return cmd
}

func (a *app) verify(f *gameFlags, given func(flag string) bool, path string, rows []string) error {
	language, err := spell.ParseLanguage(f.language)
	if err != nil {
		return fmt.Errorf("--language: %w", err)
	}
	in, name, err := a.open(path)
	if err != nil {
		return err
	}
	defer in.Close()
	file, err := tree.Read(in, language.CodePage())
	if err == nil {
		err = f.adopt(file.Header, given)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if len(rows) == 0 {
		rows = file.Rows
	}
	p, err := a.position(f, rows)
	if err != nil {
		return err
	}
	if p.Won() {
		return errors.New("the rows have already won the game, so there is nothing to verify")
	}
	if made, now := file.Guesses, p.Header().Guesses; made.SHA256 != "" && made != now && !given("guesses") {
		a.note(fmt.Sprintf("%s was made for another list of %s; --guesses names it", name, text.Count(made.Words, "guess")))
	}

	g := verify.Game{
		Answers: p.Lists.Answers.Words, Guesses: p.Lists.Guesses.Words,
		Mode: p.Mode.String(), MaxGuesses: p.MaxGuesses, Language: p.Language,
	}
	for _, r := range p.Rows {
		g.Rows = append(g.Rows, tree.Step{Guess: r.Word, Colours: r.Colours()})
	}
	if !verify.Resembles(file, g) {
		return fmt.Errorf("%s: not a strategy for this game: most lines do not end in a word of %d letters", name, p.Length())
	}
	report := verify.Check(file, g)
	if typed := p.Header().Rows; len(file.Rows) > 0 && !slices.Equal(typed[:min(len(typed), len(file.Rows))], file.Rows) {
		a.note(fmt.Sprintf("%s was made for other rows: %s", name, strings.Join(file.Rows, " ")))
	} else if report.Unplayed {
		a.note(name + " does not play these rows, so it is read as a strategy that starts after them")
	}
	if report.Valid && report.Others > 0 {
		a.note(fmt.Sprintf("the strategy also covers %s that cannot be the answer here; they are not counted", text.Count(report.Others, "word")))
	}
	if a.json {
		a.stdout.printJSON(report)
	} else {
		printReport(a.stdout, name, p, report)
	}
	if !report.Valid {
		return exitCheckFailed
	}
	return nil
}

// adopt takes from a strategy's header the settings that no flag gives.
func (f *gameFlags) adopt(h tree.Header, given func(flag string) bool) error {
	if h.Mode != "" && !given("mode") {
		if _, err := rules.ParseMode(h.Mode); err != nil {
			return err
		}
		f.mode = h.Mode
	}
	if h.MaxGuesses > 0 && !given("max-guesses") {
		f.maxGuesses = h.MaxGuesses
	}
	if !given("language") {
		if _, err := spell.ParseLanguage(h.Language); err != nil {
			return err
		}
		f.language = h.Language
	}
	if h.Answers.SHA256 == "" || given("answers") {
		return nil
	}
	if h.Answers == h.Guesses && given("guesses") {
		f.answers = "all"
		return nil
	}
	for _, name := range lists.Names() {
		if digest, _ := lists.Digest(lists.BuiltIn(name).Words); digest == h.Answers.SHA256 {
			f.answers = name
			return nil
		}
	}
	return fmt.Errorf("made for a list of %s that is not built in; name it with --answers", text.Count(h.Answers.Words, "answer"))
}

func printReport(c *console, name string, p *game.Position, r verify.Report) {
	if r.Valid {
		c.printf("%s: every answer is found within %s, in %s mode\n", c.paint(good, "Valid"), guessesLeft(p), p.Mode)
	} else {
		c.printf("%s: %s\n", c.paint(bad, "Invalid"), text.Printable(fmt.Sprintf("%s, line %d: %s", name, r.Line, r.Error)))
	}
	if r.Total == nil {
		return
	}
	c.printf("  total       %s\n  average     %.4f\n  worst case  %d\n  answers     %s\n",
		text.Count(*r.Total, "guess"), *r.Mean, *r.WorstCase, text.Number(r.Answers))
	if *r.Failures > 0 {
		c.printf("  too late    %s\n", text.Number(*r.Failures))
	}
	const bar = 40
	for i, n := range r.Distribution {
		line := fmt.Sprintf("  in %-2d %9s %s", i+1, text.Number(n), strings.Repeat("█", (bar*n+r.Answers-1)/r.Answers))
		c.printf("%s\n", strings.TrimRight(line, " "))
	}
}
