package main

// rKind holds the kind of a step until the step begins.
const rKind general = 0

// runPlan sorts the area by interpreting the plan.
func (a *neon) runPlan() {
	a.load("plan", rStep)
	a.op("MOVWU", rStep.at(0), rKind)
	a.label("dispatch")
	writeSteps(a)
}

func (a *neon) branchFrom(kind int, label string) {
	a.op("CMP", kind, rKind)
	a.op("BHS", label)
}

func (a *neon) nextStep(end int) {
	a.op("MOVWU.W", rStep.at(stepBytes), rKind)
	a.op("CMP", end, rKind)
	a.op("BLO", "dispatch")
	a.op("B", "sorted")
}

// address sets r to base plus a field of the step.
func (a *neon) address(base general, field int, r general) {
	a.op("MOVWU", rStep.at(field), r)
	a.op("ADD", base, r)
}

func (a *neon) leaf(n *network) {
	const dst, offsets, offset general = 0, 1, 2
	a.address(rArea, stepLow, dst)
	a.address(rLeaves, stepHigh, offsets)
	a.apply(n,
		func(i, r int) {
			a.op("MOVWU", offsets.at(4*i), offset)
			a.loadIndexed(rSource, offset, r)
		},
		func(r, i int) { a.op("FMOVQ", whole(r), dst.at(i*neonVector)) })
}

func (a *neon) block(n *network) {
	const base general = 0
	a.address(rArea, stepLow, base)
	a.apply(n,
		func(i, r int) { a.op("FMOVQ", base.at(i*neonVector), whole(r)) },
		func(r, i int) { a.op("FMOVQ", whole(r), base.at(i*neonVector)) })
}

// sweep keeps the address of slot i in Ri, which the store moves on.
func (a *neon) sweep(n *network, label string, highSlots int) {
	const stride, count general = 8, 9
	half := n.inputs / 2
	a.op("MOVWU", rStep.at(stepStride), stride)
	a.op("MOVWU", rStep.at(stepCount), count)
	a.address(rArea, stepLow, 0)
	a.address(rArea, stepHigh, general(half))
	for i := range n.inputs {
		if i%half > 0 {
			a.op("ADD", stride, general(i-1), general(i))
		}
	}
	a.label(label)
	a.apply(n,
		func(i, r int) { a.op("FMOVQ", general(i).at(0), whole(r)) },
		func(r, i int) { a.op("FMOVQ.P", whole(r), general(i).at([]int{1, highSlots}[i/half]*neonVector)) })
	a.repeat(label, 1, count)
}

func (a *neon) apply(n *network, fetch, store func(int, int)) {
	n.emit(neonRegisters, neonCoder{a, fetch, store})
}

// A neonCoder writes a network with the given code for its inputs and outputs.
type neonCoder struct {
	*neon
	fetch, store func(int, int)
}

func (c neonCoder) input(i, r int)     { c.fetch(i, r) }
func (c neonCoder) output(r, i int)    { c.store(r, i) }
func (c neonCoder) spill(r, slot int)  { c.op("FMOVQ", whole(r), rSpills.at(slot*neonVector)) }
func (c neonCoder) reload(slot, r int) { c.op("FMOVQ", rSpills.at(slot*neonVector), whole(r)) }

func (c neonCoder) compare(x, y, low int) {
	c.op("VUMIN", c.v(x), c.v(y), c.v(low))
	c.op("VUMAX", c.v(x), c.v(y), c.v(y))
}
