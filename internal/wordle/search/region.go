package search

import (
	"math"
	"math/bits"
	"slices"

	"github.com/deduce/deduce/internal/wordle/kernel"
	"github.com/deduce/deduce/internal/wordle/rules"
)

// A large branch has thousands of guesses to refute, and each needs scans of its
// groups. Guesses with letters in common can share most of that work. Every group
// of a guess with E and A lies inside one of four regions: the answers with both,
// with neither, or with one. A view of the region caps the scores on all of those
// groups, so their scans can stop after the first few tiles.

// An atlas holds the regions of the guess in hand.
type atlas struct {
	branch  *branch
	letters []rules.Letter
	at      stop
	// regions is a binary heap. The children of a region lack, and have, the
	// route's next letter.
	regions [2 << routeLength]region
	spare   []*view
}

type region struct {
	view *view // nil until built
	size int   // 0 until counted
}

const (
	// A region is built when the rows that the guesses ahead would scan in it
	// exceed regionRatio times its cost: its own rows, plus regionCost.
	regionCost, regionRatio = 300, 5
	// Past thinAbove such rows, it also drops its dominated guesses. A letter that
	// the region lacks asks nothing there, so they are many.
	thinAbove = 10000
)

func (a *atlas) moveTo(s stop) {
	a.forget(shared(a.at.route, s.route))
	a.at = s
}

// forget drops the regions defined by more than this many letters.
func (a *atlas) forget(letters int) {
	for i := 2 << letters; i < len(a.regions); i++ {
		if v := a.regions[i].view; v != nil {
			a.spare = append(a.spare, v)
		}
		a.regions[i] = region{}
	}
}

// smallest is the index of the smallest region that holds the answer.
func (a *atlas) smallest(x *kernel.Lexicon, answer ID) int {
	index := 1
	for i := range routeLength {
		rank := a.at.route.at(i)
		if rank == 0 {
			break
		}
		index *= 2
		if slices.Contains(x.Words[answer].Letters(), a.letters[rank-1]) {
			index++
		}
	}
	return index
}

// nearest is the view of the smallest region that has one, from this region up.
func (a *atlas) nearest(index int) *view {
	for ; index > 1; index /= 2 {
		if v := a.regions[index].view; v != nil {
			return v
		}
	}
	return a.branch.view
}

// locate moves a group to the smallest region that has a view.
func (w *worker) locate(a *atlas, g *branch) {
	if v := a.nearest(a.smallest(w.lexicon, g.answers[0])); v != g.view {
		g.view, g.scanned = v, 0
		g.limit(v.Cap(0))
	}
}

// survey prepares for a full scan of a group. It builds a view of a smaller region
// around it, if the guesses ahead promise enough such scans to repay that.
func (w *worker) survey(a *atlas, g *branch) {
	if g.score > 0 {
		return
	}
	defer w.locate(a, g)
	// Regions of one letter are too large to cap much.
	for i := a.smallest(w.lexicon, g.answers[0]); i > 3 && a.regions[i].view == nil; i /= 2 {
		r := &a.regions[i]
		demand := int(a.at.ahead[bits.Len(uint(i))-2]) * len(g.answers)
		repays := func() bool { return demand/regionRatio-regionCost >= max(r.size, len(g.answers)) || w.options.eager }
		if !repays() {
			continue
		}
		outline := w.outline(a, i)
		if r.size = len(outline.answers); !repays() {
			continue
		}
		// The groups to come will score about as much as this one.
		if r.view = w.buildRegion(a, &outline, g.found*9/10, demand); r.view == nil {
			r.size = math.MaxInt // memory is short: do not try again
		}
		return
	}
}

func (w *worker) buildRegion(a *atlas, outline *branch, floor, demand int) *view {
	if !w.sortGuesses(outline, floor) {
		return nil
	}
	if (demand > thinAbove || w.options.eager) && w.dropsDominated() {
		w.thinSorted(outline.answers)
	}
	if len(a.spare) == 0 {
		a.spare = append(a.spare, new(view))
	}
	last := len(a.spare) - 1
	if !w.adoptSorted(outline, a.spare[last]) {
		return nil
	}
	a.spare = a.spare[:last]
	return outline.view
}

// outline describes a region as a branch, in scratch memory. In the hard modes, a
// letter that the region has was coloured, so every legal guess has it.
func (w *worker) outline(a *atlas, index int) branch {
	depth := bits.Len(uint(index)) - 1
	w.members, w.clues = append(w.members[:0], a.branch.answers...), append(w.clues[:0], a.branch.clues...)
	for i := range depth {
		letter, has := a.letters[a.at.route.at(i)-1], index>>(depth-1-i)&1 == 1
		w.members = slices.DeleteFunc(w.members, func(answer ID) bool {
			return slices.Contains(w.lexicon.Words[answer].Letters(), letter) != has
		})
		if w.atoms != nil && has {
			w.clues = append(w.clues, w.atoms.has(letter))
		} else if w.atoms != nil && w.mode != rules.Hard {
			w.clues = append(w.clues, ^w.atoms.has(letter))
		}
	}
	return branch{answers: w.members, clues: w.clues, view: a.nearest(index)}
}
