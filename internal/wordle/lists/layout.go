package lists

import (
	"fmt"
	"slices"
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
func (p *parser) findLayout(content string) (l layout, err error) {
	const mostHeadings = 5
	samples := p.samples(content)
	var words []spell.Word
	for _, s := range samples[min(1, len(samples)):] {
		words = append(words, s.words...)
	}
	length := usualLength(words)
	if l.footer = p.findFooter(content); len(samples) == 1 && isBareHeader(samples[0]) {
		l.headings = samples[0].number
	}
	for i := range min(mostHeadings, len(samples)-1) {
		s, below := samples[i], samples[i+1:]
		place, line := fmt.Sprintf("%s, line %d", p.Name, s.number), text.Quote(strings.TrimSpace(s.line))
		header := p.isHeader(s, below, length)
		if !header && !isTitle(s, below[0], length) {
			if len(s.words) == 1 && s.fitting(length) == 1 && capitalsDiffer(s, below) {
				p.Notes = append(p.Notes, fmt.Sprintf("%s: took %s for a word; if it is a heading, start the line with #", place, line))
			}
			break
		}
		l.headings = s.number
		heading, err := p.findColumn(&l, s.line, below)
		if err != nil {
			return l, fmt.Errorf("%s: %w", place, err)
		}
		if l.delimiter != 0 {
			p.Notes = append(p.Notes, fmt.Sprintf("%s: took %s for a header, and read the column %s", place, line, text.Quote(heading)))
			break
		}
		p.Notes = append(p.Notes, fmt.Sprintf("%s: took %s for a heading", place, line))
		// A title may speak of words too, but nothing comes between a header and its rows.
		if header && len(s.words) == 1 {
			break
		}
	}
	return l, nil
}

// capitalsDiffer reports whether a line has capitals and none below does, or the reverse.
func capitalsDiffer(s sample, below []sample) bool {
	hasUpper := func(s sample) bool { return strings.ContainsFunc(s.line, unicode.IsUpper) }
	return len(below) > 2 && !slices.ContainsFunc(below, func(b sample) bool { return hasUpper(b) == hasUpper(s) })
}

// isBareHeader recognises the header of a table that has no rows.
func isBareHeader(s sample) bool {
	return headsDates(s) || len(s.words) > 0 && s.words[0].Key == "word" && (len(s.words) == 1 || s.fitting(len("word")) < len(s.words))
}

func headsDates(s sample) bool {
	return s.figures == 0 && len(s.words) < 8 && namesWords(s.line) && slices.ContainsFunc(s.words, func(w spell.Word) bool { return w.Key == "date" })
}

// isTitle recognises a line that is unlike the next, such as "My best words" or
// "Exported 2026-01-05", and the line with which a spreadsheet names its delimiter.
func isTitle(s, next sample, length int) bool {
	fields := len(s.words) + s.others
	return fields > 1 && 2*s.fitting(length) < fields ||
		s.fitting(length) == 0 && s.figures > 0 && (next.figures == 0 || fields == 0) && len(next.words) > 0 ||
		strings.HasPrefix(strings.ToLower(unquote(s.line)), "sep=") || strings.HasSuffix(strings.TrimSpace(s.line), ":")
}

func (p *parser) isHeader(s sample, below []sample, length int) bool {
	fields := len(s.words) + s.others
	switch {
	case headsDates(s):
		return true
	case s.fitting(length) < fields && namesWords(s.line):
		// A long row of words may hold "guess" and a stray.
		return 2*s.fitting(length) <= fields+1 || below[0].figures > 0
	case fields > 1:
		return s.figures == 0 && (below[0].figures > 0 && len(below[0].words)+below[0].others < fields || capitalsDiffer(s, below))
	default:
		return s.figures == 0 && p.standsApart(s, below)
	}
}

// standsApart decides whether a first line that could be a word is a heading. One
// such as "words" or "guess" needs less to show for it.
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
	case !namesWords(s.line):
		return capitalsDiffer(s, below) && slices.IsSorted(keys) && s.words[0].Key > keys[0]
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
			"opener", "openers", "lemma", "term", "column", "lista", "liste",
			"palabra", "palabras", "palavra", "palavras", "mot", "mots", "wort", "wörter",
			"parola", "parole", "woord", "woorden", "sana", "sanat", "kelime", "слово", "слова":
			return true
		}
	}
	return false
}
