package kernel

import "encoding/binary"

// cell reads the cell with this index from a run of cells of the given width.
func cell(cells []byte, index, width int) int {
	if width == 1 {
		return int(cells[index])
	}
	return int(binary.LittleEndian.Uint16(cells[2*index:]))
}

func setCell(cells []byte, index, width, value int) {
	if width == 1 {
		cells[index] = byte(value)
	} else {
		binary.LittleEndian.PutUint16(cells[2*index:], uint16(value))
	}
}

func scanPlain(s *Scanner, first, need int) (tile int, hits uint64) {
	m := s.matrix
	for tile = first; tile < len(m.caps); tile++ {
		if s.legal[tile] == 0 || int(m.caps[tile]) < need {
			continue
		}
		rows := s.rowsOf(m.cells[tile*m.tileBytes:][:m.tileBytes])
		for lane := range Lanes {
			if s.legal[tile]>>lane&1 == 0 {
				continue
			}
			count := s.distinct(rows, lane, m.width)
			setCell(s.counts[:], lane, m.width, count)
			if count+int(s.bonus[tile]>>lane&1) >= need {
				hits |= 1 << lane
			}
		}
		if hits != 0 {
			break
		}
	}
	return tile, hits
}

// rowsOf gathers the scan's rows from a tile, one after another.
func (s *Scanner) rowsOf(tile []byte) []byte {
	m := s.matrix
	termsPerRow := max(m.termsPerRow, 1)
	s.rows = resize(s.rows, len(s.offsets)/termsPerRow*Lanes*m.width)
	sumPlain(s.rows, tile, s.offsets, termsPerRow, m.width)
	return s.rows
}

// distinct counts the different cells in one lane of the rows.
func (s *Scanner) distinct(rows []byte, lane, width int) int {
	if s.seen == nil {
		s.seen = new([1 << 16]uint64)
	}
	s.stamp++
	seen, stamp, count := s.seen, s.stamp, 0
	for i := lane; i < len(rows)/width; i += Lanes {
		value := uint16(cell(rows, i, width))
		if seen[value] != stamp {
			count++
		}
		seen[value] = stamp
	}
	return count
}

// sumPlain adds eight bytes at a time. No sum overflows its cell, so nothing
// carries from one cell into the next.
func sumPlain(dst, tile []byte, terms []uint32, termsPerRow, width int) {
	for ; len(terms) > 0; terms, dst = terms[termsPerRow:], dst[Lanes*width:] {
		for at := 0; at < Lanes*width; at += 8 {
			var sum uint64
			for _, term := range terms[:termsPerRow] {
				sum += binary.LittleEndian.Uint64(tile[int(term)+at:])
			}
			binary.LittleEndian.PutUint64(dst[at:], sum)
		}
	}
}

func paintPlain(dst, places, tables []byte, lookups []uint32) {
	for ; len(lookups) > 0; lookups, dst = lookups[2:], dst[Lanes:] {
		for lane, p := range places[lookups[0]:][:Lanes] {
			dst[lane] = tables[lookups[1]+uint32(p)]
		}
	}
}
