package search

import (
	"slices"
	"sync"
)

// An evaluation is a trial at the root that keeps a journal.
type evaluation struct {
	trial
	journal        Journal
	guess          ID
	ceiling, large int
	needs          []Need
	deepest        int // the worst case of the groups that are settled
	complete       bool

	mu sync.Mutex // for the trial, while threads share its groups
}

func (e *evaluation) value() Value {
	switch {
	case e.complete:
		return Value{State: Complete, Guess: e.guess, Lower: e.total, Upper: e.total, Worst: 1 + e.deepest}
	case e.total == infinite && e.ceiling == infinite:
		return Value{State: Infeasible, Guess: e.guess}
	}
	return Value{State: Pending, Guess: e.guess, Lower: min(e.total, e.ceiling)}
}

func (e *evaluation) run(w *worker, a *atlas) {
	f := w.push()
	defer w.pop()
	// Most guesses fall to the cheap steps, and never reach the journal.
	if e.ceiling == infinite {
		e.trial = w.open(&w.root, e.guess, f)
	} else if e.trial = w.screen(&w.root, e.guess, e.ceiling, a, f); e.total >= e.ceiling {
		return
	}
	// Most of the rest miss the ceiling too. Recalling their groups, and minding
	// their worst cases, pays only for a guess with enough room to pass. How much that
	// is, is learnt from the mistakes.
	room, line := int64(e.ceiling-e.total), w.roomToPass.Load()
	isLarge := func(g *branch) bool { return len(g.answers) >= e.large && !g.exact() }
	if e.ceiling < infinite && room <= line && !slices.ContainsFunc(e.open, isLarge) {
		if w.searchGroups(&e.trial, e.ceiling); e.total >= e.ceiling {
			return
		}
		w.roomToPass.Add((room - line) / 4)
	}

	// A stored strategy is chosen among all the guesses, and a region has only some.
	for _, g := range e.open {
		g.view, g.scanned = w.root.view, 0
	}
	e.recall()
	if e.lostAtOnce {
		e.journal.Record(e.guess, Group{Feedback: e.lost, State: Infeasible})
	}
	var large []*branch
	e.open = slices.DeleteFunc(e.open, func(g *branch) bool {
		if g.total == infinite {
			e.record(g)
		}
		if isLarge(g) {
			large = append(large, g)
		}
		return isLarge(g)
	})
	if e.ceiling < infinite {
		if e.solveGroups(e.ceiling, w.solveTight); e.total >= e.ceiling && room > line {
			w.roomToPass.Add((room - line) / 4)
		}
	}
	if e.ceiling == infinite || len(large) == 0 {
		e.settleGroups(w)
	}
	if e.total >= e.ceiling || w.stopped.Load() {
		return
	}
	for _, g := range large {
		e.record(g)
		e.needs = append(e.needs, Need{g.feedback, allowance(e.ceiling, e.total-g.total) % infinite})
	}
	if e.complete = len(large) == 0; e.complete {
		e.recordSmall(w)
	}
}

// recall takes over what the journal knows, and drops the groups that it has solved.
func (e *evaluation) recall() {
	known := e.journal.Recall(e.guess)
	e.open = slices.DeleteFunc(e.open, func(g *branch) bool {
		i := slices.IndexFunc(known, func(k Group) bool { return k.Feedback == g.feedback })
		if i < 0 {
			return false
		}
		switch k := known[i]; {
		case k.State == Infeasible:
			e.add(infinite, 0)
			return true
		case k.State == Complete && k.Total >= g.total: // if not, the search will contradict it
			e.add(k.Total-g.total, 0)
			e.deepest = max(e.deepest, k.Worst)
			return true
		case k.State == Pending && k.Total > g.total && !g.exact() && len(g.answers) >= e.large:
			// A large group is not searched here, so the bound cannot reach the table.
			e.raise(g, func(g *branch) { g.total = k.Total })
		}
		return false
	})
}

// record keeps a loss or a bound.
func (e *evaluation) record(g *branch) {
	if g.total == infinite {
		e.journal.Record(e.guess, Group{Feedback: g.feedback, State: Infeasible})
	} else {
		e.journal.Record(e.guess, Group{Feedback: g.feedback, State: Pending, Total: g.total})
	}
}

// settleGroups finds each open group's total, least worst case and strategy, and
// with them the guess's worst case.
func (e *evaluation) settleGroups(w *worker) {
	if e.total >= e.ceiling {
		return
	}
	w.eachGroup(e.open, func(w *worker, g *branch) bool {
		before := g.total
		if !g.tight {
			w.solveTight(g, infinite)
		}
		settled := Group{Feedback: g.feedback, State: Complete, Total: g.total, Worst: g.depth}
		if g.tight {
			g.budget = g.depth
			settled.Strategy = w.play(g, w.choose(g), nil)
		}
		if g.tight && !w.stopped.Load() {
			e.journal.Record(e.guess, settled)
		} else {
			e.record(g)
		}
		e.mu.Lock()
		defer e.mu.Unlock()
		e.credit(g, before)
		e.deepest = max(e.deepest, settled.Worst)
		return e.total < infinite
	})
}

// recordSmall settles the groups of one and two.
func (e *evaluation) recordSmall(w *worker) {
	answers := w.root.answers
	distinct := slices.Clone(w.tally(e.guess, answers))
	for i, feedback := range w.feedbacks[:len(answers)] {
		if w.sizes[feedback] == 1 && answers[i] != e.guess {
			e.deepest = max(e.deepest, 1)
		}
		if w.sizes[feedback] == 2 {
			w.sizes[feedback], e.deepest = 0, max(e.deepest, 2)
			e.journal.Record(e.guess, Group{feedback, Complete, 3, 2, []ID{answers[i]}})
		}
	}
	for _, feedback := range distinct {
		w.sizes[feedback] = 0
	}
}
