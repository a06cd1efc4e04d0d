package cli

import (
	"regexp"
	"strings"

	"github.com/clipperhouse/uax29/v2/graphemes"
	"golang.org/x/text/width"
)

// A table is rows of cells, the first column aligned to the left and the rest to the right.
type table struct {
	rows [][]string
	// left lists further columns that are aligned to the left.
	left map[int]bool
}

func (t *table) print(c *console, indent string) {
	var widths []int
	escapes := regexp.MustCompile("\x1b\\[[0-9;]*m")
	shown := func(cell string) int { return columns(escapes.ReplaceAllString(cell, "")) }
	for _, row := range t.rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], shown(cell))
		}
	}
	for _, row := range t.rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			if padding := strings.Repeat(" ", widths[i]-shown(cell)); i == 0 || t.left[i] {
				cells[i] = cell + padding
			} else {
				cells[i] = padding + cell
			}
		}
		c.printf("%s\n", strings.TrimRight(indent+strings.Join(cells, "  "), " "))
	}
}

// columns is the width of some text on a terminal.
func columns(s string) (n int) {
	for g := graphemes.FromString(s); g.Next(); n++ {
		if p, _ := width.LookupString(g.Value()); p.Kind() == width.EastAsianWide || p.Kind() == width.EastAsianFullwidth {
			n++
		}
	}
	return n
}
