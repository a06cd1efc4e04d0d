//go:build !purego

package kernel

import (
	"unsafe"

	"golang.org/x/sys/cpu"
)

func vectorKernels() []*Kernel {
	if !cpu.X86.HasAVX2 {
		return nil
	}
	return []*Kernel{{Name: "avx2", scan: scanAVX2, sum: sumAVX2, paint: paintTermsAVX2}}
}

func scanAVX2(s *Scanner, first, need int) (tile int, hits uint64) {
	m, n := s.matrix, &s.network
	if !n.ready {
		n.prepare(len(s.offsets)/max(m.termsPerRow, 1), Lanes*m.width/slotBytes)
	}
	leaves, scan := s.offsets, scanNarrowAVX2
	if m.termsPerRow > 0 {
		leaves = n.inPlace
	}
	if m.width == 2 {
		scan = scanWideAVX2
	}
	return scan(&m.cells[0], m.tileBytes, first, s.end, &s.legal[0], &s.bonus[0], &m.caps[0], need,
		&s.offsets[0], m.termsPerRow, &leaves[0], n.rows, (*uint32)(unsafe.Pointer(&n.plan[0])),
		&n.spills[0], &n.areas[0], n.areaBytes, &s.counts[0])
}

func sumAVX2(dst, tile []byte, terms []uint32, termsPerRow, width int) {
	sum, rows := sumNarrowAVX2, len(terms)/termsPerRow
	if width == 2 {
		sum = sumWideAVX2
	}
	_ = dst[rows*Lanes*width-1]
	sum(&dst[0], &tile[0], &terms[0], termsPerRow, rows)
}

func paintTermsAVX2(dst, places, tables []byte, lookups []uint32) {
	_ = dst[len(lookups)/2*Lanes-1]
	paintAVX2(&dst[0], &places[0], &tables[0], &lookups[0], len(lookups)/2)
}
