package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// sum generates the routine that builds a tile's rows from its terms.
func sum(w width) {
	build.TEXT("sum"+w.name+"AVX2", build.NOSPLIT,
		"func(dst, tile *byte, terms *uint32, termsPerRow, rows int)")
	build.Pragma("noescape")
	sumRows(w, load("tile"), load("dst"), w.parts()*vector, func(dst reg.Register, part int) operand.Mem {
		return at(dst, part*vector)
	})
	build.VZEROUPPER()
	build.RET()
}

// sumRows adds up the terms of each row, as the enclosing function's parameters
// terms, termsPerRow and rows describe them. Every row has at least two terms.
func sumRows(w width, tile, dst reg.Register, rowStride int, place func(reg.Register, int) operand.Mem) {
	terms, rows := load("terms"), load("rows")
	sums := make([]reg.VecVirtual, w.parts())
	build.Label("sumRow")
	left, offset := load("termsPerRow"), word32(at(terms, 0))
	for p := range sums {
		sums[p] = build.YMM()
		build.VMOVDQU(indexed(tile, offset, 1).Offset(p*vector), sums[p])
	}
	build.DECQ(left)
	build.Label("sumTerm")
	offset = word32(indexed(terms, left, 4))
	for p, v := range sums {
		w.add(indexed(tile, offset, 1).Offset(p*vector), v, v)
	}
	build.DECQ(left)
	build.JNZ(to("sumTerm"))
	for p, v := range sums {
		build.VMOVDQU(v, place(dst, p))
	}
	build.LEAQ(indexed(terms, load("termsPerRow"), 4), terms)
	build.ADDQ(operand.U32(rowStride), dst)
	build.DECQ(rows)
	build.JNZ(to("sumRow"))
}

// paint generates the routine that fills a tile's terms for words of up to five
// letters: each lane's places for the term's letter index a table of 32 bytes.
func paint() {
	build.TEXT("paintAVX2", build.NOSPLIT, "func(dst, places, tables *byte, lookups *uint32, terms int)")
	build.Pragma("noescape")
	dst, places, tables := load("dst"), load("places"), load("tables")
	lookups, terms := load("lookups"), load("terms")
	build.Label("term")
	letter, table := word32(at(lookups, 0)), word32(at(lookups, 4))
	lower, upper := build.YMM(), build.YMM()
	build.VBROADCASTI128(indexed(tables, table, 1), lower)
	build.VBROADCASTI128(indexed(tables, table, 1).Offset(16), upper)
	for offset := 0; offset < lanes; offset += vector {
		index, low, high := build.YMM(), build.YMM(), build.YMM()
		build.VMOVDQU(indexed(places, letter, 1).Offset(offset), index)
		build.VPSHUFB(index, lower, low)
		build.VPSHUFB(index, upper, high)
		build.VPSLLW(operand.U8(3), index, index)
		build.VPBLENDVB(index, high, low, low)
		build.VMOVDQU(low, at(dst, offset))
	}
	build.ADDQ(operand.U8(lanes), dst)
	build.ADDQ(operand.U8(8), lookups)
	build.DECQ(terms)
	build.JNZ(to("term"))
	build.VZEROUPPER()
	build.RET()
}
