package main

import (
	"fmt"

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
	build.TEXT("scan"+w.name+"AVX2", build.NOSPLIT,
		"func(cells *byte, tileBytes, first, tiles int, legal, bonus *uint64, caps *uint16, need int, "+
			"terms *uint32, termsPerRow int, leaves *uint32, rows int, plan *uint32, "+
			"spills, areas *byte, areaBytes int, counts *byte) (tile int, hits uint64)")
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
	build.MOVQ(operand.U32(vector), partStride)
	build.MOVQ(operand.U32(0), part)
	build.CMPQ(argument("termsPerRow"), operand.U8(0))
	build.JE(to("nextPart"))

	build.Comment("A factored matrix: add up each row's terms, then sort in place.")
	stride := load("areaBytes")
	sumRows(w, s.source, load("areas"), vector, func(dst reg.Register, p int) operand.Mem {
		return strided(dst, stride, p)
	})
	build.MOVQ(s.area, s.source)
	build.MOVQ(stride, partStride)

	build.Label("nextPart")
	s.runPlan()
	s.countRuns(part)
	build.ADDQ(partStride, s.source)
	build.ADDQ(argument("areaBytes"), s.area)
	build.ADDQ(operand.U8(vector), part)
	build.CMPQ(part, operand.U32(w.parts()*vector))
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

// strided addresses base + i*stride for i up to 3.
func strided(base, stride reg.Register, i int) operand.Mem {
	switch i {
	case 0:
		return at(base, 0)
	case 3:
		r := build.GP64()
		build.LEAQ(indexed(base, stride, 2), r)
		return indexed(r, stride, 1)
	default:
		return indexed(base, stride, uint8(i))
	}
}

// runPlan sorts the area by interpreting the plan. The steps are numbered as in
// the package's plan.go, which also gives their operands.
func (s scanner) runPlan() {
	var steps []func()
	for rows := 4; rows <= 32; rows += 4 {
		steps = append(steps, func() { s.leaf(rows) })
	}
	steps = append(steps,
		func() { s.block(8) }, func() { s.block(16) }, func() { s.block(32) },
		func() { s.sweep("flip", 4, -vector, (*network).mergeHalves) },
		func() { s.sweep("flip", 8, -vector, (*network).mergeHalves) },
		func() { s.sweep("clean", 4, vector, (*network).clean) },
		func() { s.sweep("clean", 8, vector, (*network).clean) },
	)

	build.MOVQ(argument("plan"), s.step)
	build.Label("dispatch")
	kind := word32(at(s.step, 0))
	var choose func(low, high int)
	choose = func(low, high int) {
		if high-low == 1 {
			steps[low]()
			build.ADDQ(operand.U8(stepBytes), s.step)
			build.CMPL(at(s.step, 0), operand.U8(len(steps)))
			build.JB(to("dispatch"))
			build.JMP(to("sorted"))
			return
		}
		middle := (low + high) / 2
		label := fmt.Sprintf("step%d", middle)
		build.CMPQ(kind, operand.U8(middle))
		build.JAE(to(label))
		choose(low, middle)
		build.Label(label)
		choose(middle, high)
	}
	choose(0, len(steps))
	build.Label("sorted")
}

// The fields of a step, by offset.
const (
	stepLow    = 4
	stepHigh   = 8
	stepStride = 12
	stepCount  = 16
	stepBytes  = 20
)

// slot is the address that a field of the step points to.
func (s scanner) slot(field int) reg.Register {
	r := word32(at(s.step, field))
	build.ADDQ(s.area, r)
	return r
}

func (s scanner) leaf(rows int) {
	build.Commentf("Fetch and sort %d rows.", rows)
	dst, offsets := s.slot(stepLow), word32(at(s.step, stepHigh))
	build.ADDQ(s.leaves, offsets)
	newNetwork(rows, (*network).sort).emit(s.width, s.spills,
		func(i int) operand.Mem { return indexed(s.source, word32(at(offsets, 4*i)), 1) },
		func(i int) operand.Mem { return at(dst, i*vector) })
}

func (s scanner) block(rows int) {
	build.Commentf("Sort a bitonic run of %d slots.", rows)
	base := s.slot(stepLow)
	slot := func(i int) operand.Mem { return at(base, i*vector) }
	newNetwork(rows, (*network).clean).emit(s.width, s.spills, slot, slot)
}

// sweep applies a network to evenly spaced slots, half from low and half from
// high, again and again while low climbs and high moves by highStep.
func (s scanner) sweep(name string, rows, highStep int, wire func(*network, []value) []value) {
	build.Commentf("Sweep: %s %d slots at a time.", name, rows)
	low, high := s.slot(stepLow), s.slot(stepHigh)
	stride, count := word32(at(s.step, stepStride)), word32(at(s.step, stepCount))
	triple := build.GP64()
	build.LEAQ(indexed(stride, stride, 2), triple)
	slot := func(i int) operand.Mem {
		base, i := []reg.Register{low, high}[i/(rows/2)], i%(rows/2)
		if i == 3 {
			return indexed(base, triple, 1)
		}
		return strided(base, stride, i)
	}
	label := fmt.Sprint(name, rows)
	build.Label(label)
	newNetwork(rows, wire).emit(s.width, s.spills, slot, slot)
	build.ADDQ(operand.U8(vector), low)
	build.ADDQ(operand.I8(highStep), high)
	build.DECQ(count)
	build.JNZ(to(label))
}

// countRuns subtracts one from the number of rows for each slot that equals the
// next. The slot after the last holds a filler that equals no feedback.
func (s scanner) countRuns(part operand.Mem) {
	build.Comment("Count the distinct values in each lane.")
	left, slot := load("rows"), build.GP64()
	total := s.spread(left)
	build.MOVQ(s.area, slot)
	build.Label("count")
	for i := 0; i < 4; i += 2 {
		middle, before, after := build.YMM(), build.YMM(), build.YMM()
		build.VMOVDQU(at(slot, (i+1)*vector), middle)
		s.equal(at(slot, i*vector), middle, before)
		s.equal(at(slot, (i+2)*vector), middle, after)
		s.add(before, after, after)
		s.add(after, total, total)
	}
	build.SUBQ(operand.I8(-4*vector), slot)
	build.SUBQ(operand.U8(4), left)
	build.JNZ(to("count"))
	counts := load("counts")
	build.ADDQ(part, counts)
	build.VMOVDQU(total, at(counts, 0))
}

// spread copies the low bits of r to every lane.
func (w width) spread(r reg.Register) reg.VecVirtual {
	v := build.YMM()
	build.VMOVQ(r, v.AsX())
	w.broadcast(v.AsX(), v)
	return v
}

// atLeast sets a bit of dst for each lane that is in the named set and whose
// count reaches least.
func (s scanner) atLeast(least reg.Register, set string, dst reg.Register) {
	floor, counts := s.spread(least), load("counts")
	reaches := func(part int) reg.VecVirtual {
		v := build.YMM()
		s.min(at(counts, part*vector), floor, v)
		s.equal(v, floor, v)
		return v
	}
	halves := []reg.GPVirtual{build.GP64(), build.GP64()}
	for i, half := range halves {
		v := reaches(i * s.bytes)
		if s.bytes == 2 {
			build.VPACKSSWB(reaches(2*i+1), v, v)
			build.VPERMQ(operand.U8(0b11_01_10_00), v, v)
		}
		build.VPMOVMSKB(v, half.As32())
	}
	build.SHLQ(operand.U8(32), halves[1])
	build.LEAQ(indexed(halves[0], halves[1], 1), dst)
	build.ANDQ(indexed(load(set), s.tile, 8), dst)
}
