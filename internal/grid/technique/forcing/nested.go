package forcing

import (
	"cmp"
	"iter"
	"slices"

	"github.com/deduce/deduce/internal/grid/board"
	"github.com/deduce/deduce/internal/grid/step"
)

// A nesting is a rung of contradictions with lemmas: when the assumption leads no further, a
// second one is tried inside it, and a candidate that is refuted so is removed there.
type nesting struct {
	placements int // the most that a lemma may make
	batch      int // so many refutations are compared, and yielded, before any more are sought
}

// nestedEffort is the number of entries after which a search gives up. A 9×9 grid needs a
// fraction of it; on the largest grids it keeps a hopeless search to about a second.
const nestedEffort = 60_000_000

func (n nesting) find(b *board.Board) iter.Seq[step.Step] {
	return func(yield func(step.Step) bool) {
		e := newEngine(b, dynamic)
		var found []finding
		for _, l := range e.byPromise() {
			if e.exhausted() {
				break
			}
			// A greedy pass settles whether there is a refutation, and a choosy one shortens it.
			a := e.refuteNested(l, n.placements)
			if a == nil {
				continue
			}
			if n.placements > 0 {
				if b := e.refuteNested(l, 0, min(2, n.placements), min(5, n.placements), n.placements); b != nil && b.size < a.size {
					a = b
				}
			}
			a = e.prune(a, n.placements)
			if found = append(found, finding{conclusion: l.opposite(), size: a.size, refutation: a}); len(found) == n.batch {
				if !e.yieldAll(found, yield) {
					return
				}
				found = nil
			}
		}
		e.yieldAll(found, yield)
	}
}

func (e *engine) exhausted() bool { return e.work > nestedEffort || e.b.Stopped() }

// byPromise lists the candidates, first those that settle the most by themselves: they leave
// the least for lemmas to do.
func (e *engine) byPromise() []literal {
	order, reach := make([]literal, len(e.candidates)), make([]int, len(e.candidates))
	for i := range order {
		order[i] = literal(i) << 1
		e.follow(entry{literal: order[i]}, unlimited)
		reach[i] = len(e.trail)
		e.undo(0)
	}
	slices.SortStableFunc(order, func(a, b literal) int { return cmp.Compare(reach[b>>1], reach[a>>1]) })
	return order
}

// refuteNested returns a refutation of l, or nil. It seeks lemmas under each limit on their
// placements in turn, and goes back to the first limit whenever one gives any.
func (e *engine) refuteNested(l literal, limits ...int) *argument {
	defer e.undo(0)
	ok := e.follow(entry{literal: l}, unlimited)
	for i := 0; ok; {
		if i == len(limits) || e.exhausted() {
			return nil
		}
		before := len(e.trail)
		if ok, i = e.sweep(limits[i]), i+1; len(e.trail) > before {
			i = 0
		}
	}
	return e.extract(0, e.clash)
}

// sweep tries a lemma against each open candidate, and reports whether the position is still
// free of contradiction.
func (e *engine) sweep(placements int) bool {
	// What a harmless candidate makes true is harmless too. A later lemma may change that,
	// but then there is another sweep.
	harmless := append(e.harmless[:0], make([]bool, len(e.at))...)
	e.harmless = harmless
	for l := literal(0); int(l) < len(e.at); l += 2 {
		if e.settled(l) || harmless[l] {
			continue
		}
		start := len(e.trail)
		if e.follow(entry{literal: l}, placements) {
			for _, x := range e.trail[start:] {
				harmless[x.literal] = placements == unlimited
			}
			e.undo(start)
			continue
		}
		lemma := e.extract(start, e.clash)
		if e.undo(start); !e.apply(lemma) {
			return false
		}
	}
	return true
}

// apply follows up a lemma, and reports whether that is free of contradiction.
func (e *engine) apply(lemma *argument) bool {
	e.lemmas = append(e.lemmas, lemma)
	return e.follow(entry{lemma.lines[0].opposite(), refuted, int32(len(e.lemmas) - 1)}, unlimited)
}

// prune drops one lemma after another for as long as the refutation gets smaller.
func (e *engine) prune(a *argument, placements int) *argument {
	for i := len(a.lines) - 1; i > 0; i-- {
		if a.lines[i].lemma != nil {
			if b := e.replay(a, i, placements); b != nil && b.size < a.size {
				a, i = b, len(b.lines)
			}
		}
	}
	return a
}

// replay seeks a refutation that tries only the lemmas of a, less the one of a line.
func (e *engine) replay(a *argument, without, placements int) *argument {
	defer e.undo(0)
	if !e.follow(a.lines[0].entry, unlimited) {
		return e.extract(0, e.clash)
	}
	for i, x := range a.lines {
		if x.lemma == nil || i == without || e.settled(x.literal) {
			continue
		}
		if lemma := e.refute(x.opposite(), placements); lemma != nil && !e.apply(lemma) {
			return e.extract(0, e.clash)
		}
	}
	return nil
}
