package lists

import (
	"encoding/csv"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/deduce/deduce/internal/text"
	"github.com/deduce/deduce/internal/wordle/spell"
)

// A layout says which part of a file holds the words.
type layout struct {
	headings  int  // the lines to pass over
	footer    int  // a row of totals, or 0
	delimiter rune // 0 unless the words are one column of a table
	column    int
}

func (l layout) cell(line string) string {
	if l.delimiter == 0 {
		return line
	}
	// A row with too few cells is read whole, so that no word is lost unseen.
	if row := cells(line, l.delimiter); l.column < len(row) {
		return row[l.column]
	}
	return line
}

func cells(line string, delimiter rune) []string {
	if !strings.Contains(line, `"`) {
		return strings.Split(line, string(delimiter))
	}
	r := csv.NewReader(strings.NewReader(line))
	r.Comma, r.LazyQuotes, r.TrimLeadingSpace = delimiter, true, delimiter != '\t'
	row, err := r.Read()
	if err != nil {
		return []string{line}
	}
	return row
}

// A sample is one of the first lines of a file, taken apart.
type sample struct {
	number  int
	line    string
	words   []spell.Word
	figures int
	others  int // fields that are neither
}

// fitting counts the words of this length.
func (s sample) fitting(length int) int {
	n := 0
	for _, w := range s.words {
		if w.Length == length {
			n++
		}
	}
	return n
}

func (p *parser) samples(content string) []sample {
	const lines, bytes = 200, 2000
	var samples []sample
	for number, line := range text.Lines(content) {
		s := sample{number: number, line: uncomment(line[:min(len(line), bytes)])}
		for field := range strings.FieldsFuncSeq(s.line, isSeparator) {
			field = unquote(field)
			switch w, err := p.language.Read(field); {
			case isOrnament(field):
			case isFigure(field), len(s.words) > 0 && isMissingFigure(field):
				s.figures++
			case err != nil:
				s.others++
			default:
				s.words = append(s.words, w)
			}
		}
		if len(s.words)+s.figures+s.others > 0 {
			if samples = append(samples, s); len(samples) == lines {
				break
			}
		}
	}
	return samples
}

func isMissingFigure(field string) bool {
	return slices.Contains([]string{"nan", "na", "n/a", "null", "none", "inf", "infinity"}, strings.ToLower(field))
}

// findLayout recognises titles and a header above the words, and notes each line
// that it passes over.
func (p *parser) findLayout(content string) layout {
	const mostHeadings = 5
	samples := p.samples(content)
	var below []spell.Word
	for _, s := range samples[min(1, len(samples)):] {
		below = append(below, s.words...)
	}
	length := usualLength(below)
	l := layout{footer: p.findFooter(content)}
	if len(samples) == 1 && isBareHeader(samples[0]) {
		l.headings = samples[0].number
	}
	for i := range min(mostHeadings, len(samples)-1) {
		s := samples[i]
		header := p.isHeader(s, samples[i+1:], length)
		if !header && !isTitle(s, samples[i+1], length) {
			break
		}
		l.headings = s.number
		p.Notes = append(p.Notes, fmt.Sprintf("%s, line %d: took %s for a heading", p.Name, s.number, text.Quote(strings.TrimSpace(s.line))))
		if header {
			l.delimiter, l.column = p.wordColumn(s.line, samples[i+1:], length)
		}
		// A title may speak of words too, but nothing comes between a header and its rows.
		if header && (l.delimiter != 0 || len(s.words) == 1) {
			break
		}
	}
	return l
}

// isBareHeader recognises the header of a table that has no rows.
func isBareHeader(s sample) bool {
	return len(s.words) > 0 && s.words[0].Key == "word" && (len(s.words) == 1 || s.fitting(len("word")) < len(s.words))
}

// findFooter finds a last row that says "total" and holds the sum of the figures
// above it. The sum tells it from the word.
func (p *parser) findFooter(content string) int {
	content = strings.TrimRight(content, " \t\n,;")
	end := strings.LastIndexByte(content, '\n')
	last := content[end+1:]
	if end < 0 || !strings.Contains(strings.ToLower(last), "total") {
		return 0
	}
	// Columns are counted from the right, since such a row often leaves the first blank.
	var sums []float64
	for _, line := range text.Lines(content[:end]) {
		for i, n := range figuresFromRight(line) {
			if i == len(sums) {
				sums = append(sums, 0)
			}
			sums[i] += n
		}
	}
	for i, n := range figuresFromRight(last) {
		if i < len(sums) && n > 0 && math.Abs(n-sums[i]) <= n/1e6 && strings.Count(content, "\n") > 2 {
			number := 1 + strings.Count(content, "\n")
			p.Notes = append(p.Notes, fmt.Sprintf("%s, line %d: took %s for a row of totals", p.Name, number, text.Quote(last)))
			return number
		}
	}
	return 0
}

func figuresFromRight(line string) []float64 {
	var figures []float64
	for _, field := range slices.Backward(strings.FieldsFunc(line, isSeparator)) {
		if n, err := strconv.ParseFloat(unquote(field), 64); err == nil {
			figures = append(figures, n)
		}
	}
	return figures
}

// isTitle recognises a line that is unlike the next, such as "My best words" or
// "Exported 2026-01-05", and the line with which a spreadsheet names its delimiter.
func isTitle(s, next sample, length int) bool {
	fields := len(s.words) + s.others
	return fields > 1 && 2*s.fitting(length) < fields ||
		fields > 0 && s.fitting(length) == 0 && s.figures > 0 && next.figures == 0 ||
		strings.HasPrefix(strings.ToLower(unquote(s.line)), "sep=") || strings.HasSuffix(strings.TrimSpace(s.line), ":")
}

func (p *parser) isHeader(s sample, below []sample, length int) bool {
	fields := len(s.words) + s.others
	switch {
	case s.fitting(length) < fields && namesWords(s.line):
		// A long row of words may hold "guess" and a stray.
		return 2*s.fitting(length) <= fields+1 || below[0].figures > 0
	case fields > 1:
		return s.figures == 0 && below[0].figures > 0 && len(below[0].words)+below[0].others < fields
	default:
		return s.figures == 0 && namesWords(s.line) && p.standsApart(s, below)
	}
}

// standsApart decides whether a first line such as "words" or "guess" is a heading
// or the first word.
func (p *parser) standsApart(s sample, below []sample) bool {
	hasUpper := func(line string) bool { return strings.ContainsFunc(line, unicode.IsUpper) }
	var keys []string
	for _, b := range below {
		for _, w := range b.words {
			keys = append(keys, w.Key)
		}
	}
	switch {
	case len(keys) == 0 || len(s.words) == 0:
		return false
	case hasUpper(s.line) != hasUpper(below[0].line):
		return true
	case len(keys) > 2 && slices.IsSorted(keys):
		return s.words[0].Key > keys[0]
	}
	return s.words[0].Key == "words" || strings.HasSuffix(strings.ToLower(p.Name), ".csv")
}

// namesWords reports whether a heading speaks of words.
func namesWords(heading string) bool {
	for part := range strings.FieldsFuncSeq(strings.ToLower(heading), func(r rune) bool { return !unicode.IsLetter(r) }) {
		switch part {
		case "word", "words", "wordle", "wordlist", "list", "answer", "answers", "guess", "guesses", "solution", "solutions",
			"opener", "openers", "lemma", "palabra", "palabras", "palavra", "palavras", "mot", "mots", "wort", "wörter",
			"parola", "parole", "woord", "woorden", "sana", "sanat", "kelime", "слово", "слова":
			return true
		}
	}
	return false
}

// wordColumn finds the column of a table that holds the words: of those in which
// most cells are words of the list's length, one whose heading says so, or the first.
func (p *parser) wordColumn(header string, below []sample, length int) (delimiter rune, column int) {
	for _, delimiter := range "\t;|," {
		headings := cells(header, delimiter)
		if len(headings) < 2 {
			continue
		}
		fitting := make([]int, len(headings))
		for _, s := range below {
			row := cells(s.line, delimiter)
			for i, cell := range row[:min(len(row), len(headings))] {
				if w, err := p.language.Read(unquote(strings.TrimSpace(cell))); err == nil &&
					(w.Length == length || w.Length > 0 && namesWords(headings[i])) {
					fitting[i]++
				}
			}
		}
		column := -1
		for i, n := range fitting {
			if 2*n > len(below) && (column < 0 || namesWords(headings[i]) && !namesWords(headings[column])) {
				column = i
			}
		}
		if column >= 0 {
			return delimiter, column
		}
	}
	return 0, 0
}
