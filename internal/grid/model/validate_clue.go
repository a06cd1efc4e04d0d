package model

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// Takes reports whether Clues may hold this kind in a puzzle of the family.
func (f Family) Takes(kind Kind) bool {
	switch kind {
	case Given, Restriction:
		return false
	case Run:
		return f == Kakuro
	case Count:
		return f == Slitherlink
	case DisjointGroups:
		return f.HasRegions()
	default:
		return f.IsSquare() && kind.Shape() != 0
	}
}

// CheckClue validates one item of Clues, so that a reader can name its line. The
// puzzle's size and holes must be settled.
func (p *Puzzle) CheckClue(c Clue) error {
	if !p.Family.Takes(c.Kind) {
		return fmt.Errorf("a %s puzzle cannot have a clue of the kind %s", p.Family, c.Kind)
	}
	err := cmp.Or(p.checkPlace(c), checkFields(c))
	switch {
	case err == nil:
		return nil
	case len(c.Cells) == 0:
		return fmt.Errorf("%s: %w", c.Kind, err)
	default:
		return fmt.Errorf("%s at %s: %w", c.Kind, c.Cells[0], err)
	}
}

func (p *Puzzle) checkPlace(c Clue) error {
	shape, n := c.Kind.Shape(), len(c.Cells)
	switch {
	case shape == Global && n > 0:
		return errors.New("the rule takes no cells")
	case shape != Global && n == 0:
		return errors.New("it covers no cells")
	case n > 2*p.Size():
		return fmt.Errorf("%d cells are too many for the grid", n)
	}
	// These lines may cross themselves or close into a ring. A renban counts a cell once.
	mayReturn := c.Kind == Whisper || c.Kind == Renban || c.Kind == Palindrome
	for i, cell := range c.Cells {
		switch {
		case !p.Contains(cell):
			return fmt.Errorf("%s is outside the %dx%d grid", cell, p.Rows, p.Cols)
		case !p.Open(cell):
			return fmt.Errorf("%s is a hole", cell)
		case !mayReturn && slices.Contains(c.Cells[:i], cell):
			return fmt.Errorf("%s is listed twice", cell)
		}
	}
	switch {
	case shape == OnCell && n != 1:
		return fmt.Errorf("it needs one cell, not %d", n)
	case shape == OnEdge && (n != 2 || !c.Cells[0].Beside(c.Cells[1])):
		return errors.New("it needs two cells that share an edge")
	case shape == FromSide:
		return p.checkRay(c)
	}
	return nil
}

func (p *Puzzle) checkRay(c Clue) error {
	first := c.Cells[0]
	rows, cols := first.Row-c.At.Row, first.Col-c.At.Col
	switch {
	case p.Open(c.At) || !c.At.Touches(first):
		return fmt.Errorf("it cannot be written at %s", c.At)
	case c.Kind == LittleKiller && c.At.Beside(first):
		return errors.New("it must run along a diagonal")
	case c.Kind != LittleKiller && !c.At.Beside(first):
		return errors.New("it must run along a row or a column")
	case c.Kind == Run && (rows < 0 || cols < 0 || !p.Contains(c.At)):
		return errors.New("it must run across or down from a hole")
	case !slices.Equal(c.Cells, p.Ray(c.At, rows, cols)):
		return fmt.Errorf("its cells must be the whole line from %s", c.At)
	}
	return nil
}

func checkFields(c Clue) error {
	info := c.Kind.info()
	switch {
	case info.least == noValue && c.Value != 0:
		return errors.New("it takes no value")
	case c.Kind == XV && c.Value != 5 && c.Value != 10:
		return fmt.Errorf("the sum must be 5 or 10, not %d", c.Value)
	case c.Value < info.least:
		return fmt.Errorf("the value must be at least %d, not %d", info.least, c.Value)
	case c.Kind == Count && c.Value > 4:
		return fmt.Errorf("a cell has 4 edges, not %d", c.Value)
	case c.Kind == Arrow && (c.Circle < 1 || c.Circle > MaxCircle):
		return fmt.Errorf("the circle must have 1 to %d cells, not %d", MaxCircle, c.Circle)
	case c.Kind == Arrow && c.Circle >= len(c.Cells):
		return errors.New("it has no cell outside its circle")
	case c.Kind != Arrow && c.Circle != 0, c.Values != 0, info.shape != FromSide && c.At != Cell{}:
		return errors.New("it sets a field of another kind")
	}
	return nil
}
