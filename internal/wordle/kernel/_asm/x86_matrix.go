package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// sum generates the routine that builds a tile's rows from its terms.
func sum(w width) {
	build.TEXT("sum"+w.name+w.suffix(), build.NOSPLIT, "func"+sumSignature)
	build.Pragma("noescape")
	sumRows(w, load("tile"), load("dst"), w.parts()*w.vector(), func(dst reg.Register, part int) operand.Mem {
		return at(dst, part*w.vector())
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
		sums[p] = w.newVector()
		w.move(indexed(tile, offset, 1).Offset(p*w.vector()), sums[p])
	}
	build.DECQ(left)
	build.Label("sumTerm")
	offset = word32(indexed(terms, left, 4))
	for p, v := range sums {
		w.add(indexed(tile, offset, 1).Offset(p*w.vector()), v, v)
	}
	build.DECQ(left)
	build.JNZ(to("sumTerm"))
	for p, v := range sums {
		w.move(v, place(dst, p))
	}
	build.LEAQ(indexed(terms, load("termsPerRow"), 4), terms)
	build.ADDQ(operand.U32(rowStride), dst)
	build.DECQ(rows)
	build.JNZ(to("sumRow"))
}

// paint generates the routine that fills a tile's terms for words of up to five
// letters: each lane's places for the term's letter index a table of 32 bytes.
func paint(x extension) {
	build.TEXT("paint"+x.suffix(), build.NOSPLIT, "func"+paintSignature)
	build.Pragma("noescape")
	dst, places, tables := load("dst"), load("places"), load("tables")
	lookups, terms := load("lookups"), load("terms")
	build.Label("term")
	letter, table := word32(at(lookups, 0)), word32(at(lookups, 4))
	x.lookUp(indexed(tables, table, 1), indexed(places, letter, 1), at(dst, 0))
	build.ADDQ(operand.U8(lanes), dst)
	build.ADDQ(operand.U8(8), lookups)
	build.DECQ(terms)
	build.JNZ(to("term"))
	build.VZEROUPPER()
	build.RET()
}
