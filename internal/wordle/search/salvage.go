package search

// A salvage is what is known about a lot when answers may be late: the cost of a line, or
// without one a cost that nothing within reach is below.
type salvage struct {
	cost Cost
	line line
}

// settle is weigh for any lot. It looks for a line that is never late, and only if there
// is none for the one that is least so.
func (s *scout) settle(b *lot, ceiling Cost) salvage {
	// Once every answer is late, only the total is left to lower.
	late := int64(0)
	if b.budget < 1 {
		unlimited := *b
		b, late, unlimited.budget = &unlimited, b.weight, len(b.answers)
	}
	if ceiling.Late < late {
		return salvage{cost: ceiling}
	}
	limit := int64(never)
	if ceiling.Late == late {
		limit = ceiling.Total
	}
	if s.checkFamily(b); b.cost < never {
		s.weigh(b, limit)
	}
	if b.line.worst > 0 && b.cost < limit {
		return salvage{Cost{late, b.cost}, b.line}
	}
	if ceiling.Late == late || s.stopped.Load() {
		return salvage{cost: ceiling}
	}
	known := s.salvaged[b.memoKey()]
	if known.line.worst == 0 && known.cost.below(ceiling) {
		known = s.rescue(b, ceiling)
		s.salvaged[b.memoKey()] = known
	}
	return known
}

// rescue tries the shortlist on a lot that cannot be solved in time.
func (s *scout) rescue(b *lot, ceiling Cost) salvage {
	at := s.enter()
	defer s.leave()
	at.shapes, at.outlooks = at.shapes[:0], s.shortlist(b, ceiling, nil, s.pool(), at.outlooks)
	best, valued := salvage{cost: ceiling}, 0
	for _, o := range at.outlooks {
		if !o.bound.below(best.cost) || s.stopped.Load() {
			continue
		}
		if valued >= s.width+2 || s.fuel < 0 && valued > 0 {
			s.cut = true
			break
		}
		below := s.enter()
		if d := s.divide(b, o.guess, below); !at.repeats(&d) {
			if found := s.value(b, &d, o.guess, best.cost); found.line.worst > 0 {
				best = found
			}
			valued++
		}
		s.leave()
	}
	return best
}

// value is attempt for any line. It returns one only if its cost is below the ceiling.
func (s *scout) value(b *lot, d *division, guess ID, ceiling Cost) salvage {
	if ceiling.Late == 0 {
		total, l := s.attempt(b, d, guess, ceiling.Total)
		return salvage{Cost{0, total}, l}
	}
	cost := d.cost
	for i := range d.open {
		g := &d.open[i]
		rest := cost.less(s.planner.least(g))
		found := s.settle(g, ceiling.less(rest))
		if cost, g.line = rest.plus(found.cost), found.line; found.line.worst == 0 || !cost.below(ceiling) {
			return salvage{cost: ceiling}
		}
	}
	if !cost.below(ceiling) {
		return salvage{cost: ceiling}
	}
	return salvage{cost, d.line(guess)}
}

// least is the bound at which divide counts a group.
func (p *Planner) least(g *lot) Cost {
	return (&tallyCell{weight: g.weight, heaviest: p.weights[g.answers[0]]}).least(g.budget)
}
