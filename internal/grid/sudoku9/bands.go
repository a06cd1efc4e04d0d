package sudoku9

import (
	"context"
	"math/bits"
)

// A band's 27 cells are the low bits of a word, row by row.
const (
	wholeBand   = 1<<27 - 1
	firstColumn = 0o001_001_001
	triadStarts = 0o111_111_111
)

// A board holds, for each value and band, the cells that may take the value.
type board struct {
	places [9][3]uint32
	seen   [9][3]uint32 // places, when the value was last narrowed
	open   [3]uint32    // cells that no value has claimed
}

// bandSearch is the search in plain Go.
type bandSearch struct {
	// matched maps the triads of a band that hold a value to the cells of those
	// that belong to some choice of one in each row and box.
	matched [512]uint32
	stack   [Cells + 1]board
	nodes   uint
}

func (s *bandSearch) init() {
	for _, boxes := range [][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		var triads, cells uint32
		for row, box := range boxes {
			triads |= 1 << (3*row + box)
			cells |= 7 << (9*row + 3*box)
		}
		for set := triads; set < 512; set = (set + 1) | triads {
			s.matched[set] |= cells
		}
	}
}

func (s *bandSearch) solve(ctx context.Context, puzzle *Candidates, limit int, r *Result) error {
	s.stack[0].load(puzzle)
	for depth := 0; depth >= 0; {
		if s.nodes++; s.nodes%1024 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		b := &s.stack[depth]
		switch {
		case !s.propagate(b):
			depth--
		case b.open == [3]uint32{}:
			if r.Count < len(r.Solutions) {
				b.store(&r.Solutions[r.Count])
			}
			if r.Count++; r.Count == limit {
				return nil
			}
			depth--
		default:
			depth++
			b.split(&s.stack[depth])
		}
	}
	return nil
}

func (b *board) load(puzzle *Candidates) {
	*b = board{open: [3]uint32{wholeBand, wholeBand, wholeBand}}
	for v := range b.places {
		b.seen[v][0] = ^uint32(0)
		for i, c := range puzzle {
			b.places[v][i/27] |= uint32(c>>v&1) << (i % 27)
		}
	}
}

func (b *board) store(solution *Grid) {
	for v := range b.places {
		for band, cells := range b.places[v] {
			for ; cells != 0; cells &= cells - 1 {
				solution[27*band+bits.TrailingZeros32(cells)] = uint8(v + 1)
			}
		}
	}
}

func (s *bandSearch) match(x uint32) uint32 {
	t := (x | x>>1 | x>>2) & triadStarts
	t = (t | t>>2 | t>>4) & 0o007_007_007
	return x & s.matched[(t|t>>6|t>>12)&511]
}

func columns(x uint32) uint32 { return (x | x>>9 | x>>18) & 511 }
func next(x uint32) uint32    { return x>>1&0o333_333_333 | x<<2&0o444_444_444 }

func (s *bandSearch) propagate(b *board) bool {
	for {
		changed := false
		for v := range b.places {
			p := &b.places[v]
			if *p == b.seen[v] {
				continue
			}
			changed = true
			x := [3]uint32{s.match(p[0]), s.match(p[1]), s.match(p[2])}
			b.seen[v] = x
			for i := range x {
				c, d := columns(x[(i+1)%3]), columns(x[(i+2)%3])
				y := x[i] & ((next(c)&next(next(d)) | next(d)&next(next(c))) * firstColumn)
				if y == 0 {
					return false
				}
				var alone uint32
				for _, row := range [...]uint32{y & 0o777, y & 0o777_000, y & 0o777_000_000} {
					if row&(row-1) == 0 {
						alone |= row
					}
				}
				if alone &= b.open[i]; alone != 0 {
					b.open[i] &^= alone
					for w := range b.places {
						b.places[w][i] &^= alone
					}
				}
				p[i] = y
			}
		}
		if changed {
			continue
		}
		for i, open := range b.open {
			var once, twice uint32
			for v := range b.places {
				twice |= once & b.places[v][i]
				once |= b.places[v][i]
			}
			if once != wholeBand {
				return false
			}
			for v := range b.places {
				if single := b.places[v][i] & open &^ twice; single != 0 {
					single &= -single
					b.places[v][i] &^= 0o777<<(bits.TrailingZeros32(single)/9*9) &^ single
					changed = true
				}
			}
		}
		if !changed {
			return true
		}
	}
}

func (b *board) split(child *board) {
	band, cell := 0, uint32(0)
	for i, open := range b.open {
		var once, twice, thrice uint32
		for v := range b.places {
			thrice |= twice & b.places[v][i]
			twice |= once & b.places[v][i]
			once |= b.places[v][i]
		}
		if pairs := twice &^ thrice; pairs != 0 {
			band, cell = i, pairs&-pairs
			break
		}
		if cell == 0 {
			band, cell = i, open&-open
		}
	}
	*child = *b
	first := true
	for v := range b.places {
		if first && b.places[v][band]&cell != 0 {
			b.places[v][band] &^= cell
			child.places[v][band] &^= 0o777<<(bits.TrailingZeros32(cell)/9*9) &^ cell
			first = false
		}
	}
}
