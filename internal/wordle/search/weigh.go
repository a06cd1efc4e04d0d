package search

import (
	"slices"

	"github.com/deduce/deduce/internal/wordle/rules"
)

// weigh finds the cheapest line within reach that solves a lot of three or more in time,
// if that is below the ceiling, and otherwise raises the lot's bound to the ceiling. If the
// search is stopped, what it leaves means nothing.
func (s *scout) weigh(b *lot, ceiling int64) {
	// Step 1: the memo, then the lot's own answers and a scan.
	if s.recall(b); b.settles(ceiling) {
		return
	}
	if len(b.answers) <= ownUpTo || b.budget <= 2 || ceiling < never {
		if s.peek(b, ceiling); b.settles(ceiling) {
			return
		}
	}
	s.work.Branches++
	at, outer := s.enter(), b.view
	defer s.leave()
	at.shapes, at.threats = at.shapes[:0], s.threats(b, at.threats)
	if slices.ContainsFunc(at.threats, func(t threat) bool { return !s.solvable(t, b.budget) }) {
		b.cost = never
		s.note(b)
		return
	}

	// Step 2: on a small lot, the guess that the scan found sets a ceiling for the others.
	best, found := ceiling, line{}
	offer := func(guess ID) (cost int64, fresh bool) {
		below := s.enter()
		defer s.leave()
		d := s.divide(b, guess, below)
		if at.repeats(&d) {
			return 0, false
		}
		cost, l := s.attempt(b, &d, guess, best)
		if cost < best {
			best, found = cost, l
		}
		return cost, true
	}
	if len(b.answers) <= ownUpTo && b.hint != Any && s.averts(b, at.threats, b.hint) {
		offer(b.hint)
	}

	// Step 3: the shortlist, until the bound is met or the reach ends.
	if best > b.cost {
		at.outlooks = s.shortlist(b, Cost{0, best}, at.threats, s.pool(), at.outlooks)
		f := s.push()
		tries := s.width + 2
		if len(at.threats) > 0 {
			tries += 8 * s.patience // many may be late, and each is slow to refute
		}
		s.narrowFor(len(b.answers)*min(len(at.outlooks), tries), &b.branch, f)
		valued, late := 0, 0
		for _, o := range at.outlooks {
			if best <= b.cost || s.stopped.Load() {
				break
			}
			if o.bound.Total >= best {
				continue
			}
			if valued >= s.width || late >= s.patience || s.fuel < 0 && valued+late > 0 {
				s.cut = true
				break
			}
			if cost, fresh := offer(o.guess); cost == never {
				late++
			} else if fresh {
				valued++
			}
		}
		s.pop()
	}
	b.view, b.cost, b.line = outer, best, found
	s.note(b)
}

// pool is how many guesses to assess.
func (r reach) pool() int {
	if r.fuel < 0 {
		return min(4*r.width+r.patience, 16)
	}
	return 4*r.width + r.patience
}

// attempt values a guess, for lines that are never late. It returns a line if the cost is
// below the ceiling. Each step costs more than the one before, and is left as soon as the
// bound reaches the ceiling.
func (s *scout) attempt(b *lot, d *division, guess ID, ceiling int64) (int64, line) {
	// With two guesses left, a group is lost if it has more answers than any guess has groups.
	if d.cost.Late > 0 || b.budget == 3 && len(d.open) > 0 && b.groups > 0 && len(d.open[0].answers) > int(b.groups) {
		return never, line{}
	}
	total := d.cost.Total
	raise := func(g *lot, sharpen func(g *lot, ceiling int64)) {
		if before := g.cost; total < ceiling && g.line.worst == 0 {
			if sharpen(g, leave(ceiling, total-before)); g.cost == never {
				total = never
			} else {
				total += g.cost - before
			}
		}
	}
	step := func(sharpen func(*lot, int64)) {
		for i := range d.open {
			raise(&d.open[i], sharpen)
		}
	}
	step(func(g *lot, _ int64) { s.recall(g) })
	step(func(g *lot, _ int64) { s.checkFamily(g) })
	if ceiling == never {
		// Only a loss can end the attempt, and the largest group is the likeliest.
		step(s.weigh)
	} else if s.uses(useLookahead) {
		step(s.peek)
	}
	// The smallest goes first, which leaves the largest the lowest ceiling.
	for i := range slices.Backward(d.open) {
		raise(&d.open[i], s.weigh)
	}
	if total >= ceiling {
		return total, line{}
	}
	return total, d.line(guess)
}

// line joins the lines of the groups.
func (d *division) line(guess ID) line {
	l := line{guess: guess, worst: d.worst, next: make([]line, len(d.open))}
	for i := range d.open {
		g := &d.open[i]
		l.next[i], l.worst = g.line, max(l.worst, 1+g.line.worst)
		l.next[i].feedback = g.feedback
	}
	return l
}

// checkFamily asks the unweighted search whether the lot's largest family can be solved in
// time, which in the hard modes a cover does not tell. With five guesses left or more, that
// is seldom in doubt and slow to settle.
func (s *scout) checkFamily(b *lot) {
	if s.mode != rules.Normal && b.budget > 2 && b.budget <= 4 && !b.peeked {
		if s.tryFamily(&b.branch); b.total == infinite {
			b.cost = never
			s.note(b)
		}
	}
}

// peek bounds a lot by looking one guess ahead, which settles most small ones.
func (s *scout) peek(b *lot, ceiling int64) {
	if b.peeked || b.settles(ceiling) {
		return
	}
	defer s.note(b)
	if b.budget <= 2 {
		s.finish(b, ceiling)
		return
	}
	// No guess but an answer costs less than 2W.
	n, own := len(b.answers), outlook{guess: Any, bound: anyCost()}
	for _, a := range b.answers[:min(n, ownUpTo)] {
		if 2*b.weight-s.weights[a] >= own.bound.Total {
			break
		}
		if o := s.assess(b, a); o.bound.Total < own.bound.Total || o.bound.Total == own.bound.Total && o.largest < own.largest {
			own = o
		}
	}
	least, bonus := 2*b.weight, int64(0)
	if n > ownUpTo {
		bonus = s.weights[b.answers[ownUpTo]]
	}
	b.hint = Any
	if own.bound.Total > least-bonus {
		if least-bonus >= ceiling {
			b.cost = max(b.cost, least-bonus)
			return
		}
		least += s.leastLoss(b)
	}
	b.peeked, b.cost = true, max(b.cost, min(own.bound.Total, least-bonus))
	switch {
	case !s.uses(useShortcuts):
	case own.bound.Total == b.cost && own.largest <= 2:
		b.line = line{guess: own.guess, worst: 1 + own.largest}
	case own.bound.Total == b.cost:
		b.hint = own.guess
	case int(b.groups) == n && b.cost == 2*b.weight:
		b.line = line{guess: b.hint, worst: 2}
	}
}

// finish settles a lot that has at most two guesses left: only a full split will do.
func (s *scout) finish(b *lot, ceiling int64) {
	n := len(b.answers)
	if b.budget < 2 {
		b.cost = never
		return
	}
	for _, a := range b.answers {
		s.fuel -= scalarCost * int64(min(n, shortcutsUpTo))
		if (n <= shortcutsUpTo || s.countGroups(a, b.answers[:shortcutsUpTo]) == shortcutsUpTo) && s.countGroups(a, b.answers) == n {
			b.cost, b.line = 2*b.weight-s.weights[a], line{guess: a, worst: 2}
			return
		}
	}
	if b.cost = 2 * b.weight; b.cost < ceiling {
		s.scan(b, b.answers, s.legalIn(&b.branch))
		if o, found := s.scanner.Next(n); found {
			b.line = line{guess: o.Guess, worst: 2}
		} else {
			b.cost = never
		}
	}
}
