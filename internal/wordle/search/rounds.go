package search

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/deduce/deduce/internal/wordle/rules"
)

// A Plan is a strategy for the root.
type Plan struct {
	Guess ID
	Cost
	Worst int
	// Proven is set if no strategy that starts with the guess costs less.
	Proven bool

	line line
}

// Strategy lists the plan's guesses as Solver.Strategy does. Of two answers, the heavier
// is guessed first.
func (p *Plan) Strategy() []ID { return p.line.appendTo(nil) }

func (s salvage) plan(proven bool) Plan {
	return Plan{Guess: s.line.guess, Cost: s.cost, Worst: int(s.line.worst), Proven: proven, line: s.line}
}

// A Request asks for good plans.
type Request struct {
	// Guesses are those to choose from, or nil for all.
	Guesses []ID
	// Top is how many plans are wanted, each with another first guess.
	Top int
	// Also are guesses that get a plan however they rank.
	Also []ID
	// Familiar, if set, breaks ties between first guesses: the higher wins.
	Familiar func(ID) float64
	Order    Order
	Schedule
}

// An Outcome answers a Request.
type Outcome struct {
	// Plans come best first.
	Plans []Plan
	Also  []Plan
	// Proven is set if no other guess has a better plan than these.
	Proven bool
	// Stopped is set if the context ended first. The plans are whole even so, but may be fewer.
	Stopped bool
}

// An entrant is a first guess, with the best that is known for each of its groups.
type entrant struct {
	guess ID
	division
	parts []part
}

type part struct {
	salvage
	proven bool
}

// A contest is a Request being answered. Each of its jobs plans one group of one entrant
// from nothing, so the outcome does not depend on the threads.
type contest struct {
	*Planner
	Request
	host     *worker
	progress Progress
	spent    int64 // fuel
}

// Plan finds good strategies, or the best ones if the schedule allows a proof.
func (p *Planner) Plan(ctx context.Context, r Request) Outcome {
	defer p.solver.watch(ctx)()
	c := contest{Planner: p, Request: r, host: p.solver.hire()}
	defer p.solver.dismiss(c.host)
	if out, proven := c.prove(); proven {
		return out
	}
	for _, round := range r.rounds {
		c.progress.Of += (min(max(round.keep, r.Top), cmp.Or(len(r.Guesses), len(p.solver.lexicon.Words))) + len(r.Also)) * len(p.root.answers)
	}
	c.progress.InWork, c.progress.Best.Guess = true, Any

	field, others := c.qualify(), c.enter(r.Also)
	c.run(others, r.rounds[0])
	for _, round := range r.rounds[1:] {
		if r.enough > 0 && c.spent > r.enough {
			break
		}
		field = field[:min(len(field), max(round.keep, r.Top))]
		c.run(slices.Concat(field, others), round)
		field = c.standings(field)
	}
	plans := c.plans(field)
	out := Outcome{Plans: plans[:min(len(plans), r.Top)], Also: c.plans(others), Stopped: ctx.Err() != nil}
	out.Proven = len(r.Guesses) > 0 && len(plans) == len(r.Guesses) && !slices.ContainsFunc(plans, func(p Plan) bool { return !p.Proven })
	return out
}

// qualify runs the first round, on further batches of guesses while all are late.
func (c *contest) qualify() []*entrant {
	first := c.rounds[0]
	s, batch := c.begin(c.host, reach{order: c.Order}), max(first.keep, c.Top)
	pool := 16 * batch * c.batches
	if s.mode != rules.Normal {
		pool *= 32 // a guess that traps little may split poorly
	}
	options := c.options(s, anyCost(), s.threats(&c.root, nil), pool)
	if len(options) < batch {
		options = append(options, c.options(s, anyCost(), nil, pool)...)
	}
	var field []*entrant
	for range c.batches {
		before := len(field)
		for ; len(field) < before+batch && len(options) > 0; options = options[1:] {
			if guess := options[0].guess; !slices.ContainsFunc(field, func(e *entrant) bool { return e.guess == guess }) {
				field = append(field, c.enter([]ID{guess})...)
			}
		}
		c.run(field[before:], first)
		// If no guess comes close, more will not help.
		const near = 10000
		if field = c.standings(field); len(field) == 0 || c.plans(field)[0].Late == 0 || c.plans(field)[0].Late > c.root.weight/near {
			break
		}
		c.progress.Of += batch * len(c.root.answers)
	}
	return field
}

// options assesses and sorts the first guesses: those asked for, or a shortlist. Of those that
// are alike it keeps the one that would win the tie, and all that can be the answer.
func (c *contest) options(s *scout, ceiling Cost, threats []threat, pool int) []outlook {
	var all, options []outlook
	for _, g := range c.Guesses {
		all = append(all, s.assess(&c.root, g))
	}
	if c.Guesses == nil {
		all = s.shortlist(&c.root, ceiling, threats, pool, nil)
	}
	at, indexes := new(camp), map[key]int{}
	for _, o := range all {
		shape := keyOf(uint64(o.guess))
		if !c.canWin(o.guess) && c.Guesses == nil {
			shape = s.divide(&c.root, o.guess, at).shape
		}
		if i, seen := indexes[shape]; !seen {
			indexes[shape], options = len(options), append(options, o)
		} else if c.compareGuesses(o.guess, options[i].guess) < 0 {
			options[i] = o
		}
	}
	slices.SortFunc(options, func(a, b outlook) int { return cmp.Or(compareOutlooks(a, b), cmp.Compare(a.guess, b.guess)) })
	return options
}

func (c *contest) canWin(guess ID) bool { return int(guess) < len(c.root.answers) }

// compareGuesses prefers a guess that can be the answer, then the familiar, then the alphabet.
func (c *contest) compareGuesses(a, b ID) int {
	if c.Familiar != nil && c.canWin(a) == c.canWin(b) {
		return cmp.Or(cmp.Compare(c.Familiar(b), c.Familiar(a)), cmp.Compare(a, b))
	}
	return cmp.Compare(a, b)
}

func (c *contest) comparePlans(a, b Plan) int {
	return cmp.Or(a.Compare(b.Cost), a.Worst-b.Worst, c.compareGuesses(a.Guess, b.Guess))
}

func (c *contest) enter(guesses []ID) []*entrant {
	entrants := make([]*entrant, len(guesses))
	for i, g := range guesses {
		e := &entrant{guess: g, division: c.resume(c.host).divide(&c.root, g, new(camp))}
		entrants[i], e.parts = e, make([]part, len(e.open))
	}
	return entrants
}

// run tries to improve every group of the entrants.
func (c *contest) run(entrants []*entrant, r round) {
	type job struct {
		*entrant
		group int
	}
	var jobs []job
	for _, e := range entrants {
		for i := range e.open {
			jobs = append(jobs, job{e, i})
		}
	}
	var mu sync.Mutex
	c.host.each(len(jobs), func(w *worker, i int) bool {
		g, known := jobs[i].open[jobs[i].group], &jobs[i].parts[jobs[i].group]
		var spent int64
		if fuel := r.fuel * int64(len(g.answers)+smallGroup); !known.proven {
			s, limit := c.begin(w, reach{r.width, r.patience, fuel, c.Order}), anyCost()
			if known.line.worst > 0 {
				limit = known.cost
			}
			if found := s.settle(&g, limit); w.stopped.Load() {
				return false
			} else if found.line.worst > 0 && found.cost.below(limit) {
				known.salvage = found
			}
			known.proven, spent = !s.cut, fuel-s.fuel
		}
		mu.Lock()
		defer mu.Unlock()
		c.spent += spent
		c.progress.Done = min(c.progress.Done+len(g.answers), c.progress.Of)
		w.report(c.progress)
		return true
	})
}

// plan adds up an entrant's groups, if each has a line.
func (c *contest) plan(e *entrant) (Plan, bool) {
	d, proven := e.division, true
	d.open = slices.Clone(d.open)
	for i, known := range e.parts {
		if known.line.worst == 0 {
			return Plan{}, false
		}
		d.cost, d.open[i].line = d.cost.less(c.least(&d.open[i])).plus(known.cost), known.line
		proven = proven && known.proven
	}
	return salvage{d.cost, d.line(e.guess)}.plan(proven), true
}

func (c *contest) plans(entrants []*entrant) (plans []Plan) {
	for _, e := range entrants {
		if p, whole := c.plan(e); whole {
			plans = append(plans, p)
		}
	}
	return plans
}

// standings sorts the entrants that have a plan.
func (c *contest) standings(entrants []*entrant) []*entrant {
	plans := c.plans(entrants)
	slices.SortFunc(plans, c.comparePlans)
	sorted := make([]*entrant, len(plans))
	for i, p := range plans {
		sorted[i] = entrants[slices.IndexFunc(entrants, func(e *entrant) bool { return e.guess == p.Guess })]
	}
	if len(plans) > 0 {
		c.progress.Best.Guess, c.progress.Mean = plans[0].Guess, float64(plans[0].Total)/float64(c.root.weight)
	}
	return sorted
}
