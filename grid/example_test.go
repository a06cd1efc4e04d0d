package grid_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/deduce/deduce/grid"
)

func Example() {
	puzzle, err := grid.Parse("4..........9174.35...2...7...5.2...37.......9..2.5...1.86.4..9.5.739..1..1.5.....")
	if err != nil {
		log.Fatal(err)
	}
	result, err := grid.Solve(context.Background(), puzzle, grid.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(puzzle.Family(), result.Unique(), result.Solution[:9])
	// Output: sudoku true [4 7 1 8 3 5 9 2 6]
}

func ExampleParse() {
	puzzle, err := grid.Parse(`
		deduce 1 kenken 4x4
		cages
		  abbc
		  abcc
		  deee
		  ddff
		a=8x b=1- c=1/ d=8+ e=9+ f=2x`)
	if err != nil {
		log.Fatal(err)
	}
	result, err := grid.Solve(context.Background(), puzzle, grid.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Solution)
	// Output: [2 1 4 3 4 2 3 1 1 3 2 4 3 4 1 2]
}

func ExampleRead() {
	file := strings.NewReader(`
..........9174.35...2...7...5.2...37.......9..2.5...1.86.4..9.5.739..1..1.5.....
...........9174.35...2...7...5.2...37.......9..2.5...1.86.4..9.5.739..1..1.5.....
4.....4....9174.35...2...7...5.2...37.......9..2.5...1.86.4..9.5.739..1..1.5.....
`)
	for puzzle, err := range grid.Read(file) {
		if err != nil {
			fmt.Println(err)
			continue
		}
		result, err := grid.Solve(context.Background(), puzzle, grid.Options{Limit: 100})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%d %q\n", result.Solutions, result.Reason)
	}
	// Output:
	// line 2: 80 cells, but a 9x9 grid has 81
	// 3 ""
	// 0 "r1c1 and r1c7 both hold 4 in row 1"
}

func ExamplePuzzle_Text() {
	puzzle, err := grid.Parse("solo:2x2:c2c3_1c2c")
	if err != nil {
		log.Fatal(err)
	}
	text, err := puzzle.Text("pretty")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(text)
	// Output:
	// +-----+-----+
	// | . . | . 2 |
	// | . . | . 3 |
	// +-----+-----+
	// | 1 . | . . |
	// | 2 . | . . |
	// +-----+-----+
}
