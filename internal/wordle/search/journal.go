package search

import (
	"context"
	"slices"
	"sync"

	"github.com/deduce/deduce/internal/wordle/rules"
)

// A Journal keeps results outside the Solver, and decides which guesses still matter.
// Its methods are called from many goroutines. What it recalls values the guess in
// hand and never enters the table, so a Solver stays sound whatever a Journal says.
type Journal interface {
	// Ceiling is the total at which a guess stops mattering, or 0 if there is none.
	Ceiling() int
	// Recall returns what is known about a guess's groups. It comes before any Record.
	Recall(guess ID) []Group
	// Record is told what has been learnt about a group of two or more answers.
	Record(guess ID, g Group)
	// Finish is told the outcome for a guess. A Pending value has reached the
	// ceiling, or has needs, or was stopped.
	Finish(v Value, needs []Need)
}

// A Group is what is known about the answers that give a guess one feedback.
type Group struct {
	Feedback rules.Feedback
	State    State
	// Total is exact if the group is Complete, and a lower bound if it is Pending.
	Total int
	// Worst and Strategy are as for a whole position, if the group is Complete.
	// Recall may leave out the strategy.
	Worst    int
	Strategy []ID
}

// A Need is a group that is too large to solve in passing. Once the journal can
// recall its total, or that it reaches the ceiling, the guess can be tried again.
type Need struct {
	Feedback rules.Feedback
	Ceiling  int // 0 for none
}

// An Option is a guess with a lower bound on its total.
type Option struct {
	Guess ID
	Lower int
}

// Options lists the guesses, or all if nil, the most promising first. With distinct
// set, it leaves out those that another is sure to match. It may return none if ctx ends.
func (s *Solver) Options(ctx context.Context, guesses []ID, distinct bool) []Option {
	defer s.watch(ctx)()
	w := s.hire()
	defer s.dismiss(w)
	var options []Option
	for _, o := range w.rootOptions(guesses) {
		if !distinct || o.Score > 1 && (s.dominated == nil || !s.dominated[o.Guess]) {
			options = append(options, Option{o.Guess, scoreBound(len(s.root.answers), int(o.Score))})
		}
	}
	return options
}

// Tour reorders guesses so that any run of them shares as much work as it can.
func (s *Solver) Tour(guesses []ID) []ID {
	options := make([]option, len(guesses))
	for i, g := range guesses {
		options[i].Guess = g
	}
	var c chart
	c.rankLetters(s.lexicon, s.root.answers)
	c.plan(s.lexicon, options, len(options))
	tour := make([]ID, len(c.stops))
	for i, stop := range c.stops {
		tour[i] = stop.option.Guess
	}
	return tour
}

// Evaluate works on the guesses until each is finished or ctx ends. Groups of at
// least large answers become needs. With inOrder set the best-scoring guesses go
// first; otherwise the order is the cheapest.
func (s *Solver) Evaluate(ctx context.Context, guesses []ID, j Journal, large int, inOrder bool) {
	defer s.watch(ctx)()
	w := s.hire()
	defer s.dismiss(w)
	options, first := w.rootOptions(guesses), 0
	if inOrder {
		first = len(options)
	}
	w.eachOption(&s.root, options, first, func(w *worker, o option, a *atlas) {
		e := evaluation{journal: j, guess: o.Guess, ceiling: infinite, large: large}
		if ceiling := j.Ceiling(); ceiling > 0 {
			e.ceiling = ceiling
		}
		if e.total = scoreBound(len(s.root.answers), int(o.Score)); e.total < e.ceiling {
			e.run(w, a)
		}
		j.Finish(e.value(), e.needs)
	})
}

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
	e.recall()
	if e.lostAtOnce {
		e.journal.Record(e.guess, Group{Feedback: e.lost, State: Infeasible})
	}
	var large []*branch
	e.open = slices.DeleteFunc(e.open, func(g *branch) bool {
		if g.total == infinite {
			e.record(g)
		}
		if len(g.answers) >= e.large && !g.exact() {
			large = append(large, g)
		}
		return len(g.answers) >= e.large && !g.exact()
	})

	if e.ceiling < infinite {
		for _, g := range slices.Backward(e.open) {
			if e.total < e.ceiling && !g.exact() {
				e.raise(g, func(g *branch) { w.solveTight(g, allowance(e.ceiling, e.total-g.total)) })
				if g.total == infinite {
					e.record(g)
				}
			}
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
