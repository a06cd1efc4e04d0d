package generate

import (
	"github.com/deduce/deduce/internal/grid/model"
	"github.com/deduce/deduce/internal/grid/technique"
)

// A design is a puzzle whose clues are changed rather than taken away. It always has a solution.
type design interface {
	// puzzle lasts until the next change.
	puzzle() (*model.Puzzle, model.Solution)
	// ease changes the puzzle near an undecided cell.
	ease(cell int)
	// undo takes back the last change.
	undo()
}

// settle changes a design where the steps of a level get stuck, and keeps each change that
// leaves them no more to decide. It returns the level that solves it in the end, or 0.
func (m *maker) settle(d design, level technique.Level, patience int) technique.Level {
	p, _ := d.puzzle()
	if got := m.screen(p, level); got != 0 {
		return got
	}
	open, doubt := m.screener.Doubt(nil)
	var spare []int
	for stalled := 0; stalled < patience && m.going(); stalled++ {
		d.ease(pick(m.rng, open))
		p, _ = d.puzzle()
		if got := m.screen(p, level); got != 0 {
			return got
		}
		var left int
		switch spare, left = m.screener.Doubt(spare[:0]); {
		case left > doubt:
			d.undo()
			continue
		case left < doubt:
			stalled = 0
		}
		open, spare, doubt = spare, open, left
	}
	return 0
}

// reshape makes a design solvable, and then changes it until it is as ordered. It keeps
// each change that leaves it within the ceiling and no easier.
func (m *maker) reshape(d design, harden func(), patience int) {
	start := min(m.ceiling(), technique.Hard)
	if m.requires != nil {
		start = max(technique.Easy, min(m.ceiling()-1, technique.Hard))
	}
	height := m.settle(d, start, patience)
	if height == 0 || height >= m.level && m.offer(d.puzzle()) {
		return
	}
	for tries := 0; tries < 2*patience && m.going(); tries++ {
		harden()
		p, solution := d.puzzle()
		switch level := m.levelOf(p); {
		case level < height:
			d.undo()
		case level >= m.level && m.offer(p, solution):
			return
		default:
			height = level
		}
	}
}

// levelOf gives the level at which a puzzle is solved, or 0 if that is above the ceiling.
func (m *maker) levelOf(p *model.Puzzle) technique.Level {
	if m.requires == nil {
		return m.screen(p, m.ceiling())
	}
	if g := m.grade(p, m.ceiling(), false); g.Solved && g.Hardest != nil {
		return g.Hardest.Level
	}
	return 0
}
