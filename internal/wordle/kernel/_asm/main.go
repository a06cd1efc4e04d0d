// Command _asm generates the AVX2 kernels. Run it with go generate in the
// package above; the plain Go versions there define what each routine returns.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	lanes  = 64 // guesses in a tile
	vector = 32 // bytes in a register, and in a slot of the sorting area
)

type instruction = func(...operand.Op)

// A width holds the instructions for cells of one size.
type width struct {
	name                            string
	bytes                           int
	min, max, add, broadcast, equal instruction
}

// parts is the number of registers that one row of a tile fills.
func (w width) parts() int { return lanes * w.bytes / vector }

func main() {
	build.ConstraintExpr("!purego")
	for _, w := range []width{
		{"Narrow", 1, build.VPMINUB, build.VPMAXUB, build.VPADDB, build.VPBROADCASTB, build.VPCMPEQB},
		{"Wide", 2, build.VPMINUW, build.VPMAXUW, build.VPADDW, build.VPBROADCASTW, build.VPCMPEQW},
	} {
		scan(w)
		sum(w)
	}
	paint()
	build.Generate()
}

// argument is the stack slot of a parameter, which spares a register.
func argument(name string) operand.Mem {
	basic, err := build.Param(name).Resolve()
	if err != nil {
		panic(err)
	}
	return basic.Addr
}

// load puts a 64-bit parameter in a new register.
func load(name string) reg.Register { return build.Load(build.Param(name), build.GP64()) }

// at addresses base plus a constant.
func at(base reg.Register, offset int) operand.Mem { return operand.Mem{Base: base, Disp: offset} }

// indexed addresses base plus a scaled register.
func indexed(base, index reg.Register, scale uint8) operand.Mem {
	return operand.Mem{Base: base, Index: index, Scale: scale}
}

// word32 loads an unsigned 32-bit value into a new 64-bit register.
func word32(from operand.Mem) reg.Register {
	r := build.GP64()
	build.MOVL(from, r.As32())
	return r
}

func to(label string) operand.LabelRef { return operand.LabelRef(label) }
