// Package rules is the checker's knowledge of every rule that is no house. It shares no
// code with the techniques.
package rules

import (
	"fmt"

	"github.com/deduce/deduce/internal/grid/board"
	"github.com/deduce/deduce/internal/grid/step"
)

// A Position is what the checker knows at some point of its search.
type Position interface {
	// May reports whether a cell holds v or still can. It is false for v out of range.
	May(c board.Cell, v int) bool
	// Value returns what a cell holds or is assumed to hold, or 0. A cell with one candidate
	// has no value until it is given it.
	Value(c board.Cell) int
}

// A Constraint is what a cited rule demands.
type Constraint struct {
	// Scope lists the cells whose values the checker tries. A rule that decides from the
	// position alone may have none.
	Scope []board.Cell
	// Feasible is asked at every point of the search. It may be false only if no filling of
	// the position meets the rule. The sooner it is, the shorter the search.
	Feasible func(Position) bool
}

// A Book holds the rules of one puzzle.
type Book struct{ layout *board.Layout }

// New reads the rules of a layout's puzzle.
func New(l *board.Layout) *Book { return &Book{l} }

// Constraint returns what a rule demands, or why the puzzle has no such rule. The rule's
// clues, houses and cells are in range, and nothing else about it can be trusted.
func (b *Book) Constraint(r step.Rule) (Constraint, error) {
	return Constraint{}, fmt.Errorf("a %s has no rule of the kind %q", b.layout.Puzzle.Family, r.Kind)
}
