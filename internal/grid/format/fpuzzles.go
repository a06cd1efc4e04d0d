package format

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/deduce/deduce/internal/grid/model"
	"github.com/deduce/deduce/internal/text"
)

// An f-puzzles or SudokuPad link holds compressed JSON, which is also read bare.

func cutFPuzzles(s string) (rest, site string) {
	if rest, found := cutLink(s, "f-puzzles.com/"); found && strings.Contains(linkWord(rest), "=") {
		return rest, "f-puzzles"
	}
	rest, found := cutLink(s, "sudokupad.app/", "crackingthecryptic.com/sudoku/", "cracking-the-cryptic.web.app/sudoku/")
	if found && linkWord(rest) != "" {
		return rest, "SudokuPad"
	}
	// The JSON's opening makes all compressed data start alike.
	if s = strings.TrimSpace(s); strings.HasPrefix(s, "fpuzN4Ig") || strings.HasPrefix(s, "fpuzzlesN4Ig") {
		return s, "SudokuPad"
	} else if strings.HasPrefix(s, "N4Ig") {
		return "?load=" + s, "f-puzzles"
	}
	return "", ""
}

func isFPuzzlesJSON(s string) bool {
	s = strings.TrimSpace(s)
	return s == "{" || strings.HasPrefix(s, "{") && (strings.Contains(s, `"size"`) || strings.Contains(s, `"grid"`))
}

func isFPuzzles(s string) bool {
	_, site := cutFPuzzles(s)
	return site != "" || isFPuzzlesJSON(s)
}

func readFPuzzles(r *Reader, l line) (*model.Puzzle, error) {
	lines := &lineStream{source: &r.source, rest: l.raw + "\n"}
	var in io.Reader = lines
	if !isFPuzzlesJSON(l.text) {
		document, err := unpackLink(cutFPuzzles(l.text))
		if err != nil {
			return nil, err
		}
		in = strings.NewReader(document)
	}
	var keys map[string]json.RawMessage
	if err := json.NewDecoder(in).Decode(&keys); err != nil {
		r.abandoned = lines.number > l.number+1 // where the document ends is not known
		return nil, fmt.Errorf("not f-puzzles JSON: %w", jsonError(err))
	}
	p, drawings, err := fPuzzle(keys)
	if err == nil && len(drawings) > 0 {
		r.notef(l, "the puzzle has drawings (%s) that may stand for a rule; it is solved without them", strings.Join(drawings, ", "))
	}
	return p, err
}

func unpackLink(rest, site string) (string, error) {
	data, long := "", false
	if site == "f-puzzles" {
		_, data, long = strings.Cut(rest, "load=")
	} else {
		if _, id, found := strings.Cut(rest, "puzzleid="); found {
			rest = id
		}
		rest = strings.TrimPrefix(rest, "sudoku/")
		if data, long = strings.CutPrefix(rest, "fpuzzles"); !long {
			data, long = strings.CutPrefix(rest, "fpuz")
		}
	}
	const shortID = 24
	switch id := linkWord(rest); {
	case site == "":
		return "", errors.New("not an f-puzzles or SudokuPad link")
	case !long && len(id) > shortID && slices.Contains([]string{"scl", "ctc", "scf"}, id[:3]):
		return "", fmt.Errorf("SudokuPad's %s encoding is not supported; paste a link that has fpuzzles in it, or the f-puzzles link", id[:3])
	case !long:
		return "", fmt.Errorf("this %s short link holds only an ID, and cannot be read offline; paste the long link, which holds the puzzle itself (f-puzzles.com/?load=... or sudokupad.app/fpuzzles...)", site)
	}
	if end := strings.IndexAny(data, "?&#"); end >= 0 {
		data = data[:end]
	}
	// The data marks its own end, so whatever follows the link does no harm.
	return lzDecompress(strings.ReplaceAll(unescape(data), " ", "+"))
}

// jsonError words a fault without Go's names for types.
func jsonError(err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("an unexpected %s%s", wrong.Value, strings.TrimSuffix(" for "+wrong.Field, " for "))
	}
	return err
}

// An fValue is written as a string or as a number.
type fValue string

func (v *fValue) UnmarshalJSON(data []byte) error {
	if s := string(data); s != "null" {
		*v = fValue(strings.TrimSpace(strings.Trim(s, `"`)))
	}
	return nil
}

type fCell struct {
	Value  fValue          `json:"value"`
	Given  bool            `json:"given"`
	Limits []fValue        `json:"givenPencilMarks"`
	Marks  []fValue        `json:"centerPencilMarks"`
	Region json.RawMessage `json:"region"`
}

// fPuzzle also lists the kinds of drawing that depict no constraint.
func fPuzzle(keys map[string]json.RawMessage) (p *model.Puzzle, drawings []string, err error) {
	if p, err = fGrid(keys["size"], keys["grid"]); err != nil {
		return nil, nil, err
	}
	var unknown []string
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		value := keys[key]
		switch key {
		case "size", "grid", "solution", "highlightConflicts", "disabledlogic", "truecandidatesoptions", "successMessage":
		case "title":
			err = json.Unmarshal(value, &p.Title)
		case "author":
			err = json.Unmarshal(value, &p.Author)
		case "ruleset":
			err = json.Unmarshal(value, &p.Ruleset)
		case "line", "text", "circle", "rectangle", "cage":
			var shapes []fObject
			if err = json.Unmarshal(value, &shapes); slices.ContainsFunc(shapes, func(o fObject) bool { return o.Depicts == nil }) {
				drawings = append(drawings, key)
			}
		default:
			var names []string
			names, err = fRule(p, key, value)
			unknown = append(unknown, names...)
		}
		if err != nil {
			return nil, nil, fmt.Errorf("%s: %w", key, jsonError(err))
		}
	}
	if len(unknown) > 0 {
		return nil, nil, fmt.Errorf("the puzzle has a rule that is not supported: %s", text.Some(unknown, 8))
	}
	return p, drawings, nil
}

func fGrid(size, grid json.RawMessage) (*model.Puzzle, error) {
	var rows [][]fCell
	n, ok := number(strings.Trim(string(size), `"`))
	if !ok || grid == nil {
		return nil, errors.New(`not f-puzzles JSON: it needs a "size" and a "grid"`)
	}
	p, err := model.New(model.Sudoku, n, n)
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(grid, &rows); err != nil {
		return nil, fmt.Errorf("grid: %w", jsonError(err))
	}
	if len(rows) != n {
		return nil, fmt.Errorf("%s, but the size is %d", text.Count(len(rows), "row"), n)
	}
	p.Entries, p.Candidates, p.Marks = make([]int, n*n), make([]model.ValueSet, n*n), make([]model.ValueSet, n*n)
	for i, row := range rows {
		if len(row) != n {
			return nil, fmt.Errorf("row %d has %s, not %d", i+1, text.Count(len(row), "cell"), n)
		}
		for k, cell := range row {
			if err := cell.fill(p, i*n+k); err != nil {
				return nil, fmt.Errorf("%s: %w", p.Cell(i*n+k), err)
			}
		}
	}
	return p, nil
}

func (c fCell) fill(p *model.Puzzle, i int) (err error) {
	read := func(values ...fValue) (last int, set model.ValueSet) {
		for _, v := range values {
			if last, _ = number(string(v)); last < 1 || last > p.Rows {
				err = fmt.Errorf("%s is not a value from 1 to %d", text.Quote(string(v)), p.Rows)
				return 0, 0
			}
			set |= model.SetOf(last)
		}
		return last, set
	}
	if c.Given && c.Value != "" {
		p.Givens[i], _ = read(c.Value)
	} else if c.Value != "" && c.Value != "0" {
		p.Entries[i], _ = read(c.Value)
	}
	_, p.Candidates[i] = read(c.Limits...)
	_, p.Marks[i] = read(c.Marks...)
	switch region, ok := number(strings.Trim(string(c.Region), `"`)); {
	case ok:
		p.Regions[i] = region
	case string(c.Region) == "null", string(c.Region) == "-1":
		p.Regions[i] = model.NoRegion
	case c.Region != nil:
		return fmt.Errorf("%s is not a region", text.Quote(string(c.Region)))
	}
	return err
}
