package main

import "fmt"

// The registers that live through a whole scan. Those below R10 are scratch.
const (
	rTile       general = 10 // index of the tile in hand
	rSource     general = 11 // what the leaves' offsets are relative to
	rPartStride general = 12 // from one part's source to the next
	rArea       general = 13 // the slots being sorted
	rAreaBytes  general = 14
	rStep       general = 15 // the next step of the plan
	rLeaves     general = 16
	rSpills     general = 17
	rPart       general = 19 // the offset of the part in hand, in a row
	rCounts     general = 20
	rNeed       general = 21
	rLegal      general = 22 // the tile's legal lanes
	rHits       general = 23
)

// scan generates the search for the next tile in which some guess splits the
// rows into enough groups.
func (a *neon) scan() {
	const x, y general = 0, 1
	a.begin("scan"+a.name, scanSignature)
	a.load("first", rTile)
	a.load("areaBytes", rAreaBytes)
	a.load("leaves", rLeaves)
	a.load("spills", rSpills)
	a.load("counts", rCounts)
	a.load("need", rNeed)
	a.op("MOVD", "ZR", rHits)
	a.op("SUB", 1, rTile)

	a.label("nextTile")
	a.skipHopelessTiles()
	a.load("tileBytes", x)
	a.load("cells", y)
	a.op("MADD", x, y, rTile, rSource)
	a.load("areas", rArea)
	a.op("MOVD", neonVector, rPartStride)
	a.op("MOVD", "ZR", rPart)
	a.load("termsPerRow", x)
	a.op("CBZ", x, "nextPart")

	a.comment("A factored matrix: add up each row's terms, then sort in place.")
	a.op("MOVD", rArea, x)
	a.sumRows(rSource, func() {
		a.op("ADD", rAreaBytes, x, y)
		a.op("FMOVQ.P", whole(0), x.at(neonVector))
		for p := 1; p < a.parts(); p++ {
			a.op("VST1.P", list(p, 1), y.indexed(rAreaBytes, 0))
		}
	})
	a.op("MOVD", rArea, rSource)
	a.op("MOVD", rAreaBytes, rPartStride)

	a.label("nextPart")
	a.runPlan()
	a.countRuns()
	a.op("ADD", rPartStride, rSource)
	a.op("ADD", rAreaBytes, rArea)
	a.op("ADD", neonVector, rPart)
	a.op("CMP", a.parts()*neonVector, rPart)
	a.op("BLO", "nextPart")

	a.findHits()
	a.op("CBZ", rHits, "nextTile")

	a.label("done")
	a.op("MOVD", rTile, a.argument("tile"))
	a.op("MOVD", rHits, a.argument("hits"))
	a.op("RET")
}

func (a *neon) skipHopelessTiles() {
	const x general = 0
	a.op("ADD", 1, rTile)
	a.load("tiles", x)
	a.op("CMP", x, rTile)
	a.op("BGE", "done")
	a.load("legal", x)
	a.op("MOVD", x.indexed(rTile, 3), rLegal)
	a.op("CBZ", rLegal, "nextTile")
	a.load("caps", x)
	a.op("MOVHU", x.indexed(rTile, 1), x)
	a.op("CMP", rNeed, x)
	a.op("BLT", "nextTile")
}

// countRuns subtracts one from the number of rows for each slot that equals the
// next. The slot after the last holds a filler that equals no feedback.
func (a *neon) countRuns() {
	const left, slot general = 0, 1
	const total = 5 // after the five slots
	a.comment("Count the distinct values in each lane.")
	a.load("rows", left)
	a.op("VDUP", left, a.v(total))
	a.op("MOVD", rArea, slot)
	a.label("count")
	a.op("VLD1.P", slot.at(4*neonVector), list(0, 4))
	a.op("FMOVQ", slot.at(0), whole(4))
	for i := range 4 {
		a.op("VCMEQ", a.v(i+1), a.v(i), a.v(i))
	}
	a.op("VADD", a.v(1), a.v(0), a.v(0))
	a.op("VADD", a.v(3), a.v(2), a.v(2))
	a.op("VADD", a.v(2), a.v(0), a.v(0))
	a.op("VADD", a.v(0), a.v(total), a.v(total))
	a.repeat("count", 4, left)
	a.op("ADD", rPart, rCounts, slot)
	a.op("FMOVQ", whole(total), slot.at(0))
}

// The vector registers of findHits. The counts are in the first eight.
const (
	vReached = 8 // and seven more
	vFloor   = 16
	vBits    = 17
)

// laneBits defines a vector whose byte i has bit i%8.
func (a *neon) laneBits() {
	a.text.WriteString(`
DATA laneBits<>+0(SB)/8, $0x8040201008040201
DATA laneBits<>+8(SB)/8, $0x8040201008040201
GLOBL laneBits<>(SB), RODATA|NOPTR, $16
`)
}

func (a *neon) findHits() {
	const x, bonus general = 0, 1
	a.comment("A legal guess must reach need, and one with a bonus need - 1.")
	for p := 0; p < a.parts(); p += 2 {
		a.op("FLDPQ", rCounts.at(p*neonVector), pair(whole(p), whole(p+1)))
	}
	a.op("MOVD", "$laneBits<>(SB)", x)
	a.op("FMOVQ", x.at(0), whole(vBits))
	a.reaching(rNeed, rHits)
	a.op("AND", rLegal, rHits)
	a.load("bonus", bonus)
	a.op("MOVD", bonus.indexed(rTile, 3), bonus)
	a.op("SUB", 1, rNeed, x)
	a.reaching(x, x)
	a.op("AND", bonus, x)
	a.op("ORR", x, rHits)
}

// reaching sets a bit of dst for each lane whose count reaches least. NEON cannot
// gather a bit from each lane, so the lanes are masked to different bits and added.
func (a *neon) reaching(least, dst general) {
	a.op("VDUP", least, a.v(vFloor))
	for p := range a.parts() {
		a.op("VUMIN", a.v(p), a.v(vFloor), a.v(vReached+p))
		a.op("VCMEQ", a.v(vFloor), a.v(vReached+p), a.v(vReached+p))
	}
	reached := func(i int) string { return ofBytes(vReached + i) }
	for i := range 4 {
		if a.bytes == 2 {
			a.op("VUZP1", reached(2*i+1), reached(2*i), reached(i))
		}
		a.op("VAND", ofBytes(vBits), reached(i), reached(i))
	}
	a.op("VADDP", reached(1), reached(0), reached(0))
	a.op("VADDP", reached(3), reached(2), reached(2))
	a.op("VADDP", reached(2), reached(0), reached(0))
	a.op("VADDP", reached(0), reached(0), reached(0))
	a.op("VMOV", fmt.Sprintf("V%d.D[0]", vReached), dst)
}
