package solve

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/deduce/deduce/internal/grid/family"
	"github.com/deduce/deduce/internal/grid/model"
	"github.com/deduce/deduce/internal/grid/sat"
	"github.com/deduce/deduce/internal/text"
)

// A Reason says why a puzzle has no solution.
type Reason struct {
	Text  string       // one sentence, with no capital and no full stop
	Clues []model.Clue // cannot hold together
	// Suspects are the clues whose removal, alone, leaves a puzzle with a solution.
	Suspects []model.Clue
	// Partial says that the effort ran out: Clues may hold more than it needs, and
	// Suspects may lack some.
	Partial bool
}

// A puzzle with clues taken out can be far harder than the whole one, so the work on a
// reason is limited: for each question put to the search, and for each stage.
const (
	questionEffort = 3_000_000
	stageEffort    = 20_000_000
)

// Why explains a puzzle that has no solution.
func (s *Solver) Why(ctx context.Context, p *model.Puzzle) (Reason, error) {
	if r, err := s.Solve(ctx, p, 1); err != nil {
		return Reason{}, err
	} else if r.Count > 0 {
		return Reason{}, ErrSolvable
	}
	flaw, plain := family.Clash(p)
	if !plain {
		flaw, plain = family.Miscount(p)
	}
	q := inquiry{Solver: s, p: p, clues: p.AllClues(), reason: Reason{Text: flaw.Text, Clues: flaw.Clues}}
	if plain && len(flaw.Clues) == 0 {
		return q.reason, nil
	}
	err := q.run(ctx, plain)
	if q.reason.Partial = q.reason.Partial || err != nil; !plain {
		q.reason.Text = conflictText(p, q.reason.Clues)
	}
	return q.reason, err
}

// An inquiry looks for the clues that are to blame. It names them by their index.
type inquiry struct {
	*Solver
	p        *model.Puzzle
	clues    []model.Clue
	switches []sat.Lit
	left     int64 // the work that this stage may still do
	reason   Reason
}

func (q *inquiry) run(ctx context.Context, plain bool) (err error) {
	if !plain {
		q.reason.Clues = q.clues
	}
	if q.switches, err = family.LoadSwitched(ctx, &q.board, q.p); err != nil {
		return err
	}
	if !plain {
		q.left = stageEffort
		core, err := q.shrink(ctx)
		q.reason.Clues = q.pick(func(i int) bool { return slices.Contains(core, q.switches[i]) })
		if err != nil {
			return err
		}
	}
	q.left = stageEffort
	return q.findSuspects(ctx)
}

func (q *inquiry) pick(wanted func(i int) bool) (clues []model.Clue) {
	for i, c := range q.clues {
		if wanted(i) {
			clues = append(clues, c)
		}
	}
	return clues
}

// A verdict is the answer to whether some clues can hold together.
type verdict int

const (
	unknown verdict = iota
	consistent
	conflicting
)

// ask searches the board under these switches, with limited effort.
func (q *inquiry) ask(ctx context.Context, effort int64, switches []sat.Lit) (verdict, error) {
	start := q.board.Work
	q.board.Allow(min(effort, q.left))
	ok, err := q.board.Solve(ctx, switches...)
	switch q.left -= q.board.Work - start; {
	case errors.Is(err, sat.ErrBudget):
		q.reason.Partial = true
		return unknown, nil
	case err != nil:
		return unknown, err
	case ok:
		return consistent, nil
	default:
		return conflicting, nil
	}
}

// shrink returns switches that conflict, and of which none can be spared. It tries
// without each in turn, and then keeps only those that the refutation used.
func (q *inquiry) shrink(ctx context.Context) ([]sat.Lit, error) {
	if v, err := q.ask(ctx, stageEffort, q.switches); v != conflicting {
		return q.switches, err
	}
	var needed []sat.Lit
	untried := q.board.Core()
	for len(untried) > 0 {
		l, rest := untried[0], untried[1:]
		v, err := q.ask(ctx, questionEffort, slices.Concat(needed, rest))
		if err != nil {
			return append(needed, untried...), err
		}
		if untried = rest; v == conflicting {
			used := q.board.Core()
			untried = slices.DeleteFunc(rest, func(l sat.Lit) bool { return !slices.Contains(used, l) })
		} else {
			needed = append(needed, l)
		}
	}
	return needed, nil
}

// findSuspects tries the puzzle without each clue. Only a clue that is in every
// conflict can be a suspect, or else a dot, whose removal changes a negative rule.
func (q *inquiry) findSuspects(ctx context.Context) (err error) {
	open, guilty := make([]bool, len(q.clues)), make([]bool, len(q.clues))
	defer func() { q.reason.Suspects = q.pick(func(i int) bool { return guilty[i] }) }()
	for i, c := range q.clues {
		open[i] = slices.ContainsFunc(q.reason.Clues, c.Equal)
	}
	shields := shielding(q.p, q.clues)
	for i := range q.clues {
		if !open[i] || shields[i] {
			continue
		}
		v, err := q.ask(ctx, questionEffort, slices.Concat(q.switches[:i], q.switches[i+1:]))
		if err != nil {
			return err
		}
		if guilty[i] = v == consistent; v == conflicting {
			keepCore(open, q.switches, q.board.Core())
		}
	}
	for i, c := range q.clues {
		if !shields[i] {
			continue
		}
		if err := family.Load(ctx, &q.board, q.p.Without(c)); err != nil {
			return err
		}
		v, err := q.ask(ctx, questionEffort, nil)
		if guilty[i] = v == consistent; err != nil {
			return err
		}
	}
	return nil
}

// keepCore closes every clue whose switch is not in the core.
func keepCore(open []bool, switches, core []sat.Lit) {
	slices.Sort(core)
	for i, l := range switches {
		if _, used := slices.BinarySearch(core, l); !used {
			open[i] = false
		}
	}
}

// shielding marks the clues that cannot be removed by turning off their switch.
func shielding(p *model.Puzzle, clues []model.Clue) []bool {
	byKind := map[model.Kind]bool{}
	for _, kind := range model.Kinds() {
		byKind[kind] = family.Shields(p, kind)
	}
	shields := make([]bool, len(clues))
	for i, c := range clues {
		shields[i] = byKind[c.Kind]
	}
	return shields
}

func conflictText(p *model.Puzzle, clues []model.Clue) string {
	const few = 24
	names := make([]string, len(clues))
	for i, c := range clues {
		names[i] = p.Describe(c)
	}
	switch last := len(names) - 1; {
	case last < 0:
		return "the layout has no solution, whatever the clues"
	case last == 0:
		return names[0] + " cannot hold"
	case last <= few:
		return strings.Join(names[:last], ", ") + " and " + names[last] + " cannot hold together"
	default:
		return text.Some(names, few) + " cannot hold together"
	}
}
