package family

import "github.com/deduce/deduce/internal/grid/model"

// runs makes a house of each stretch of open cells, whether or not it has a sum.
func runs(p *model.Puzzle) []Constraint {
	var houses []Constraint
	for _, i := range everyCell(p) {
		cell := p.Cell(i)
		for _, way := range []struct {
			name       string
			rows, cols int
		}{{"the run across from ", 0, 1}, {"the run down from ", 1, 0}} {
			if before := cell.Step(-way.rows, -way.cols); !p.Open(before) {
				houses = append(houses, House{indexes(p, p.Ray(before, way.rows, way.cols)), way.name + cell.String()})
			}
		}
	}
	return houses
}
