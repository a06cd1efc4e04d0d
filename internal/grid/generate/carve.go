package generate

import (
	"slices"

	"github.com/deduce/deduce/internal/grid/model"
	"github.com/deduce/deduce/internal/grid/technique"
)

// A block is a solved grid with every clue that is true of it, from which a puzzle is carved.
type block struct {
	base     *model.Puzzle // what always stays
	solution model.Solution
	square   *square        // set if it knows all the clues
	pieces   [][]model.Clue // each stays or goes as a whole
	kept     []int          // pieces, in the order in which to try them
	gone     []int
	scratch  model.Puzzle
}

// add offers a piece, to be tried after those before it.
func (b *block) add(piece ...model.Clue) {
	b.kept, b.pieces = append(b.kept, len(b.pieces)), append(b.pieces, piece)
}

// addByCell offers a clue of one kind for each cell, in random order and by orbits.
func (m *maker) addByCell(b *block, kind model.Kind, values []int) {
	for _, i := range m.rng.Perm(len(m.orbits)) {
		piece := make([]model.Clue, 0, len(m.orbits[i]))
		for _, c := range m.orbits[i] {
			piece = append(piece, model.Clue{Kind: kind, Cells: []model.Cell{b.base.Cell(c)}, Value: values[c]})
		}
		b.add(piece...)
	}
}

// without is the puzzle less kept[from:to]. It lasts until the next call.
func (b *block) without(from, to int) *model.Puzzle {
	p, givens, clues := &b.scratch, b.scratch.Givens[:0], b.scratch.Clues[:0]
	*p = *b.base
	p.Givens, p.Clues = append(givens, b.base.Givens...), append(clues, b.base.Clues...)
	for i, piece := range b.kept {
		if i < from || i >= to {
			for _, c := range b.pieces[piece] {
				p.Add(c)
			}
		}
	}
	return p
}

func (b *block) puzzle() *model.Puzzle { return b.without(0, 0) }

// A verdict says what becomes of the pieces that a puzzle was tried without.
type verdict uint8

const (
	needed verdict = iota
	spared
	enough // they are spared, and no more need be tried
)

func sparedIf(solved bool) verdict {
	if solved {
		return spared
	}
	return needed
}

// pare tries the puzzle without each piece in turn, until only fewest are left. With
// stride, it tries several at once for as long as they can all be spared.
func (m *maker) pare(b *block, fewest int, stride bool, judge func(*model.Puzzle) verdict) {
	step := 1
	if stride {
		step = max(1, len(b.kept)/6)
	}
	for i := 0; i < len(b.kept) && len(b.kept) > fewest && m.going(); {
		to := i + min(step, len(b.kept)-i, len(b.kept)-fewest)
		switch v := judge(b.without(i, to)); {
		case v != needed:
			b.gone = append(b.gone, b.kept[i:to]...)
			if b.kept = slices.Delete(b.kept, i, to); v == enough {
				return
			}
		case step > 1:
			step /= 2
		default:
			i++
		}
	}
}

// rounds is how often an attempt changes the clues of one block.
const rounds = 8

// carve takes clues away while the puzzle stays within the ceiling. If it is then not as
// ordered, a few go back, and others are tried before them.
func (m *maker) carve(b *block) {
	fewest := m.fewest() * len(b.pieces) / b.base.Size()
	for round := 0; round < rounds && m.going(); round++ {
		thorough := m.minimal || m.requires != nil || m.ceiling() > m.start || b.square != nil && m.start > technique.Easy
		// An easy technique may be simpler than some of the cheap steps.
		if (round == 0 || !thorough) && (m.requires == nil || m.requires.Level > technique.Easy) {
			m.pare(b, fewest, round == 0, func(p *model.Puzzle) verdict { return sparedIf(m.quickly(b, p)) })
		}
		if thorough {
			m.pare(b, 0, false, func(p *model.Puzzle) verdict { return m.thoroughly(b, p) })
		}
		if m.finished(b) {
			return
		}
		shuffle(m.rng, b.kept)
		shuffle(m.rng, b.gone)
		stay := max(0, len(b.gone)-2-len(b.kept)/8)
		b.kept, b.gone = append(b.kept, b.gone[stay:]...), b.gone[:stay]
	}
}

func (m *maker) finished(b *block) bool {
	p := b.puzzle()
	if m.minimal {
		if spare, err := m.solver.Redundant(m.ctx, p); !m.ok(err) || len(spare) > 0 {
			return false
		}
	}
	// Most that fall short are easy, and the square says so sooner than the rater.
	if b.square != nil && !m.minimal && m.level > technique.Easy && b.square.solves(p) {
		return false
	}
	return m.offer(p, b.solution)
}

// quickly reports whether the cheap steps solve a puzzle, which proves it unique.
func (m *maker) quickly(b *block, p *model.Puzzle) bool {
	switch m.result.work += 1 + p.Size()/16; {
	case b.square != nil:
		return b.square.solves(p)
	case m.lattice != nil:
		return m.lattice.solves(p, m.start)
	default:
		return m.screen(p, m.start) != 0
	}
}

// thoroughly spares a piece if the puzzle stays unique and within the ceiling, or for a
// minimal one, just unique.
func (m *maker) thoroughly(b *block, p *model.Puzzle) verdict {
	level, unique := m.ceiling(), b.square != nil
	switch {
	case unique && b.square.solves(p):
		if m.requires == nil || m.requires.Level > technique.Easy {
			return spared
		}
	case unique && m.ambiguous(b, p):
		return needed
	case m.minimal:
		return spared
	case !unique && m.requires == nil:
		switch got := m.screen(p, level); {
		case got < level:
			return sparedIf(got != 0)
		case !m.meets(m.grade(p, level, true)):
			return spared
		}
		return enough
	}
	// The dear techniques take too long to ask of every clue that is left.
	g := m.grade(p, level, unique)
	if m.meets(g) && (level >= technique.Hard || m.requires != nil || p.Size() > 100) {
		return enough
	}
	return sparedIf(g.Solved)
}

// ambiguous reports whether a puzzle on which the square has just got stuck has a second solution.
func (m *maker) ambiguous(b *block, p *model.Puzzle) bool {
	const nodes = 400
	found, known := b.square.another(b.solution, nodes)
	if m.result.work += 1 + p.Size()/8; known {
		return found
	}
	m.spend(technique.Hard)
	r, err := m.solver.Solve(m.ctx, p, 2)
	return !m.ok(err) || !r.Unique()
}
