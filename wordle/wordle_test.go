package wordle_test

import (
	"errors"
	"testing"

	"github.com/deduce/deduce/wordle"
)

func TestErrorsCanBeToldApart(t *testing.T) {
	game, err := wordle.NewGame(wordle.Rules{})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		query            wordle.Query
		noAnswer, memory bool
	}{
		{query: wordle.Query{Rows: []wordle.Row{{Guess: "crane", Feedback: "GGGGY"}}}, noAnswer: true},
		{query: wordle.Query{Rows: []wordle.Row{{Guess: "crane", Feedback: "GG"}}}},
		{query: wordle.Query{Memory: 1 << 20}, memory: true},
		{query: wordle.Query{Threads: -1}},
	} {
		_, err := game.Solve(t.Context(), c.query)
		if err == nil || errors.Is(err, wordle.ErrNoAnswer) != c.noAnswer || errors.Is(err, wordle.ErrMemory) != c.memory {
			t.Errorf("%+v: got %v", c.query, err)
		}
	}
}

func TestSuggestFollowsTheRules(t *testing.T) {
	game, err := wordle.NewGame(wordle.Rules{Guesses: []wordle.Word{"planet", "plants", "quasar"}, MaxGuesses: 1})
	if err != nil {
		t.Fatal(err)
	}
	if a, err := game.Suggest(t.Context()); err != nil || a.Suggestions[0].Guess != "planet" {
		t.Errorf("got %+v, %v", a, err)
	}
	if a, err := game.Suggest(t.Context(), wordle.Row{Guess: "plants", Feedback: "GGGGYB"}); err != nil || len(a.Suggestions) > 0 || len(a.Likely) != 1 {
		t.Errorf("with no guess left, got %+v, %v", a, err)
	}
	if _, err := wordle.NewGame(wordle.Rules{Weights: map[wordle.Word]float64{"planet": 1}}); err == nil {
		t.Error("weights for no word of the game are accepted")
	}
}
