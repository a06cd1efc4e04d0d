package lists

import (
	"fmt"
	"slices"

	"github.com/deduce/deduce/internal/wordle/spell"
)

// A Pair is the two lists of a game. Every answer is a legal guess, whether or not
// Guesses holds it.
type Pair struct {
	Answers, Guesses *List
	Notes            []string
}

// NewPair checks that the lists fit together, and stands the original ones in for
// those that are nil. Answers that the original guesses cannot probe, being of
// another length or alphabet, are their own guess list.
func NewPair(answers, guesses *List) (Pair, error) {
	if answers == nil {
		answers = BuiltIn(OriginalAnswers)
	}
	p := Pair{Answers: answers, Guesses: guesses, Notes: slices.Clone(answers.Notes)}
	if guesses == nil {
		p.Guesses = BuiltIn(OriginalGuesses)
		if answers.Length() != p.Guesses.Length() || !slices.ContainsFunc(answers.Words, spell.Word.IsPlain) {
			p.Guesses = answers
			p.Notes = append(p.Notes, "no guess list was given, so only the answers can be guessed")
		} else if slices.ContainsFunc(answers.Words, isForeign) {
			p.Notes = append(p.Notes, "no guess list was given, so the English words of "+OriginalGuesses+" can be guessed too")
		}
	} else if guesses != answers {
		p.Notes = append(p.Notes, guesses.Notes...)
	}
	if answers.Length() != p.Guesses.Length() {
		return Pair{}, fmt.Errorf("the answers (%s) have %d letters and the guesses (%s) have %d: give two lists of one length",
			answers.Name, answers.Length(), guesses.Name, guesses.Length())
	}
	return p, nil
}

func isForeign(w spell.Word) bool { return !w.IsPlain() }
