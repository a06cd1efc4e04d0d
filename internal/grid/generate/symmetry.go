package generate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/deduce/deduce/internal/grid/model"
)

// A symmetry is a group of moves under which the pattern of clues stays the same.
type symmetry struct {
	names  []string // its own, and those that other programs use
	square bool     // it swaps rows with columns
	moves  []func(c, last model.Cell) model.Cell
}

func symmetries() []symmetry {
	type moves = []func(c, last model.Cell) model.Cell
	half := func(c, last model.Cell) model.Cell { return last.Step(-c.Row, -c.Col) }
	quarter := func(c, last model.Cell) model.Cell { return model.Cell{Row: c.Col, Col: last.Row - c.Row} }
	mirror := func(c, last model.Cell) model.Cell { return model.Cell{Row: c.Row, Col: last.Col - c.Col} }
	flip := func(c, last model.Cell) model.Cell { return model.Cell{Row: last.Row - c.Row, Col: c.Col} }
	diagonal := func(c, _ model.Cell) model.Cell { return model.Cell{Row: c.Col, Col: c.Row} }
	return []symmetry{
		{[]string{"none"}, false, nil},
		{[]string{"rotational", "rotate180", "180", "central"}, false, moves{half}},
		{[]string{"quarter", "rotate90", "90"}, true, moves{quarter}},
		{[]string{"mirror"}, false, moves{mirror}},
		{[]string{"flip"}, false, moves{flip}},
		{[]string{"diagonal"}, true, moves{diagonal}},
		{[]string{"full", "dihedral"}, true, moves{quarter, mirror}},
	}
}

// Symmetries lists the symmetries, the default first.
func Symmetries() (names []string) {
	for _, s := range symmetries() {
		names = append(names, s.names[0])
	}
	return names
}

func (o *order) readSymmetry(name string) error {
	all := symmetries()
	i := slices.IndexFunc(all, func(s symmetry) bool { return slices.Contains(s.names, name) })
	switch {
	case i < 0:
		return fmt.Errorf("give one of %s", strings.Join(Symmetries(), ", "))
	case i > 0 && !o.patterned:
		return fmt.Errorf("it is for %s", familiesThat(func(r recipe) bool { return r.patterned }))
	case all[i].square && o.rows != o.cols:
		return fmt.Errorf("it needs a square grid, not %dx%d", o.rows, o.cols)
	}
	o.symmetry = all[i]
	return nil
}

// orbits groups the cells that the symmetry maps to each other.
func (s symmetry) orbits(rows, cols int) (orbits [][]int) {
	last, taken := model.Cell{Row: rows - 1, Col: cols - 1}, make([]bool, rows*cols)
	for first := range taken {
		if taken[first] {
			continue
		}
		orbit := []int{first}
		taken[first] = true
		for i := 0; i < len(orbit); i++ {
			for _, move := range s.moves {
				to := move(model.Cell{Row: orbit[i] / cols, Col: orbit[i] % cols}, last)
				if c := to.Row*cols + to.Col; !taken[c] {
					taken[c], orbit = true, append(orbit, c)
				}
			}
		}
		orbits = append(orbits, orbit)
	}
	return orbits
}
