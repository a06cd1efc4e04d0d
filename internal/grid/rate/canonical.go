package rate

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/deduce/deduce/internal/grid/rate/se"
)

// A classic is a 9×9 Sudoku and its one solution.
type classic struct {
	marks    se.Marks
	solution se.Grid
}

const anyDigit = 1<<9 - 1

// canonical returns the same puzzle whichever way it is relabelled, turned, mirrored or
// has its bands and lines swapped, so that ties between moves always fall the same way.
//
// Each line gets a hash of how its clues lie among the others, and the lines are sorted
// by it. Where two hash alike the puzzle nearly always has a symmetry that swaps them,
// and then either may go first.
func (p *classic) canonical() (q classic) {
	var buffer [81]fact
	facts := buffer[:0]
	for cell, digits := range &p.marks {
		for ; digits != anyDigit && digits != 0; digits &= digits - 1 {
			facts = append(facts, fact{uint8(cell / 9), uint8(9 + cell%9), uint8(bits.TrailingZeros16(digits))})
		}
	}
	var h hashes
	h.separate(facts)

	rows, cols := order(h.line[:9]), order(h.line[9:])
	rowStep, colStep := 9, 1
	if h.line[rows[0]] > h.line[9+cols[0]] {
		rows, cols, rowStep, colStep = cols, rows, colStep, rowStep
	}
	var label [9]uint8 // the solution's first row becomes 1 to 9
	for i, col := range cols {
		label[p.solution[rows[0]*rowStep+col*colStep]-1] = uint8(i)
	}
	for i, row := range rows {
		for j, col := range cols {
			from, to := row*rowStep+col*colStep, 9*i+j
			q.solution[to] = label[p.solution[from]-1] + 1
			if p.marks[from] == anyDigit {
				q.marks[to] = anyDigit
				continue
			}
			for m := p.marks[from]; m != 0; m &= m - 1 {
				q.marks[to] |= 1 << label[bits.TrailingZeros16(m)]
			}
		}
	}
	return q
}

// A fact is a given, or a pencil mark. Lines 0 to 8 are the rows, and 9 to 17 the columns.
type fact struct{ row, col, digit uint8 }

type hashes struct {
	line  [18]uint64
	digit [9]uint64
}

func mix(x uint64) uint64 {
	hi, lo := bits.Mul64(x^0x9e3779b97f4a7c15, 0xd1342543de82ef95)
	return hi ^ lo
}

// separate refines the hashes until all lines differ. When that stalls, it singles out
// one line of those that hash alike.
func (h *hashes) separate(facts []fact) {
	for before := 0; ; {
		h.refine(facts)
		sorted := h.line
		slices.Sort(sorted[:])
		tied, kinds := 0, len(sorted)
		for i := range len(sorted) - 1 {
			if sorted[i] == sorted[i+1] {
				tied, kinds = i, kinds-1
			}
		}
		if kinds == len(sorted) {
			return
		}
		if kinds <= before {
			h.line[slices.Index(h.line[:], sorted[tied])]++
		}
		before = kinds
	}
}

// refine mixes into each hash those of what it shares a fact or a band with. It goes
// round twice, since what a digit learns reaches the lines a round later.
func (h *hashes) refine(facts []fact) {
	for range 2 {
		var band [6]uint64
		for i, x := range &h.line {
			band[i/3] += mix(x)
		}
		var line [18]uint64
		for i, x := range &h.line {
			side := i / 9 * 3
			line[i] = mix(mix(x+3*band[i/3]) + band[side] + band[side+1] + band[side+2])
		}
		var box [3][6]uint64
		for _, f := range facts {
			box[f.row/3][f.col/3] += mix(h.digit[f.digit])
		}
		digit := h.digit
		h.line = line
		for _, f := range facts {
			around := mix(digit[f.digit] + 3*box[f.row/3][f.col/3])
			h.line[f.row] += mix(line[f.col] + around)
			h.line[f.col] += mix(line[f.row] + around)
			h.digit[f.digit] += mix(line[f.row] + line[f.col])
		}
	}
}

// order sorts nine lines within their bands, and the bands by their first lines.
func order(hash []uint64) (lines [9]int) {
	bands := [3][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}}
	for i := range bands {
		slices.SortFunc(bands[i][:], func(a, b int) int { return cmp.Compare(hash[a], hash[b]) })
	}
	slices.SortFunc(bands[:], func(a, b [3]int) int { return cmp.Compare(hash[a[0]], hash[b[0]]) })
	for i := range lines {
		lines[i] = bands[i/3][i%3]
	}
	return lines
}
