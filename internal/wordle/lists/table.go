package lists

import (
	"encoding/csv"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/deduce/deduce/internal/text"
	"github.com/deduce/deduce/internal/wordle/rules"
)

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

// findColumn looks for the column of words, if the line heads a table. That is the
// one whose cells are mostly words of one length; of several, the one whose heading
// says so.
func (p *parser) findColumn(l *layout, header string, below []sample) (heading string, err error) {
	for _, delimiter := range "\t;|," {
		headings := cells(header, delimiter)
		// A spreadsheet pads a title with empty cells.
		if strings.Trim(strings.Join(headings[1:], ""), " ") == "" && !isBareHeading(headings[0]) || len(headings) < 2 || len(cells(below[0].line, delimiter)) != len(headings) && !namesWords(header) {
			continue
		}
		var found, named []int
		for i, heading := range headings {
			if p.holdsWords(below, delimiter, i) {
				if found = append(found, i); namesWords(heading) {
					named = append(named, i)
				}
			}
		}
		if len(named) > 0 {
			found = named
		}
		if answers := slices.DeleteFunc(slices.Clone(found), func(i int) bool { return !namesAnswers(headings[i]) }); p.past && len(answers) > 0 {
			found = answers
		}
		if len(found) > 1 {
			return "", fmt.Errorf("the columns %s and %s both hold words; keep one, or head only the right one \"word\"",
				text.Quote(headings[found[0]]), text.Quote(headings[found[1]]))
		}
		if len(found) == 1 {
			l.delimiter, l.column = delimiter, found[0]
			return strings.TrimSpace(headings[l.column]), nil
		}
	}
	return "", nil
}

func isBareHeading(cell string) bool { return namesWords(cell) && len(strings.Fields(cell)) == 1 }

func namesAnswers(heading string) bool {
	heading = strings.ToLower(heading)
	return strings.Contains(heading, "answer") || strings.Contains(heading, "solution")
}

func (p *parser) holdsWords(rows []sample, delimiter rune, column int) bool {
	lengths := map[int]int{}
	for _, s := range rows {
		if row := cells(s.line, delimiter); column < len(row) && len(row) > 1 {
			if w, err := p.language.Read(unquote(strings.TrimSpace(row[column]))); err == nil && w.Length >= rules.MinLength {
				if lengths[w.Length]++; 2*lengths[w.Length] > len(rows) {
					return true
				}
			}
		}
	}
	return false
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
