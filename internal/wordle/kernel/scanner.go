package kernel

import (
	"math"
	"math/bits"
)

// A Scanner finds the guesses that split a set of answers well. A guess's score
// is its number of groups, plus a bonus of one if it is among the answers.
type Scanner struct {
	kernel *Kernel
	matrix *Matrix

	offsets []uint32 // in a tile, of the rows or of their terms
	legal   []uint64
	bonus   []uint64
	next    int    // the next tile to scan
	hits    uint64 // the lanes of the tile before it that are still to be reported
	counts  [2 * Lanes]byte

	network network // for the vector kernels

	rows  []byte // for the plain kernel
	seen  *[1 << 16]uint64
	stamp uint64
}

// NewScanner returns a scanner that runs on the given kernel.
func NewScanner(k *Kernel) *Scanner { return &Scanner{kernel: k} }

// Start begins a scan of the legal columns, which must include the answers'.
func (s *Scanner) Start(m *Matrix, answers []ID, legal []uint64, withBonus bool) {
	s.matrix, s.legal, s.next, s.hits = m, legal[:len(m.caps)], 0, 0
	s.bonus = resize(s.bonus, len(m.caps))
	clear(s.bonus)
	if withBonus {
		for _, a := range answers {
			column := uint(m.columnOf[a])
			s.bonus[column/Lanes] |= 1 << (column % Lanes)
		}
	}
	s.offsets = s.offsets[:0]
	for _, a := range answers {
		s.addRow(a)
	}
	// Repeating an answer adds no group.
	for n := len(answers); n%rowStep != 0; n++ {
		s.addRow(answers[0])
	}
}

func (s *Scanner) addRow(answer ID) {
	m := s.matrix
	row := int(m.rowOf[answer])
	if m.termsPerRow == 0 {
		s.offsets = append(s.offsets, uint32(row*Lanes*m.width))
	} else {
		s.offsets = append(s.offsets, m.rowTerms[row*m.termsPerRow:][:m.termsPerRow]...)
	}
}

// Next finds the next column whose score is at least need, or returns -1. Need
// must not fall during a scan.
func (s *Scanner) Next(need int) (column, score int) {
	if need > math.MaxUint16 || need > math.MaxUint8 && s.matrix.width == 1 {
		return -1, 0
	}
	for {
		for s.hits != 0 {
			tile, lane := s.next-1, bits.TrailingZeros64(s.hits)
			s.hits &= s.hits - 1
			if score := cell(s.counts[:], lane, s.matrix.width) + int(s.bonus[tile]>>lane&1); score >= need {
				return tile*Lanes + lane, score
			}
		}
		if s.next >= len(s.legal) {
			return -1, 0
		}
		tile, hits := s.kernel.scan(s, s.next, max(need, 1))
		s.next, s.hits = tile+1, hits
	}
}
