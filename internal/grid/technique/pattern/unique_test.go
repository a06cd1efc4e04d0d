package pattern_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/deduce/deduce/internal/grid/ladder"
	"github.com/deduce/deduce/internal/grid/model"
	"github.com/deduce/deduce/internal/grid/step"
	"github.com/deduce/deduce/internal/grid/technique"
	"github.com/deduce/deduce/internal/grid/technique/pattern"
	"github.com/deduce/deduce/internal/grid/technique/techtest"
)

func named(t *testing.T, name string) technique.Technique {
	t.Helper()
	table := pattern.Table()
	i := slices.IndexFunc(table, func(tech technique.Technique) bool { return tech.Name == name })
	if i < 0 {
		t.Fatalf("no technique is named %s", name)
	}
	return table[i]
}

func TestUniquenessWaitsForProof(t *testing.T) {
	// This has three solutions, and a unique rectangle would throw two away.
	p := techtest.Parse(t, "4..8596233651427892983671456592148378..6954121427385965..42697.7269813549.457326.")
	tempted := false
	for range named(t, "unique-rectangle").Find(p.Board) {
		tempted = true
	}
	if !tempted {
		t.Error("the position has no rectangle")
	}
	for _, tech := range pattern.Table() {
		if tech.Group == "uniqueness" && tech.Suits(p.Board) {
			t.Errorf("%s suits a puzzle with several solutions", tech.Name)
		}
	}
}

// Each change below is true of the solution, so the puzzle stays unique, but it could be
// what forbids the swap.
func TestAnythingThatTouchesAPatternSpoilsIt(t *testing.T) {
	changes := map[string]func(p *model.Puzzle, pair step.Pair, truth int){
		"parity": func(p *model.Puzzle, pair step.Pair, truth int) {
			p.Add(model.Clue{Kind: []model.Kind{model.Even, model.Odd}[truth%2], Cells: []model.Cell{p.Cell(int(pair.Cell))}})
		},
		"cage": func(p *model.Puzzle, pair step.Pair, truth int) {
			p.Add(model.Clue{Kind: model.Cage, Cells: []model.Cell{p.Cell(int(pair.Cell))}, Value: truth})
		},
		"restriction": func(p *model.Puzzle, pair step.Pair, truth int) {
			allowed := model.UpTo(9)&^model.SetOf(pair.A, pair.B) | model.SetOf(truth)
			p.Add(model.Clue{Kind: model.Restriction, Cells: []model.Cell{p.Cell(int(pair.Cell))}, Values: allowed})
		},
	}
	rng, tried := rand.New(rand.NewPCG(6, 4)), map[string]bool{}
	for i := 0; i < 2000 && len(tried) < 5; i++ {
		p := techtest.Start(t, techtest.Generate(t, rng, model.Sudoku, 9))
		path := p.Walk(t, ladderUpTo([]int{200, 290, 450}[i%3]), 1)
		for _, tech := range pattern.Table() {
			if !tech.Uniqueness || tried[tech.Name] {
				continue
			}
			for _, s := range p.Steps(t, tech, 1) {
				tried[tech.Name] = true
				pair := s.Proof.Deadly[0]
				for name, change := range changes {
					puzzle := p.Puzzle.Clone()
					change(puzzle, pair, p.Truth[pair.Cell])
					q := techtest.Start(t, puzzle)
					for _, earlier := range path {
						earlier.Apply(q.Board)
					}
					for _, again := range q.Steps(t, tech, 0) {
						if slices.Contains(again.Proof.Deadly, pair) {
							t.Errorf("%s ignores a %s: %s", tech.Name, name, again.Text)
						}
					}
				}
			}
		}
	}
	if len(tried) != 5 {
		t.Errorf("only these were tried: %v", tried)
	}
}

func ladderUpTo(cost int) []technique.Technique {
	return slices.DeleteFunc(ladder.All(), func(tech technique.Technique) bool { return tech.Cost >= cost })
}
