package model

import (
	"fmt"
	"strings"
)

// Describe names a clue of a valid puzzle, fit for the middle of a sentence: "r1c1=4",
// "the 15 cage at r2c3".
func (p *Puzzle) Describe(c Clue) string {
	switch c.Kind.Shape() {
	case OnCell:
		return p.describeCell(c)
	case OnArea:
		return describeArea(c)
	case OnEdge:
		return p.describeEdge(c)
	case OnLine:
		return fmt.Sprintf("the %s from %s to %s", c.Kind, c.Cells[0], c.Cells[len(c.Cells)-1])
	case FromSide:
		return describeSide(c)
	default:
		return fmt.Sprintf("the %s rule", c.Kind)
	}
}

func (p *Puzzle) describeCell(c Clue) string {
	switch cell := c.Cells[0]; c.Kind {
	case Given:
		return fmt.Sprintf("%s=%s", cell, p.Symbol(c.Value))
	case Restriction:
		var symbols []string
		for v := range c.Values.All() {
			symbols = append(symbols, p.Symbol(v))
		}
		return fmt.Sprintf("the candidates {%s} of %s", strings.Join(symbols, ","), cell)
	case Count:
		return fmt.Sprintf("the %d at %s", c.Value, cell)
	default:
		return fmt.Sprintf("the %s mark at %s", c.Kind, cell)
	}
}

func describeArea(c Clue) string {
	switch {
	case c.Kind == ExtraRegion:
		return fmt.Sprintf("the extra region at %s", c.Cells[0])
	case c.Kind == Cage && c.Value == 0:
		return fmt.Sprintf("the cage at %s", c.Cells[0])
	case len(c.Cells) == 1:
		// It is drawn without its operator.
		return fmt.Sprintf("the %d cage at %s", c.Value, c.Cells[0])
	default:
		return fmt.Sprintf("the %d%s cage at %s", c.Value, c.Kind.Operator(), c.Cells[0])
	}
}

// Operator is the sign after the target of a KenKen cage, and empty for other kinds.
func (k Kind) Operator() string {
	if k < Plus || k > Divide {
		return ""
	}
	return [...]string{"+", "-", "x", "/"}[k-Plus]
}

func (p *Puzzle) describeEdge(c Clue) string {
	var mark string
	switch {
	case c.Kind == Less:
		return fmt.Sprintf("%s<%s", c.Cells[0], c.Cells[1])
	case c.Kind == XV && c.Value == 5:
		mark = "V"
	case c.Kind == XV:
		mark = "X"
	case c.Kind == Ratio && c.Value == 2:
		mark = "black dot"
	case c.Kind == Difference && c.Value == 1 && p.Family == Futoshiki:
		mark = "bar"
	case c.Kind == Difference && c.Value == 1:
		mark = "white dot"
	default:
		mark = fmt.Sprintf("%s of %d", c.Kind, c.Value)
	}
	return fmt.Sprintf("the %s between %s and %s", mark, c.Cells[0], c.Cells[1])
}

func describeSide(c Clue) string {
	first := c.Cells[0]
	across := c.At.Row == first.Row
	switch {
	case c.Kind == Run && across:
		return fmt.Sprintf("the %d across from %s", c.Value, first)
	case c.Kind == Run:
		return fmt.Sprintf("the %d down from %s", c.Value, first)
	case c.Kind == LittleKiller:
		return fmt.Sprintf("the little killer %d from %s to %s", c.Value, first, c.Cells[len(c.Cells)-1])
	case across && c.At.Col < 0:
		return fmt.Sprintf("the %s clue %d left of row %d", c.Kind, c.Value, first.Row+1)
	case across:
		return fmt.Sprintf("the %s clue %d right of row %d", c.Kind, c.Value, first.Row+1)
	case c.At.Row < 0:
		return fmt.Sprintf("the %s clue %d above column %d", c.Kind, c.Value, first.Col+1)
	default:
		return fmt.Sprintf("the %s clue %d below column %d", c.Kind, c.Value, first.Col+1)
	}
}
