package family

import (
	"context"
	"slices"

	"github.com/deduce/deduce/internal/grid/model"
	"github.com/deduce/deduce/internal/grid/sat"
	"github.com/deduce/deduce/internal/grid/search"
)

// Load sets a board to a valid puzzle.
func Load(ctx context.Context, b *search.Board, p *model.Puzzle) error {
	rules := Rules(p)
	b.Reset(p.Size(), p.MaxValue(), possible(p, rules))
	return encode(ctx, b, p, rules, slices.Repeat([]sat.Lit{sat.True}, len(p.Clues)))
}

// LoadSwitched sets a board to a valid puzzle whose clues bind only when they are
// assumed. It returns the literal to assume for each of AllClues. A negative rule keeps
// off the cells of a dot even while that is switched off.
func LoadSwitched(ctx context.Context, b *search.Board, p *model.Puzzle) ([]sat.Lit, error) {
	bare := *p
	bare.Givens, bare.Candidates = make([]int, p.Size()), nil
	b.Reset(p.Size(), p.MaxValue(), possible(&bare, nil))
	clues := p.AllClues()
	switches := make([]sat.Lit, len(clues))
	for i, c := range clues {
		switches[i] = b.NewLit()
		b.Prefer(switches[i].Not(), 1)
		b.Guard(switches[i])
		switch c.Kind {
		case model.Given:
			b.Add(b.Is(p.Index(c.Cells[0]), c.Value))
		case model.Restriction:
			b.Keep(p.Index(c.Cells[0]), c.Values.Has)
		default:
		}
	}
	return switches, encode(ctx, b, p, Rules(p), switches[len(clues)-len(p.Clues):])
}

// encode adds the rules, each under the switch of its clue.
func encode(ctx context.Context, b *search.Board, p *model.Puzzle, rules []Rule, switches []sat.Lit) error {
	defer b.Guard(sat.True)
	for _, r := range rules {
		if err := ctx.Err(); err != nil {
			return err
		}
		if b.Guard(sat.True); r.Clue != Inherent {
			b.Guard(switches[r.Clue])
		}
		if err := r.encode(b); err != nil {
			return err
		}
	}
	for _, e := range balances(p) {
		off := make([]sat.Lit, len(e.clues))
		for i, clue := range e.clues {
			off[i] = switches[clue].Not()
		}
		b.Guard(b.Any(off...).Not())
		b.Sum(e.terms, e.total)
	}
	return nil
}

// possible returns a quick test that spares the board most of the values that the
// givens rule out.
func possible(p *model.Puzzle, rules []Rule) func(cell, value int) bool {
	if p.Family == model.Slitherlink {
		return func(int, int) bool { return true }
	}
	if p.Family.IsPath() {
		reach := withinReach(p)
		return func(cell, v int) bool {
			if given := p.Givens[cell]; given != 0 || p.Holes != nil && p.Holes[cell] {
				return v == given
			}
			return v > 0 && reach(cell, v)
		}
	}
	sets := make([]model.ValueSet, p.Size())
	for cell, given := range p.Givens {
		switch sets[cell] = model.UpTo(p.MaxValue()); {
		case p.Holes != nil && p.Holes[cell]:
			sets[cell] = model.SetOf(0)
		case given != 0:
			sets[cell] = model.SetOf(given)
		}
		if p.Candidates != nil && p.Candidates[cell] != 0 {
			sets[cell] &= p.Candidates[cell]
		}
	}
	for _, r := range rules {
		if h, ok := r.Constraint.(House); ok {
			var taken model.ValueSet
			for _, cell := range h.scope {
				taken |= model.SetOf(p.Givens[cell])
			}
			for _, cell := range h.scope {
				if p.Givens[cell] == 0 {
					sets[cell] &^= taken
				}
			}
		}
	}
	return func(cell, v int) bool { return sets[cell].Has(v) }
}
