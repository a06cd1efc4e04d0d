package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// avx512 uses the F, BW and VBMI sets.
type avx512 struct{}

func (avx512) suffix() string            { return "AVX512" }
func (avx512) vector() int               { return 64 }
func (avx512) registers() int            { return 32 }
func (avx512) newVector() reg.VecVirtual { return build.ZMM() }
func (avx512) move(from, to operand.Op)  { build.VMOVDQU64(from, to) }

func (x avx512) countFour(w width, slot reg.Register, total reg.VecVirtual) {
	minusOne := build.ZMM()
	x.move(total, minusOne) // any value will do, but avo must see one
	build.VPTERNLOGD(operand.U8(0xff), total, total, minusOne)
	for i := 0; i < 4; i += 2 {
		middle := build.ZMM()
		x.move(at(slot, (i+1)*x.vector()), middle)
		for _, neighbour := range []int{i, i + 2} {
			same := build.K()
			w.equal(at(slot, neighbour*x.vector()), middle, same)
			w.add(minusOne, total, same, total)
		}
	}
}

func (x avx512) reaching(w width, counts reg.Register, floor reg.VecVirtual, dst reg.Register) {
	const lessOrEqual = operand.U8(2)
	reached := build.K()
	if w.bytes == 1 {
		build.VPCMPUB(lessOrEqual, at(counts, 0), floor, reached)
	} else {
		upper := build.K()
		build.VPCMPUW(lessOrEqual, at(counts, 0), floor, reached)
		build.VPCMPUW(lessOrEqual, at(counts, x.vector()), floor, upper)
		build.KUNPCKDQ(reached, upper, reached)
	}
	build.KMOVQ(reached, dst)
}

func (x avx512) lookUp(table, places, dst operand.Mem) {
	values, index := build.ZMM(), build.ZMM()
	build.VBROADCASTI64X4(table, values)
	x.move(places, index)
	build.VPERMB(values, index, values)
	x.move(values, dst)
}
