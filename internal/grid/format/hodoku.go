package format

import (
	"errors"
	"fmt"
	"strings"

	"github.com/deduce/deduce/internal/grid/model"
	"github.com/deduce/deduce/internal/text"
)

// A HoDoKu library line is ":technique:digits:grid:deleted:eliminations:placements".

func isHoDoKu(s string) bool {
	s = strings.TrimSpace(s)
	return len(s) > 40 && s[0] == ':' && isDigit(s[1]) && strings.Count(s, ":") >= 4
}

func readHoDoKu(s string) (*model.Puzzle, error) {
	fields := strings.Split(s, ":")
	if len(fields) < 5 || fields[0] != "" {
		return nil, errors.New("a HoDoKu line has the form :technique:digits:grid:deleted:eliminations:placements")
	}
	if cells := len([]rune(strings.ReplaceAll(fields[3], "+", ""))); cells != classicSize {
		return nil, errCount(cells, 9, 9)
	}
	p := ClassicPuzzle(new(Classic))
	p.Entries = make([]int, classicSize)
	layer, i := p.Givens, 0
	for _, c := range fields[3] {
		switch {
		case c == '+':
			layer = p.Entries
			continue
		case c >= '1' && c <= '9':
			layer[i] = int(c - '0')
		case c != '.' && c != '0':
			return nil, token{text: string(c)}.unknownAt(p.Cell(i))
		}
		layer, i = p.Givens, i+1
	}
	for deleted := range strings.FieldsSeq(fields[4]) {
		if len(deleted) != 3 || !only(deleted, digits[1:]) {
			return nil, fmt.Errorf("the deleted candidate %s is not a digit, a row and a column", text.Quote(deleted))
		}
		if p.Marks == nil {
			p.Marks = openCandidates(p)
		}
		p.Marks[p.Index(model.Cell{Row: base36(deleted[1]) - 1, Col: base36(deleted[2]) - 1})] &^= model.SetOf(base36(deleted[0]))
	}
	adoptWork(p)
	return p, nil
}

// openCandidates lists for each unfilled cell of a Sudoku the values that its row,
// column and region lack.
func openCandidates(p *model.Puzzle) []model.ValueSet {
	n := p.Rows
	rows, cols, regions := make([]model.ValueSet, n), make([]model.ValueSet, n), make([]model.ValueSet, n)
	filled := func(i int) int {
		if p.Entries != nil && p.Entries[i] != 0 {
			return p.Entries[i]
		}
		return p.Givens[i]
	}
	for i, region := range p.Regions {
		value := model.SetOf(filled(i))
		rows[i/n], cols[i%n], regions[region] = rows[i/n]|value, cols[i%n]|value, regions[region]|value
	}
	sets := make([]model.ValueSet, n*n)
	for i, region := range p.Regions {
		if filled(i) == 0 {
			sets[i] = model.UpTo(n) &^ (rows[i/n] | cols[i%n] | regions[region])
		}
	}
	return sets
}

// adoptWork makes the entries and marks the puzzle, in a position saved with no givens.
func adoptWork(p *model.Puzzle) {
	for _, given := range p.Givens {
		if given != 0 {
			return
		}
	}
	p.Givens, p.Entries, p.Candidates, p.Marks = p.Entries, nil, p.Marks, nil
}
