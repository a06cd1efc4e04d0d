package generate

import "github.com/deduce/deduce/internal/grid/model"

// A skyline solves Towers by singles and by all that each clue allows, which are the steps up
// to hard. It holds a line of the grid as a word with a byte of values for each cell.
type skyline struct {
	square *square
	orders [][]uint64 // by clue: the ways to fill its line
	read   []uint64   // by place in the puzzle's clues: its line when it last had nothing more to say
}

// widestSkyline is the most cells that a word holds.
const widestSkyline = 8

func newSkyline(s *square) *skyline {
	k := &skyline{square: s, orders: make([][]uint64, s.n+1)}
	var extend func(order uint64, at, used, tallest, seen int)
	extend = func(order uint64, at, used, tallest, seen int) {
		if at == s.n {
			k.orders[seen] = append(k.orders[seen], order)
		}
		for v := range s.n {
			if used>>v&1 == 0 {
				extend(order|1<<(8*at+v), at+1, used|1<<v, max(tallest, v+1), seen+min(1, max(0, v+1-tallest)))
			}
		}
	}
	extend(0, 0, 0, 0, 0)
	return k
}

// solves takes a puzzle that has a solution.
func (k *skyline) solves(p *model.Puzzle) bool {
	s := k.square
	s.solves(p)
	cells := s.layers[0]
	k.read = append(k.read[:0], make([]uint64, len(p.Clues))...)
	for again := true; again; s.settle(cells) {
		again = false
		for i := range p.Clues {
			clue := &p.Clues[i]
			var line, kept uint64
			for at, cell := range clue.Cells {
				line |= uint64(cells[p.Index(cell)]) << (8 * at)
			}
			if line == k.read[i] {
				continue
			}
			for _, order := range k.orders[clue.Value] {
				if order&^line == 0 {
					kept |= order
				}
			}
			k.read[i], again = kept, again || kept != line
			for at, cell := range clue.Cells {
				s.keep(cells, int32(p.Index(cell)), uint16(kept>>(8*at)&0xFF))
			}
		}
	}
	return tightest(cells) < 0
}
