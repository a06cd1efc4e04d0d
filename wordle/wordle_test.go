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
