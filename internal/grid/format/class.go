package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/deduce/deduce/internal/grid/model"
	"github.com/deduce/deduce/internal/text"
)

// A class file is "Sudoku::" or the like, and then a payload whose length gives the size.

func isClass(s string) bool {
	name, _, found := strings.Cut(strings.TrimSpace(s), "::")
	return found && name != "" && !strings.ContainsFunc(strings.TrimSpace(name), func(r rune) bool { return r > 'z' || !isLetter(byte(r)) })
}

func readClass(r *Reader, first line) (*model.Puzzle, error) {
	name, rest, _ := strings.Cut(first.text, "::")
	name = strings.TrimSpace(name)
	payload, size := words(rest, first.number), 0
	// More cells than any row has cannot be the start of a larger grid.
	if len(characters(payload)) > 3*model.MaxSquare/2 && len(payload) != model.MaxSquare && len(payload) != 36 {
		if p, err := classPuzzle(name, payload); err == nil {
			return p, nil
		}
	}
	for {
		l, ok := r.peek(0)
		if !ok && r.broken() {
			return nil, r.ending()
		}
		if !ok || isClass(l.text) || isCSPRules(l.text) || isOwn(l.text) || r.options.Typed && l.blank() && len(payload) > 0 && r.Buffered() == 0 {
			return classPuzzle(name, payload)
		}
		r.next()
		if size += len(l.text); size > MaxText {
			r.abandoned = true
			return nil, errTooLong()
		}
		if !isRemark(l.text) {
			payload = append(payload, words(l.text, l.number)...)
		}
	}
}

// isRemark reports whether a line is a comment, in a format where no row starts as one.
func isRemark(s string) bool {
	s = strings.TrimSpace(s)
	return s == "" || s[0] == '#' || s[0] == ';'
}

func classPuzzle(name string, payload []token) (*model.Puzzle, error) {
	if len(payload) == 0 {
		return nil, fmt.Errorf("nothing follows %s", text.Quote(name+"::"))
	}
	switch strings.ToLower(name) {
	case "sudoku":
		return classSquare(model.Sudoku, payload)
	case "latinsquare":
		return classSquare(model.Latin, payload)
	case "pandiagonallatinsquare":
		return classSquare(model.Pandiagonal, payload)
	case "futoshiki":
		return classFutoshiki(characters(payload))
	case "kenken":
		return classCages(model.KenKen, characters(payload))
	case "killersudoku":
		return classCages(model.Killer, characters(payload))
	}
	return nil, fmt.Errorf("the class %s is not supported: use Sudoku, LatinSquare, PandiagonalLatinSquare, Futoshiki, Kenken or KillerSudoku", text.Quote(name))
}

func classSquare(family model.Family, cells []token) (*model.Puzzle, error) {
	if slices.ContainsFunc(cells, func(t token) bool { return len(t.text) > 2 }) {
		cells = characters(cells)
	}
	p, err := newSquare(family, len(cells))
	if err != nil {
		return nil, err
	}
	return p, classGivens(p, cells)
}

func classGivens(p *model.Puzzle, cells []token) error {
	for i, t := range cells {
		value, ok := number(t.text)
		if len(t.text) == 1 && isLetter(t.text[0]) {
			value, ok = base36(t.text[0]), true
			p.Symbols = fromOne[:min(p.Rows, len(fromOne))]
		}
		if !ok && t.text != "." || value > p.Rows {
			return t.unknownAt(p.Cell(i))
		}
		p.Givens[i] = value
	}
	if len(p.Symbols) != p.Rows {
		p.Symbols = ""
	}
	return nil
}

func classFutoshiki(chars []token) (*model.Puzzle, error) {
	n := 1
	for 3*n*n+n < len(chars) {
		n++
	}
	p, err := model.New(model.Futoshiki, n, n)
	if err != nil {
		return nil, err
	}
	if want := 3*n*n - 2*n; len(chars) != want {
		return nil, fmt.Errorf("%d cells and signs, but a %dx%[2]d Futoshiki has %d", len(chars), n, want)
	}
	for i, t := range chars[n*n:] {
		pair := border(n, i)
		switch t.text {
		case "-":
			continue
		case ">":
			slices.Reverse(pair)
		case "<":
		default:
			return nil, t.errorf("between %s and %s: unknown sign %s", pair[0], pair[1], text.Quote(t.text))
		}
		p.Add(model.Clue{Kind: model.Less, Cells: pair})
	}
	return p, classGivens(p, chars[:n*n])
}

// border returns the cells on either side of the i-th inner border of a square: first
// those within each row, then those within each column.
func border(n, i int) []model.Cell {
	along, place := i/(n-1), i%(n-1)
	if along < n {
		return []model.Cell{{Row: along, Col: place}, {Row: along, Col: place + 1}}
	}
	return []model.Cell{{Row: place, Col: along - n}, {Row: place + 1, Col: along - n}}
}

func classCages(family model.Family, chars []token) (*model.Puzzle, error) {
	colon := slices.IndexFunc(chars, func(t token) bool { return t.text == ":" })
	if colon < 0 {
		return nil, errors.New(`no ":" between the cages' labels and their totals`)
	}
	p, err := newSquare(family, colon)
	if err != nil {
		return nil, err
	}
	all := make([]string, len(chars))
	for i, t := range chars {
		all[i] = t.text
	}
	order, cells := groupCells(p, all[:colon])
	t := totals{p: p, cells: cells, chars: chars[colon+1:], done: map[string]bool{}, order: order}
	t.split(0)
	switch {
	case t.steps > maxSplitSteps, len(t.readings) > 1:
		return nil, chars[colon].errorf("the totals can be read in more than one way; label the cages with letters")
	case len(t.readings) == 0:
		return nil, t.fault
	}
	p.Clues = t.readings[0]
	return p, nil
}

// totals splits the list of labels and totals. A label may be a digit, so where a number
// ends is settled by trying each place.
type totals struct {
	p     *model.Puzzle
	order []string
	cells map[string][]model.Cell
	chars []token

	done     map[string]bool
	clues    []model.Clue
	readings [][]model.Clue
	steps    int
	fault    error // of the attempt that got furthest
	furthest int
}

const maxSplitSteps = 100_000

func (t *totals) fail(place int, format string, args ...any) {
	if place >= t.furthest && len(t.chars) > 0 {
		t.furthest, t.fault = place, t.chars[min(place, len(t.chars)-1)].errorf(format, args...)
	} else if t.fault == nil {
		t.fault = fmt.Errorf(format, args...)
	}
}

func (t *totals) split(i int) {
	if t.steps++; t.steps > maxSplitSteps || len(t.readings) > 1 {
		return
	}
	if i == len(t.chars) {
		if k := slices.IndexFunc(t.order, func(label string) bool { return !t.done[label] }); k >= 0 {
			t.fail(i, "the cage %s has no total", text.Quote(t.order[k]))
		} else {
			t.readings = append(t.readings, slices.Clone(t.clues))
		}
		return
	}
	label, kind := t.chars[i].text, model.Cage
	if t.cells[label] == nil || t.done[label] {
		t.fail(i, "%s is not the label of a cage that still needs a total", text.Quote(label))
		return
	}
	if i++; t.p.Family == model.KenKen && i < len(t.chars) {
		var ok bool
		if kind, ok = operatorKind(t.chars[i].text); !ok {
			t.fail(i, "the cage %s has the unknown operator %s", text.Quote(label), text.Quote(t.chars[i].text))
			return
		}
		i++
	}
	t.done[label] = true
	t.tryNumbers(i, model.Clue{Kind: kind, Cells: t.cells[label]}, label)
	t.done[label] = false
}

// tryNumbers goes on from each place where the cage's total could end. A total that no
// cage of its size can have is kept only if there is no other reading of its digits.
func (t *totals) tryNumbers(i int, cage model.Clue, label string) {
	const longest = 18
	end := i
	for end < len(t.chars) && only(t.chars[end].text, digits) {
		end++
	}
	if end == i {
		t.fail(i, "the cage %s has no total", text.Quote(label))
	}
	divisible := end > i && slices.ContainsFunc(t.chars[i+1:end], func(c token) bool { return t.cells[c.text] != nil })
	for k := i; k < min(end, i+longest); k++ {
		cage.Value = 10*cage.Value + int(t.chars[k].text[0]-'0')
		size := len(cage.Cells)
		least, most := size*(size+1)/2, size*(2*t.p.Rows-size+1)/2
		if cage.Kind == model.Cage && divisible && (cage.Value < least || cage.Value > most) {
			t.fail(k, "no total for the cage %s suits its size", text.Quote(label))
			continue
		}
		t.clues = append(t.clues, cage)
		t.split(k + 1)
		t.clues = t.clues[:len(t.clues)-1]
	}
}
