package rule

import (
	"fmt"
	"slices"
	"strings"

	"github.com/deduce/deduce/internal/grid/board"
	"github.com/deduce/deduce/internal/grid/infer"
	"github.com/deduce/deduce/internal/grid/model"
	"github.com/deduce/deduce/internal/grid/step"
)

func cellsOf(c *constraint) []board.Cell {
	cells := make([]board.Cell, len(c.cells))
	for i, cell := range c.cells {
		cells[i] = board.Cell(cell)
	}
	return cells
}

func (w *clues) name(c *constraint) string {
	name := w.b.Puzzle.Describe(w.b.Puzzle.Clues[c.clue])
	switch c.sort {
	case signs:
		return "the sign " + name
	case missingDots:
		return name + " at " + w.b.Names(cellsOf(c))
	default:
		return name
	}
}

func (w *clues) proof(c *constraint) step.Proof {
	if c.form == pairForm {
		return cite(step.Rule{Kind: "pair", Clues: []int{c.clue}, Cells: cellsOf(c)})
	}
	return cite(step.Rule{Kind: "clue", Clues: []int{c.clue}})
}

func (w *clues) detail(c *constraint) step.Detail {
	d := step.Detail{Where: w.name(c), Proof: w.proof(c)}
	for _, cell := range cellsOf(c) {
		d.Marks = append(d.Marks, step.Mark{Candidate: board.Candidate{Cell: cell}, Role: step.Base})
	}
	return d
}

func (w *clues) tell(l infer.Link) step.Detail {
	if l.Rule.Class >= oneInnie {
		return w.tellBalance(l)
	}
	c := &w.list[l.Rule.Site]
	d := w.detail(c)
	if l.Changes == nil {
		d.Text = sentence(d.Where + " cannot be met")
		return d
	}
	s := w.conclude(l)
	switch {
	case l.Rule.Class == outward:
		d.Text = sentence(w.tellOutward(c, s))
	case s.Place != nil && len(c.cells) == 1:
		d.Text = sentence(fmt.Sprintf("%s has one cell, so %s", d.Where, w.result(l)))
	case s.Place != nil:
		d.Text = sentence(fmt.Sprintf("%s has one cell left, and only %s completes it, so %s", d.Where, w.b.Symbol(s.Place[0].Value), w.result(l)))
	default:
		d.Text = sentence(w.reason(c, l.Rule.Class) + ", so " + w.result(l))
	}
	return d
}

// result says what changed: what a cell can be if that is shorter, or else what it cannot.
func (w *clues) result(l infer.Link) string {
	s := w.conclude(l)
	if s.Place != nil {
		return step.Is(s.Place[0].Value, s.Place[0].Cell).Words(w.b.Layout)
	}
	var cells []board.Cell
	var kept []model.ValueSet
	for _, c := range l.Changes {
		if !slices.Contains(cells, board.Cell(c.Word)) {
			cells, kept = append(cells, board.Cell(c.Word)), append(kept, 0)
		}
		kept[slices.Index(cells, board.Cell(c.Word))] = model.ValueSet(c.New)
	}
	var parts []string
	for i, set := range kept {
		if slices.Index(kept, set) < i {
			continue
		}
		var same []board.Cell
		for j, cell := range cells {
			if kept[j] == set {
				same = append(same, cell)
			}
		}
		parts = append(parts, w.b.Names(same)+" can only be "+w.b.Symbols(set, "or"))
	}
	can, cannot := strings.Join(parts, "; "), step.Removals(w.b.Layout, s.Remove)
	if len(can) < len(cannot) {
		return can
	}
	return cannot
}

// reason says what a clue demands of the position.
func (w *clues) reason(c *constraint, class infer.Class) string {
	b, name, cells := w.b, w.name(c), cellsOf(c)
	clue := b.Puzzle.Clues[c.clue]
	switch c.sort {
	case parities:
		return fmt.Sprintf("%s is marked %s", b.Name(cells[0]), clue.Kind)
	case signs:
		return fmt.Sprintf("%s is less than %s; the first is at least %s and the second at most %s", b.Name(cells[0]), b.Name(cells[1]),
			b.Symbol(lowest(w.Words[cells[0]])), b.Symbol(highest(w.Words[cells[1]])))
	case thermometers:
		return name + " rises by at least 1 at each cell"
	case towers:
		return w.towerReason(c, class)
	case dots, missingDots, whispers, palindromes:
		return fmt.Sprintf("%s. %s is %s and %s is %s", w.pairReason(c, clue), b.Name(cells[0]), w.values(cells[0]), b.Name(cells[1]), w.values(cells[1]))
	case sandwiches:
		return fmt.Sprintf("%s needs cells that add up to %d between the %s and the %s. Try each place for those two", name, c.target, b.Symbol(1), b.Symbol(b.Max)) +
			": only some leave a gap that can be filled"
	case arrows:
		return fmt.Sprintf("%s must add up to the number in its circle. Its cells add up to %s", name, w.span(cells[clue.Circle:]))
	case littleKillers:
		return fmt.Sprintf("%s has cells that add up to %s, and must make just %d", name, w.span(cells), c.target)
	default:
	}
	if class == atAGlance {
		return w.combinations(c)
	}
	if ways := w.fillings(c, 4, false); ways != nil {
		return fmt.Sprintf("the candidates of %s fit %s only as %s", b.Names(cells), name, w.ways(ways, ", ", "(", ")"))
	}
	return w.combinations(c) + ". The candidates allow only some orders of those"
}

func (w *clues) values(c board.Cell) string { return w.b.Symbols(model.ValueSet(w.Words[c]), "or") }

func (w *clues) span(cells []board.Cell) string {
	least, most := 0, 0
	for _, c := range cells {
		least, most = least+lowest(w.Words[c]), most+highest(w.Words[c])
	}
	if least == most {
		return fmt.Sprint(least)
	}
	return fmt.Sprintf("at least %d and at most %d", least, most)
}

func (w *clues) pairReason(c *constraint, clue model.Clue) string {
	name, both := w.name(c), w.b.Names(cellsOf(c))
	switch clue.Kind {
	case model.Difference:
		return fmt.Sprintf("%s makes them differ by %d", name, clue.Value)
	case model.Ratio:
		return fmt.Sprintf("%s makes one %d times the other", name, clue.Value)
	case model.XV:
		return fmt.Sprintf("%s makes them add up to %d", name, clue.Value)
	case model.Whisper:
		return fmt.Sprintf("on %s, %s differ by at least %d", name, both, clue.Value)
	case model.Palindrome:
		return fmt.Sprintf("on %s, %s are the same", name, both)
	case model.NonConsecutive:
		return both + " have no mark between them, and so are not consecutive"
	case model.NoXV:
		return both + " have no X or V between them, and so add up to neither 5 nor 10"
	default:
		return fmt.Sprintf("%s have no dot between them, and so neither is %s times the other", both,
			board.Join(bannedRatios(w.b.Puzzle), func(r int) string { return fmt.Sprint(r) }, "or"))
	}
}

func (w *clues) towerReason(c *constraint, class infer.Class) string {
	switch name := w.name(c); {
	case class == atAGlance && c.target == 1:
		return name + " sees one tower, which must be the tallest"
	case class == atAGlance:
		return fmt.Sprintf("%s must see %d towers. A tall tower too near it would hide too many", name, c.target)
	case class == loosely:
		return fmt.Sprintf("%s must see just %d towers. With the heights still open in its line, some would show too many or hide too many", name, c.target)
	default:
		if ways := w.fillings(c, 4, false); ways != nil {
			return fmt.Sprintf("read from %s, the line can only be %s", name, w.ways(ways, " ", "", ""))
		}
		return fmt.Sprintf("%s must see just %d towers. Only some orders of its line show that many", name, c.target)
	}
}

// combinations says which sets of values can fill a constraint.
func (w *clues) combinations(c *constraint) string {
	sets := w.fillings(c, 8, true)
	if sets == nil || c.form > divideForm && c.form != renbanForm || c.weights != nil {
		return w.name(c) + " can be met in only some ways"
	}
	switch c.form {
	case sumForm:
		return w.name(c) + " can only be " + w.ways(sets, "+", "", "")
	case productForm:
		return w.name(c) + " can only be " + w.ways(sets, "x", "", "")
	default:
		return w.name(c) + " can only hold " + w.ways(sets, ",", "{", "}")
	}
}

// fillings lists the ways to fill a constraint, in any order if sets is true, or none if
// there are more than limit or they are too slow to find.
func (w *clues) fillings(c *constraint, limit int, sets bool) (ways [][]int) {
	f := &w.fill
	f.load(c, w.Words)
	f.visit = func() bool {
		way := slices.Clone(f.pick)
		if sets {
			slices.Sort(way)
		}
		if at, found := slices.BinarySearchFunc(ways, way, slices.Compare); !found {
			ways = slices.Insert(ways, at, way)
		}
		return len(ways) > limit
	}
	defer func() { f.visit = nil }()
	if sets && c.form == sumForm && c.distinct && c.weights == nil {
		return w.distinctSets(c, limit)
	}
	if f.search() != impossible {
		return nil
	}
	return ways
}

// distinctSets spares fillings the orders of a long sum: it lists the sets first, and then
// asks for one filling of each.
func (w *clues) distinctSets(c *constraint, limit int) (sets [][]int) {
	f, work := &w.fill, 0
	f.visit = nil
	var extend func(set []int, mask uint64, from, left int) bool
	extend = func(set []int, mask uint64, from, left int) bool {
		need := len(c.cells) - len(set)
		if need == 0 && left == 0 {
			f.reload(w.Words)
			for i := range f.masks {
				f.masks[i] &= mask
			}
			if f.search() != impossible {
				sets = append(sets, slices.Clone(set))
			}
		}
		for v := from; need > 0 && v <= f.top && v*need <= left && left <= need*f.top; v++ {
			if work++; work > mostWork || !extend(append(set, v), mask|1<<v, v+1, left-v) {
				return false
			}
		}
		return len(sets) <= limit
	}
	if !extend(nil, 0, 1, c.target) {
		return nil
	}
	return sets
}

func (w *clues) ways(ways [][]int, separator, before, after string) string {
	return board.Join(ways, func(way []int) string {
		symbols := make([]string, len(way))
		for i, v := range way {
			symbols[i] = w.b.Symbol(v)
		}
		return before + strings.Join(symbols, separator) + after
	}, "or")
}
