package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// tilesAhead is how far ahead a leaf fetches its rows into the cache. They lie scattered
// over each tile, in no pattern that the processor would find.
const tilesAhead = 2

// runPlan sorts the area by interpreting the plan.
func (s scanner) runPlan() {
	build.MOVQ(argument("plan"), s.step)
	build.Label("dispatch")
	writeSteps(sorter{s, word32(at(s.step, 0))})
}

// A sorter is the interpreter for x86.
type sorter struct {
	scanner
	kind reg.Register
}

func (sorter) label(name string)   { build.Label(name) }
func (sorter) comment(text string) { build.Comment(text) }

func (s sorter) branchFrom(kind int, label string) {
	build.CMPQ(s.kind, operand.U8(kind))
	build.JAE(to(label))
}

func (s sorter) nextStep(end int) {
	build.ADDQ(operand.U8(stepBytes), s.step)
	build.CMPL(at(s.step, 0), operand.U8(end))
	build.JB(to("dispatch"))
	build.JMP(to("sorted"))
}

// slot is the address that a field of the step points to.
func (s sorter) slot(field int) reg.Register {
	r := word32(at(s.step, field))
	build.ADDQ(s.area, r)
	return r
}

func (s sorter) leaf(n *network) {
	dst, offsets := s.slot(stepLow), word32(at(s.step, stepHigh))
	build.ADDQ(s.leaves, offsets)
	ahead := load("tileBytes")
	build.LEAQ(indexed(s.source, ahead, tilesAhead), ahead)
	s.apply(n,
		func(i int) operand.Mem {
			offset := word32(at(offsets, 4*i))
			build.PREFETCHT0(indexed(ahead, offset, 1))
			return indexed(s.source, offset, 1)
		},
		func(i int) operand.Mem { return at(dst, i*s.vector()) })
}

func (s sorter) block(n *network) {
	base := s.slot(stepLow)
	slot := func(i int) operand.Mem { return at(base, i*s.vector()) }
	s.apply(n, slot, slot)
}

func (s sorter) sweep(n *network, label string, highSlots int) {
	low, high := s.slot(stepLow), s.slot(stepHigh)
	stride, count := word32(at(s.step, stepStride)), word32(at(s.step, stepCount))
	triple, half := build.GP64(), n.inputs/2
	build.LEAQ(indexed(stride, stride, 2), triple)
	slot := func(i int) operand.Mem {
		base, i := []reg.Register{low, high}[i/half], i%half
		if i == 3 {
			return indexed(base, triple, 1)
		}
		return strided(base, stride, i)
	}
	build.Label(label)
	s.apply(n, slot, slot)
	build.ADDQ(operand.U8(s.vector()), low)
	build.ADDQ(operand.I8(highSlots*s.vector()), high)
	build.DECQ(count)
	build.JNZ(to(label))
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

func (s sorter) apply(n *network, from, to func(int) operand.Mem) {
	n.emit(s.registers(), x86Coder{s.scanner, from, to})
}

// An x86Coder writes a network whose inputs and outputs have the given addresses.
type x86Coder struct {
	scanner
	from, to func(int) operand.Mem
}

func (c x86Coder) input(i, r int)     { c.move(c.from(i), c.register(r)) }
func (c x86Coder) output(r, i int)    { c.move(c.register(r), c.to(i)) }
func (c x86Coder) spill(r, slot int)  { c.move(c.register(r), at(c.spills, slot*c.vector())) }
func (c x86Coder) reload(slot, r int) { c.move(at(c.spills, slot*c.vector()), c.register(r)) }

func (c x86Coder) compare(x, y, low int) {
	c.min(c.register(x), c.register(y), c.register(low))
	c.max(c.register(x), c.register(y), c.register(y))
}

func (c x86Coder) register(r int) reg.Register {
	return reg.Vector.Lookup(reg.Index(r), reg.Spec(c.newVector().Mask()))
}
