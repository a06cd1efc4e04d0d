package wordle_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/deduce/deduce/wordle"
)

func Example() {
	game, err := wordle.NewGame(wordle.Rules{})
	if err != nil {
		log.Fatal(err)
	}
	result, err := game.Solve(context.Background(), wordle.Query{Rows: []wordle.Row{{Guess: "salet", Feedback: "BBBBB"}}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s solves %d answers in %d guesses, %d at worst\n", result.Guess, result.Candidates, result.Total, result.WorstCase)
	// Output: courd solves 221 answers in 609 guesses, 4 at worst
}

// A strategy plays a whole game with no further search.
func ExampleStrategy() {
	game, err := wordle.NewGame(wordle.Rules{Mode: wordle.Hard})
	if err != nil {
		log.Fatal(err)
	}
	result, err := game.Solve(context.Background(), wordle.Query{Guess: "salet", Strategy: true})
	if err != nil {
		log.Fatal(err)
	}
	for s := result.Strategy; s != nil; {
		feedback, err := game.Score(s.Guess, "whiff")
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(s.Guess, feedback)
		s = s.Next[feedback]
	}
	// Output:
	// salet BBBBB
	// crump BBBBB
	// doing BBGBB
	// whiff GGGGG
}

// A search that is stopped still bounds the total.
func ExampleGame_Solve_stopped() {
	game, err := wordle.NewGame(wordle.Rules{})
	if err != nil {
		log.Fatal(err)
	}
	ctx, stop := context.WithCancel(context.Background())
	result, err := game.Solve(ctx, wordle.Query{Progress: func(int, int) { stop() }})
	fmt.Println(result.State, result.LowerBound <= 7920, result.UpperBound >= 7920, err)
	// Output: pending true true context canceled
}

func ExampleGame_Candidates() {
	game, err := wordle.NewGame(wordle.Rules{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Candidates(wordle.Row{Guess: "error", Feedback: "YYBYG"}))
	// Output: [roger rover rower] <nil>
}

func ExampleReadWords() {
	words, err := wordle.ReadWords(strings.NewReader("palabra,veces\nSEÑOR,90\nsueño,41\nDueña,12\n"), "es")
	if err != nil {
		log.Fatal(err)
	}
	game, err := wordle.NewGame(wordle.Rules{Answers: words, Guesses: words, Language: "es"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(words)
	fmt.Println(game.Score("sueño", "dueña"))
	// Output:
	// [señor sueño dueña]
	// BGGGB <nil>
}

func ExampleGame_Suggest() {
	game, _ := wordle.NewGame(wordle.Rules{})
	advice, _ := game.Suggest(context.Background(),
		wordle.Row{Guess: "slate", Feedback: "BBYBB"}, wordle.Row{Guess: "manor", Feedback: "BGBGB"}, wordle.Row{Guess: "bayou", Feedback: "BGBGB"})
	fmt.Printf("%d words fit, and %s is the likeliest\n", len(advice.Likely), advice.Likely[0].Word)
	fmt.Printf("the best guess has a risk of %v\n", advice.Suggestions[0].Risk)
	// Output:
	// 9 words fit, and havoc is the likeliest
	// the best guess has a risk of 0
}

func ExampleRules_weights() {
	game, _ := wordle.NewGame(wordle.Rules{
		Answers: []wordle.Word{"crate", "crave", "craze"},
		Weights: map[wordle.Word]float64{"crate": 1, "crave": 8, "craze": 1},
	})
	result, _ := game.Solve(context.Background(), wordle.Query{})
	fmt.Println(result.Guess, result.WeightedMean)
	// Output: crave 1.3
}
