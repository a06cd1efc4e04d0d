package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deduce/deduce/internal/wordle/game"
	"github.com/deduce/deduce/internal/wordle/lists"
	"github.com/deduce/deduce/internal/wordle/rules"
	"github.com/deduce/deduce/internal/wordle/spell"
)

const rowHelp = `A row is a word and its colours, as in crane:BYBBG: G for green, Y for yellow and
B for grey. The digits 2, 1 and 0 and the coloured squares are read too.`

func (a *app) wordleCommand() *cobra.Command {
	return group(&cobra.Command{
		Use:     "wordle",
		Short:   "Prove, rank and check Wordle strategies",
		Example: "  deduce wordle solve salet:BBBBB",
	}, a.solveCommand(), a.rankCommand(), a.reportCommand(), a.verifyCommand())
}

// gameFlags say which game is being played.
type gameFlags struct {
	answers, guesses string
	mode, language   string
	maxGuesses       int
}

func (f *gameFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.answers, "answers", "",
		"the `list` of possible answers: a file, "+lists.OriginalAnswers+" (the default), "+lists.TimesAnswers+", or all for every guess")
	flags.StringVar(&f.guesses, "guesses", "", "the `list` of other words that may be played: a file, or "+lists.OriginalGuesses+" (the default)")
	flags.StringVar(&f.mode, "mode", rules.Normal.String(), "which guesses are legal: "+strings.Join(rules.ModeNames(), ", "))
	flags.IntVar(&f.maxGuesses, "max-guesses", game.DefaultMaxGuesses, "the rows in a game, those already played included")
	flags.StringVar(&f.language, "language", "", "a `code` such as es or tr: sets the case rules, and which accents make another letter")
	complete(cmd, "answers", cobra.ShellCompDirectiveDefault, lists.OriginalAnswers, lists.TimesAnswers, "all")
	complete(cmd, "guesses", cobra.ShellCompDirectiveDefault, lists.OriginalGuesses)
	complete(cmd, "mode", cobra.ShellCompDirectiveNoFileComp, rules.ModeNames()...)
}

// complete offers values for a flag.
func complete(cmd *cobra.Command, flag string, otherwise cobra.ShellCompDirective, values ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, otherwise)))
}

func (a *app) newGame(f *gameFlags) (*game.Game, error) {
	var (
		s   = game.Settings{MaxGuesses: f.maxGuesses}
		err error
	)
	if f.maxGuesses < 1 {
		return nil, fmt.Errorf("--max-guesses %d: give at least 1", f.maxGuesses)
	}
	if s.Mode, err = rules.ParseMode(f.mode); err != nil {
		return nil, fmt.Errorf("--mode: %w", err)
	}
	if s.Language, err = spell.ParseLanguage(f.language); err != nil {
		return nil, fmt.Errorf("--language: %w", err)
	}
	guesses, err := a.readList("--guesses", f.guesses, s.Language)
	if err != nil {
		return nil, err
	}
	answers := guesses
	switch {
	case f.answers == "all" && guesses == nil:
		guesses = lists.BuiltIn(lists.OriginalGuesses)
		answers = guesses
	case f.answers != "all" && f.answers != f.guesses:
		if answers, err = a.readList("--answers", f.answers, s.Language); err != nil {
			return nil, err
		}
	}
	if s.Lists, err = lists.NewPair(answers, guesses); err != nil {
		return nil, err
	}
	a.note(s.Lists.Notes...)
	return game.New(s)
}

// readList reads a built-in list or a file. It returns nil if there is no name.
func (a *app) readList(flag, name string, language spell.Language) (*lists.List, error) {
	if list := lists.BuiltIn(name); list != nil || name == "" {
		return list, nil
	}
	file, name, err := a.open(name)
	switch missing := errors.Is(err, fs.ErrNotExist); {
	case missing && flag == "--openers":
		return nil, fmt.Errorf("%s %w; to type the words, use: echo crane slate | deduce ... --openers -", flag, err)
	case missing:
		return nil, fmt.Errorf("%s %w; the built-in lists are %s", flag, err, strings.Join(lists.Names(), ", "))
	case err != nil:
		return nil, fmt.Errorf("%s %w", flag, err)
	}
	defer file.Close()
	list, err := lists.Read(name, file, language)
	if err != nil {
		return nil, fmt.Errorf("%s %w", flag, err)
	}
	return list, nil
}

// question is a position with a guess, which is game.Best if none was typed.
func (a *app) question(f *gameFlags, rows []string, typed string) (*game.Position, game.Guess, error) {
	p, err := a.position(f, rows)
	if err != nil || typed == "" {
		return p, game.Best, err
	}
	guess, err := p.Guess(typed)
	if err != nil {
		err = fmt.Errorf("--guess: %w", err)
	}
	return p, guess, err
}

// position plays the rows in the game that the flags describe.
func (a *app) position(f *gameFlags, rows []string) (*game.Position, error) {
	g, err := a.newGame(f)
	if err != nil {
		return nil, err
	}
	// Several rows may arrive as one argument, with spaces or commas between.
	var split []string
	for _, row := range rows {
		if fields := strings.Fields(strings.ReplaceAll(row, ",", " ")); len(fields) > 1 && strings.Count(row, ":")+strings.Count(row, "=") == len(fields) {
			split = append(split, fields...)
		} else {
			split = append(split, row)
		}
	}
	p, err := g.Position(split)
	if none, ok := errors.AsType[*game.NoAnswerError](err); ok && len(none.Unlisted) > 0 {
		return nil, fmt.Errorf("%w\nTo let every guess be the answer, add --answers all.", err) //nolint:staticcheck,revive // a paragraph
	} else if err != nil {
		return nil, err
	}
	a.note(p.Notes...)
	return p, nil
}
