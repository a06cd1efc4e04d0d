package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

type avx2 struct{}

func (avx2) suffix() string            { return "AVX2" }
func (avx2) vector() int               { return 32 }
func (avx2) registers() int            { return 16 }
func (avx2) newVector() reg.VecVirtual { return build.YMM() }
func (avx2) move(from, to operand.Op)  { build.VMOVDQU(from, to) }

func (x avx2) countFour(w width, slot reg.Register, total reg.VecVirtual) {
	for i := 0; i < 4; i += 2 {
		middle, before, after := build.YMM(), build.YMM(), build.YMM()
		x.move(at(slot, (i+1)*x.vector()), middle)
		w.equal(at(slot, i*x.vector()), middle, before)
		w.equal(at(slot, (i+2)*x.vector()), middle, after)
		w.add(before, after, after)
		w.add(after, total, total)
	}
}

func (x avx2) reaching(w width, counts reg.Register, floor reg.VecVirtual, dst reg.Register) {
	reaches := func(part int) reg.VecVirtual {
		v := build.YMM()
		w.min(at(counts, part*x.vector()), floor, v)
		w.equal(v, floor, v)
		return v
	}
	halves := []reg.GPVirtual{build.GP64(), build.GP64()}
	for i, half := range halves {
		v := reaches(i * w.bytes)
		if w.bytes == 2 {
			build.VPACKSSWB(reaches(2*i+1), v, v)
			build.VPERMQ(operand.U8(0b11_01_10_00), v, v)
		}
		build.VPMOVMSKB(v, half.As32())
	}
	build.SHLQ(operand.U8(32), halves[1])
	build.LEAQ(indexed(halves[0], halves[1], 1), dst)
}

func (x avx2) lookUp(table, places, dst operand.Mem) {
	lower, upper := build.YMM(), build.YMM()
	build.VBROADCASTI128(table, lower)
	build.VBROADCASTI128(table.Offset(16), upper)
	for offset := 0; offset < lanes; offset += x.vector() {
		index, low, high := build.YMM(), build.YMM(), build.YMM()
		x.move(places.Offset(offset), index)
		build.VPSHUFB(index, lower, low)
		build.VPSHUFB(index, upper, high)
		build.VPSLLW(operand.U8(3), index, index)
		build.VPBLENDVB(index, high, low, low)
		x.move(low, dst.Offset(offset))
	}
}
