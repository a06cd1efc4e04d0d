// Package grid solves Sudoku, its variants and other grid puzzles exactly.
//
// [Parse] and [Read] take puzzles as people save and paste them, in any of the formats
// of the deduce command. [Solve] finds a solution and decides whether it is the only one.
// [Explain] solves as a person would, [Hint] helps a player on, and [Rate] gives the difficulty.
package grid

import (
	"errors"
	"io"
	"iter"
	"slices"

	"github.com/deduce/deduce/internal/grid/format"
	"github.com/deduce/deduce/internal/grid/model"
)

// A Puzzle is made by [Parse] or [Read]. It never changes, so it is safe for concurrent use.
type Puzzle struct {
	model *model.Puzzle
	notes []string
}

// Parse reads a text that holds exactly one puzzle. An error names the line and the
// cause. A rule that is not supported is an error, and is never dropped.
func Parse(text string) (*Puzzle, error) {
	item := format.ParseItem(text)
	if item.Err != nil {
		return nil, item.Err
	}
	return &Puzzle{item.Puzzle, item.Notes}, nil
}

// Read yields each puzzle of a stream of any length, as soon as it has arrived. A bad
// puzzle yields an error in its place, and reading goes on.
func Read(r io.Reader) iter.Seq2[*Puzzle, error] {
	return func(yield func(*Puzzle, error) bool) {
		reader, _ := format.NewReader(r, format.Options{}) // fails only for a named format
		for item, more := reader.Next(); more; item, more = reader.Next() {
			var p *Puzzle
			if item.Err == nil {
				p = &Puzzle{item.Puzzle, item.Notes}
			}
			if !yield(p, item.Err) {
				return
			}
		}
	}
}

// Family is one of sudoku, jigsaw, diagonal, killer, latin, pandiagonal, kenken,
// futoshiki, towers, kakuro, hidato, numbrix and slitherlink. Later releases may add more.
func (p *Puzzle) Family() string { return string(p.model.Family) }

// Size counts the rows and columns. A Kakuro's include its top row and left column of clues.
func (p *Puzzle) Size() (rows, cols int) { return p.model.Rows, p.model.Cols }

// Givens lists the values that the puzzle gives, row by row, with 0 in every other cell.
func (p *Puzzle) Givens() []int { return slices.Clone(p.model.Givens) }

// Notes are sentences for the user on how the text was read, such as a warning of
// drawings that may stand for a rule.
func (p *Puzzle) Notes() []string { return slices.Clone(p.notes) }

// Text writes the puzzle in a format that [Parse] reads: deduce, which holds every
// puzzle, or line, pretty, pencil or fpuzzles. An error names what the format cannot hold.
func (p *Puzzle) Text(formatName string) (string, error) {
	if p == nil || p.model == nil {
		return "", errNoPuzzle()
	}
	w, err := format.NewWriter(formatName)
	if err != nil {
		return "", err
	}
	text, _, err := w.Write(p.model)
	return text, err
}

func errNoPuzzle() error { return errors.New("no puzzle: get one from Parse or Read") }
