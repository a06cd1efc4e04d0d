package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// scanner holds the registers that live through a whole scan.
type scanner struct {
	width
	tile   reg.Register // index of the tile in hand
	source reg.Register // what the leaves' offsets are relative to
	area   reg.Register // the slots being sorted
	step   reg.Register // the next step of the plan
	leaves reg.Register
	spills reg.Register
}

// scan generates the search for the next tile in which some guess splits the
// rows into enough groups.
func scan(w width) {
	build.TEXT("scan"+w.name+w.suffix(), build.NOSPLIT, "func"+scanSignature)
	build.Pragma("noescape")
	s := scanner{w, load("first"), build.GP64(), build.GP64(), build.GP64(), load("leaves"), load("spills")}
	part, partStride := build.AllocLocal(8), build.AllocLocal(8)
	hits := build.GP64()

	build.DECQ(s.tile)
	build.Label("nextTile")
	s.skipHopelessTiles(hits)
	build.MOVQ(argument("tileBytes"), s.source)
	build.IMULQ(s.tile, s.source)
	build.ADDQ(argument("cells"), s.source)
	build.MOVQ(argument("areas"), s.area)
	build.MOVQ(operand.U32(w.vector()), partStride)
	build.MOVQ(operand.U32(0), part)
	build.CMPQ(argument("termsPerRow"), operand.U8(0))
	build.JE(to("nextPart"))

	build.Comment("A factored matrix: add up each row's terms, then sort in place.")
	stride := load("areaBytes")
	sumRows(w, s.source, load("areas"), w.vector(), true, func(dst reg.Register, p int) operand.Mem {
		return strided(dst, stride, p)
	})
	build.MOVQ(s.area, s.source)
	build.MOVQ(stride, partStride)

	build.Label("nextPart")
	s.runPlan()
	s.countRuns(part)
	build.ADDQ(partStride, s.source)
	build.ADDQ(argument("areaBytes"), s.area)
	build.ADDQ(operand.U8(w.vector()), part)
	build.CMPQ(part, operand.U32(w.parts()*w.vector()))
	build.JB(to("nextPart"))

	build.Comment("A legal guess must reach need, and one with a bonus need - 1.")
	need := load("need")
	s.atLeast(need, "legal", hits)
	build.DECQ(need)
	favoured := build.GP64()
	s.atLeast(need, "bonus", favoured)
	build.ORQ(favoured, hits)
	build.JZ(to("nextTile"))

	build.Label("done")
	build.Store(s.tile, build.Return("tile"))
	build.Store(hits, build.Return("hits"))
	build.VZEROUPPER()
	build.RET()
}

func (s scanner) skipHopelessTiles(hits reg.Register) {
	build.XORQ(hits, hits)
	build.INCQ(s.tile)
	build.CMPQ(s.tile, argument("tiles"))
	build.JGE(to("done"))
	build.CMPQ(indexed(load("legal"), s.tile, 8), operand.U8(0))
	build.JE(to("nextTile"))
	limit := build.GP64()
	build.MOVWQZX(indexed(load("caps"), s.tile, 2), limit)
	build.CMPQ(limit, argument("need"))
	build.JL(to("nextTile"))
}

// countRuns subtracts one from the number of rows for each slot that equals the
// next. The slot after the last holds a filler that equals no feedback.
func (s scanner) countRuns(part operand.Mem) {
	build.Comment("Count the distinct values in each lane.")
	left, slot := load("rows"), build.GP64()
	total := s.spread(left)
	build.MOVQ(s.area, slot)
	build.Label("count")
	s.countFour(s.width, slot, total)
	build.ADDQ(operand.U32(4*s.vector()), slot)
	build.SUBQ(operand.U8(4), left)
	build.JNZ(to("count"))
	counts := load("counts")
	build.ADDQ(part, counts)
	s.move(total, at(counts, 0))
}

// spread copies the low bits of r to every lane.
func (w width) spread(r reg.Register) reg.VecVirtual {
	v := w.newVector()
	build.VMOVQ(r, v.AsX())
	w.broadcast(v.AsX(), v)
	return v
}

// atLeast sets a bit of dst for each lane that is in the named set and whose
// count reaches least.
func (s scanner) atLeast(least reg.Register, set string, dst reg.Register) {
	floor := s.spread(least)
	s.reaching(s.width, load("counts"), floor, dst)
	build.ANDQ(indexed(load(set), s.tile, 8), dst)
}
