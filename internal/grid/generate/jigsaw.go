package generate

import (
	"slices"

	"github.com/deduce/deduce/internal/grid/model"
)

// jigsaw fills a grid of compact regions, and then lets neighbouring regions trade cells
// of equal value. That keeps the solution, where random regions of a large grid seldom have one.
func (m *maker) jigsaw(p *model.Puzzle) *block {
	const stages = 4
	p.Regions = m.compactRegions()
	var solution model.Solution
	if m.rows <= 9 {
		m.trade(p.Regions, make([]int, p.Size()), 6*m.rows)
	}
	for range stages {
		m.spend(0)
		if another := newSquare(p).fill(p, m.rng); another != nil {
			solution = another
		} else if solution == nil {
			return nil
		}
		m.trade(p.Regions, solution, 2*m.rows)
	}
	if _, _, boxed := p.Box(); boxed || m.repeatsALine(p.Regions) {
		return nil
	}
	return &block{base: p, solution: solution, square: newSquare(p)}
}

// compactRegions cuts a path that snakes through bands of rows into equal lengths. Where
// boxes fit, those are the boxes.
func (m *maker) compactRegions() []int {
	n := m.rows
	height, width := model.UsualBox(n)
	if height > 1 {
		return model.Boxes(height, width)
	}
	regions, done := make([]int, n*n), 0
	for top, band := 0, 0; top < n; top, band = top+height, band+1 {
		// A prime side is odd, so each band's path ends in its bottom row.
		if height = min(3, n-top); n-top == 4 {
			height = 2
		}
		for i := range height * n {
			row, col := i%height, i/height
			if col%2 == 1 {
				row = height - 1 - row
			}
			if band%2 == 1 {
				col = n - 1 - col
			}
			regions[(top+row)*n+col] = done / n
			done++
		}
	}
	return regions
}

// trade swaps up to so many pairs of cells of equal value between neighbouring regions,
// keeping each region in one piece.
func (m *maker) trade(regions, values []int, swaps int) {
	var across []int
	for tries := 40 * swaps; tries > 0 && swaps > 0; tries-- {
		a := m.rng.IntN(len(regions))
		from, to := regions[a], regions[pick(m.rng, slices.AppendSeq(across[:0], m.beside(a)))]
		if from == to {
			continue
		}
		across = across[:0]
		for c, region := range regions {
			if region == to && values[c] == values[a] && m.borders(regions, c, from) {
				across = append(across, c)
			}
		}
		if len(across) == 0 {
			continue
		}
		b := pick(m.rng, across)
		if regions[a], regions[b] = to, from; reach(m.order, regions, a) == m.rows && reach(m.order, regions, b) == m.rows {
			swaps--
		} else {
			regions[a], regions[b] = from, to
		}
	}
}

func (o *order) borders(regions []int, c, region int) bool {
	for d := range o.beside(c) {
		if regions[d] == region {
			return true
		}
	}
	return false
}

// repeatsALine reports whether a region is a whole row or column, and so adds no rule.
func (o *order) repeatsALine(regions []int) bool {
	n := o.rows
	for i := range n {
		row, column := true, true
		for j := range n {
			row, column = row && regions[i*n+j] == regions[i*n], column && regions[j*n+i] == regions[i]
		}
		if row || column {
			return true
		}
	}
	return false
}
