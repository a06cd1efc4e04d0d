package sudoku9

import "math/bits"

// A band's 27 cells are the low bits of a word, row by row, so that an octal digit is a triad.
const (
	bandCells   = 27
	wholeBand   = 0o777_777_777
	firstRow    = 0o000_000_777
	firstColumn = 0o001_001_001
	firstBox    = 0o007_007_007
)

// bands is a set of cells.
type bands [3]uint32

type value struct {
	places bands // may still hold cells that other values own
	owned  bands
}

// A board is a node of the band search.
type board struct {
	values [9]value
	open   bands  // the cells that no value owns
	stale  uint32 // values that have lost open cells since they were narrowed
}

func (b *board) load(puzzle *Candidates) {
	*b = board{open: bands{wholeBand, wholeBand, wholeBand}, stale: allValues}
	for band := range b.open {
		var blank uint32
		for i, candidates := range puzzle[bandCells*band:][:bandCells] {
			if candidates == allValues {
				blank |= 1 << i
				continue
			}
			for ; candidates != 0; candidates &= candidates - 1 {
				b.values[bits.TrailingZeros16(candidates)].places[band] |= 1 << i
			}
		}
		for v := range b.values {
			b.values[v].places[band] |= blank
		}
	}
	// A contradiction that this meets is met again by propagate.
	b.placeNakedSingles()
}

func (b *board) store(solution *Grid) {
	for v := range b.values {
		for band, cells := range b.values[v].owned {
			for ; cells != 0; cells &= cells - 1 {
				solution[bandCells*band+bits.TrailingZeros32(cells)] = uint8(v + 1)
			}
		}
	}
}

// place takes a value from the rest of a cell's row, and leaves the remainder to narrow.
func (b *board) place(v, band, cell int) {
	b.values[v].places[band] &^= firstRow << (uint(cell) / 9 * 9 % 32) &^ (1 << (uint(cell) % 32))
	b.stale |= 1 << uint(v)
}

// placeNakedSingles is false if a cell has no candidate.
func (b *board) placeNakedSingles() bool {
	for band, open := range b.open {
		var once, twice uint32
		for v := range b.values {
			twice |= once & b.values[v].places[band]
			once |= b.values[v].places[band]
		}
		if once != wholeBand {
			return false
		}
		for v, singles := 0, open&^twice; singles != 0; v++ {
			own := singles & b.values[v].places[band]
			for singles &^= own; own != 0; own &= own - 1 {
				b.place(v, band, bits.TrailingZeros32(own))
			}
		}
	}
	return true
}

// branch gives the chosen cell its lowest candidate in child, and keeps the others.
func (b *board) branch(child *board) {
	band, cell := b.choose()
	v := 0
	for b.values[v].places[band]>>cell&1 == 0 {
		v++
	}
	*child = *b
	child.place(v, band, cell)
	b.values[v].places[band] &^= 1 << cell
	b.stale = 1 << v
}

// sizes holds the number of candidates of each cell in a band, one binary digit in each word.
type sizes [4]uint32

func fullAdder(a, b, c uint32) (sum, carry uint32) { return a ^ b ^ c, a&b | (a^b)&c }

func (b *board) sizes(band int) sizes {
	v := &b.values
	one0, two0 := fullAdder(v[0].places[band], v[1].places[band], v[2].places[band])
	one1, two1 := fullAdder(v[3].places[band], v[4].places[band], v[5].places[band])
	one2, two2 := fullAdder(v[6].places[band], v[7].places[band], v[8].places[band])
	ones, two3 := fullAdder(one0, one1, one2)
	twos, fours := fullAdder(two0, two1, two2)
	return sizes{ones, twos ^ two3, fours ^ twos&two3, fours & twos & two3}
}

// exactly is the cells with n candidates.
func (s *sizes) exactly(n uint32) uint32 {
	return (s[0] ^ (n&1 - 1)) & (s[1] ^ (n>>1&1 - 1)) & (s[2] ^ (n>>2&1 - 1)) & (s[3] ^ (n>>3&1 - 1))
}

// choose picks, of the open cells with the fewest candidates, the first with the most
// candidates in its row, column and box.
func (b *board) choose() (band, cell int) {
	all := [3]sizes{b.sizes(0), b.sizes(1), b.sizes(2)}
	most := 0
	for n := uint32(2); most == 0; n++ {
		for i := range all {
			for cells := all[i].exactly(n); cells != 0; cells &= cells - 1 {
				at := uint(bits.TrailingZeros32(cells))
				column := at % 9
				rowAndBox := uint64(firstRow)<<((at-column)%32) | firstBox<<32<<(column/3*3)
				crowd := 0
				for digit, counts := range &all[i] {
					inColumn := all[0][digit]>>column&firstColumn | all[1][digit]>>column&firstColumn<<1 | all[2][digit]>>column&firstColumn<<2
					crowd += (bits.OnesCount64(uint64(counts)*(1<<32+1)&rowAndBox) + bits.OnesCount32(inColumn)) << digit
				}
				if crowd > most {
					most, band, cell = crowd, i, int(at)
				}
			}
		}
	}
	return band, cell
}
