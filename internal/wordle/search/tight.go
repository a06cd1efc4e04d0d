package search

import (
	"slices"
	"sync"
)

// A stored group needs its least worst case as well as its total. A second search
// under a smaller budget would find it, at the cost of the first again. So the first
// search looks at the ties as it goes, which costs little: nearly every guess that
// could tie has already shown a group that needs the full depth.

// A tight is the best strategy so far in a search that minds the worst case.
type tight struct {
	sync.Mutex
	fact
	branch *branch
}

// couldBeShallower reports whether an exact total allows a smaller worst case. A
// strategy of depth d costs at most d for each answer.
func (f fact) couldBeShallower(answers int) bool {
	return f.depth > 2 && f.total <= (f.depth-1)*answers
}

// reach is one more than the highest total that still matters.
func (t *tight) reach() int {
	if t.couldBeShallower(len(t.branch.answers)) {
		return t.total + 1
	}
	return t.total
}

// offer tries a guess, and keeps it if it lowers the total or else the worst case.
func (t *tight) offer(w *worker, o option, a *atlas) {
	b, n := t.branch, len(t.branch.answers)
	t.Lock()
	best := t.fact
	t.Unlock()
	found := fact{total: max(b.total, scoreBound(n, int(o.Score)))}
	if found.total < best.total {
		found = w.try(b, o.Guess, best.total, a)
	}
	if found.exact() {
		best = found
	} else if found.total > best.total || found.shallowest >= best.depth {
		return
	}
	for tighter := *b; best.couldBeShallower(n) && found.shallowest < best.depth; best = found {
		tighter.budget = best.depth - 1
		if found = w.try(&tighter, o.Guess, best.total+1, a); !found.exact() {
			break
		}
	}
	t.Lock()
	defer t.Unlock()
	if best.total < t.total || best.total == t.total && best.depth < t.depth {
		t.fact = best
	}
}

// solveTight is solve, and also finds the least worst case. It leaves the guesses
// that may be optimal in b.contenders.
func (w *worker) solveTight(b *branch, ceiling int) {
	if w.glance(b); !b.exact() {
		w.look(b, allTiles, ceiling)
	}
	if b.total >= ceiling || w.stopped.Load() || b.tight || b.exact() && !b.couldBeShallower(len(b.answers)) {
		b.tight = b.exact()
		return
	}
	w.work.Branches++
	t := tight{fact: fact{total: ceiling}, branch: b}
	if b.exact() {
		t.fact = fact{total: b.total, depth: b.depth}
	} else {
		t.offer(w, option{Guess: b.guess, Score: int32(b.score)}, nil)
	}

	f := w.push()
	defer w.pop()
	outer, panel := b.view, b.panel
	defer func() { b.view, b.panel = outer, panel }()
	f.options = w.choices(b, min(t.total, infinite-1)+1, f.options)
	contenders := slices.Clone(f.options)
	hopeless := func(o option) bool { return !w.canBeat(b, o, t.reach()) }
	first := min(len(f.options), firstFew)
	for _, o := range f.options[:first] {
		t.offer(w, o, nil)
	}
	f.options = slices.DeleteFunc(slices.Delete(f.options, 0, first), hopeless)
	w.narrow(b, f)
	w.eachOption(b, f.options, Leaders(1), t.offer)
	if !w.stopped.Load() {
		b.total, b.depth, b.tight, b.contenders = t.total, t.depth, t.exact(), contenders
		w.remember(b)
	}
}
