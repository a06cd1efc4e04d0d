package format

import (
	"slices"
	"strings"
	"unicode"

	"github.com/deduce/deduce/internal/text"
)

// namesVariant reports whether a line is as short as a title, and names a kind of puzzle
// whose rules a grid of digits does not hold.
func namesVariant(s string) bool {
	const longestTitle = 6
	words := strings.FieldsFunc(strings.ToLower(strings.ReplaceAll(s, "-", "")), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) > longestTitle {
		return false
	}
	variants := strings.Fields(`antiknight antiking nonconsecutive diagonal xsudoku sudokux windoku hyper hypersudoku
		jigsaw killer thermo kropki sandwich latin kenken futoshiki skyscrapers slitherlink`)
	for i, word := range words {
		if slices.Contains(variants, word) || i > 0 && slices.Contains(variants, words[i-1]+word) {
			return true
		}
	}
	return false
}

// noteVariant warns if such a title came before a puzzle that is only a grid of digits.
func (r *Reader) noteVariant(item Item) {
	if r.variant.number > 0 && item.Puzzle != nil && slices.Contains([]string{Line, "pretty", "pencil"}, item.Format) {
		r.notef(r.variant, "%s may name other rules, but its grid is read as a plain Sudoku", text.Quote(strings.TrimSpace(r.variant.text)))
	}
	r.variant = line{}
}
