package format

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/deduce/deduce/internal/grid/model"
)

// A row is a line read as cells, in both ways: a field for each, or a character for each.
type row struct {
	line   int
	fields []string
	chars  []string // nil in a table, where a field may be empty
}

const emphasis = "*#^@+()"

func isBar(r rune) bool { return r == '|' || r == '!' || r >= '─' && r <= '╿' }

func splitRow(s string) row {
	s = strings.TrimLeft(s, "> ")
	if strings.ContainsAny(s, "[]{}") {
		for _, markup := range []string{"[code]", "[/code]", "[", "]", "{", "}"} {
			s = strings.ReplaceAll(s, markup, " ")
		}
		s = strings.TrimRight(s, ", ")
		for _, nothing := range []string{"null", "None", "nil"} {
			s = strings.ReplaceAll(s, nothing, ".")
		}
	}
	s = strings.Map(func(r rune) rune {
		if isBar(r) {
			return '|'
		} else if r == '"' || r == '\'' {
			return -1
		}
		return r
	}, s)
	if fields := tableFields(s); fields != nil {
		return row{fields: fields}
	}
	if label, rest, barred := strings.Cut(s, "|"); barred && isRowLabel(strings.TrimSpace(label)) {
		s = rest
	}
	fields := strings.FieldsFunc(s, func(r rune) bool { return unicode.IsSpace(r) || r == '|' || r == ',' || r == ';' })
	chars := strings.Split(strings.Join(fields, ""), "")
	for i, field := range fields {
		if group := strings.Trim(field, emphasis); only(group, digits) {
			fields[i] = group
		}
	}
	return row{fields: fields, chars: chars}
}

// isRowLabel reports whether what stands before the first bar is too narrow for a box.
func isRowLabel(s string) bool {
	return len(s) == 1 && base36(s[0]) >= 0 || len(s) > 1 && s[0]|' ' == 'r' && only(s[1:], digits)
}

// tableFields splits a line that has a separator between all its cells.
func tableFields(s string) []string {
	for _, separator := range []string{";", ",", "\t", "|"} {
		if strings.Count(s, separator) < 3 {
			continue
		}
		record := s
		if separator == "|" {
			if record = strings.TrimSpace(s); strings.HasPrefix(record, "|") {
				record = strings.TrimSuffix(record[1:], "|")
			}
		}
		fields := strings.Split(record, separator)
		filled, grouped := 0, 0
		for i, field := range fields {
			field = strings.TrimSpace(field)
			if separator != "|" {
				field = wholeNumber(field)
			}
			if fields[i] = field; field != "" {
				filled++
			}
			if strings.Contains(field, " ") || len(field) > 1 && strings.Contains(field, ".") ||
				separator == "|" && (len(field) > 2 || len(field) == 2 && !only(field, digits)) {
				grouped++
			}
		}
		// One odd field is a slip, unless it is all that a padded line holds.
		padded := filled == 1 && len(strings.Join(fields, "")) > 2
		if len(fields) >= 4 && !padded && (grouped == 0 || grouped == 1 && len(fields) >= 9) {
			return fields
		}
	}
	return nil
}

// wholeNumber undoes a spreadsheet's 6.0 or 6E+00.
func wholeNumber(s string) string {
	if f, err := strconv.ParseFloat(s, 64); err == nil && isDigit(s[0]) && f == float64(int(f)) && (strings.HasSuffix(s, ".0") || strings.HasSuffix(s, ".00") || strings.Contains(s, "+")) {
		return strconv.Itoa(int(f))
	}
	return s
}

// width is the likelier count of cells.
func (r row) width() int {
	n := len(r.fields)
	packed := slices.ContainsFunc(r.fields, func(field string) bool {
		return len(field) > 1 && (strings.ContainsAny(field, "._") || only(field, "-") ||
			n < 6 && !only(field, fromOne[:n]+"u") || n <= 9 && strings.Contains(field, "0"))
	})
	if r.chars != nil && (n < 4 || packed) {
		return len(r.chars)
	}
	return n
}

// cells returns the reading that has n of them, or nil.
func (r row) cells(n int) []string {
	switch n {
	case len(r.chars):
		return r.chars
	case len(r.fields):
		return r.fields
	}
	return nil
}

// plausible reports whether the line is cells, but for a slip or two, and not words.
func (r row) plausible() bool {
	all, n := strings.Join(r.fields, ""), r.width()
	switch {
	case n < 3:
		return false
	case 4*count(all, digits+emptyMarks+"u") >= 3*len(all):
		return true
	case r.chars == nil && r.oneSlip():
		return true
	case n < 10 || strings.ToUpper(all) != all && strings.ToLower(all) != all:
		return false
	}
	lengths := make([]int, len(r.fields))
	for i, field := range r.fields {
		lengths[i] = len(field)
	}
	symbols := digits + emptyMarks + letters[:min(n+1, len(letters))]
	return slices.Max(lengths)-slices.Min(lengths) <= 1 && 8*count(strings.ToUpper(all), symbols) >= 7*len(all)
}

// oneSlip reports whether all the fields but one are empty or short numbers, and some are numbers.
func (r row) oneSlip() bool {
	numbers, others := 0, 0
	for _, field := range r.fields {
		if len(field) <= 2 && only(field, digits) {
			numbers++
		} else if field != "" {
			others++
		}
	}
	return others == 1 && numbers > 1
}

// rising reports whether the digits of each field rise, as candidates do.
func (r row) rising() bool {
	return !slices.ContainsFunc(r.fields, func(field string) bool { return !only(field, digits[1:]) || !slices.IsSorted([]byte(field)) })
}

func (r row) empty() bool { return strings.Join(r.fields, "") == "" }

// mayBeHeading reports whether a first row may instead be a title, the numbers of the
// columns, or a spare line of a table.
func (r row) mayBeHeading(n int) bool {
	cells := r.cells(n)
	for from := range 2 {
		numbered := true
		for i, cell := range cells {
			numbered = numbered && cell == strconv.Itoa(from+i)
		}
		if numbered {
			return true
		}
	}
	all := strings.Join(cells, "")
	return all == "" || all == letters[:min(n, len(letters))] || n <= 9 && !only(all, digits+emptyMarks+"u") ||
		n > 9 && slices.ContainsFunc(cells, func(cell string) bool { return len(cell) > 1 && !only(cell, digits+emptyMarks) })
}

// isBorder reports whether a line only divides or frames a grid.
func isBorder(s string) bool {
	if strings.ContainsFunc(s, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		return false
	}
	return strings.Contains(s, "--") || strings.ContainsAny(s, "+=─━═┄╌") || only(strings.TrimSpace(s), "|│ ") && strings.Count(s, "|") < 5
}

func isRow(s string) bool {
	r := splitRow(s)
	return r.plausible() && r.width() <= model.MaxSquare+2 && (!isBorder(s) || isDashes(s))
}

// isDashes reports whether a line could be a row in a grid whose empty cells are dashes.
func isDashes(s string) bool { return only(strings.TrimSpace(s), "- |") }

// isMarkedRow reports whether a line that starts as a comment does, or is only tabs, is a row.
func isMarkedRow(s string) bool {
	r := splitRow(s)
	all := strings.Join(r.fields, "")
	if strings.HasPrefix(s, "#") {
		return len(s) > 1 && isDigit(s[1]) && len(r.fields) == 9 && only(all, digits[1:]) && len(all) > 9
	}
	return r.chars == nil && r.plausible() && !strings.HasPrefix(s, ";;;;;;;;;;;;;;;;;;;;;;;;;;") && (all != "" || hasBoxes(len(r.fields)) || len(r.fields) == 10)
}
