package format

import (
	"errors"
	"strings"
)

// Some programs save more grids after the puzzle's, which must not pass for puzzles.

// isState reports whether a line heads the player's position in an .sdk file.
func isState(s string) bool { return strings.EqualFold(strings.TrimSpace(s), "[State]") }

// skipState passes the rows of that position.
func (r *Reader) skipState(heading line) {
	r.notef(heading, "skipped the player's entries under [State]")
	for range r.lastRow.width() {
		if l, ok := r.peek(0); !ok || !isRow(l.text) {
			return
		}
		r.next()
	}
}

// isPuzzLinkFile reports whether a line starts a file that puzz.link saves. Whatever its
// kind of puzzle, it holds grids that look like Sudoku.
func isPuzzLinkFile(s string) bool {
	version, found := strings.CutPrefix(strings.TrimSpace(s), "pzprv")
	return found && only(version, digits+".")
}

var errPuzzLinkFile = errors.New("a file saved by puzz.link is not supported; export the puzzle's link, and give that")
