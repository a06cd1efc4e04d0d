package lists

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/deduce/deduce/internal/text"
	"github.com/deduce/deduce/internal/wordle/spell"
)

// ReadWeights reads a table of words and weights in any of the forms that docs/lists.md
// describes. It returns the weights of the words of this length, by key, and notes of what it assumed.
func ReadWeights(name string, r io.Reader, language spell.Language, length int) (map[string]float64, []string, error) {
	content, notes, err := decode(name, r, language)
	if err != nil {
		return nil, nil, err
	}
	t := weightTable{name: name, language: language, length: length, notes: notes}
	if body, isJSON := text.JSONBody(content); isJSON {
		err = t.readJSON(body)
	} else {
		err = t.readText(content)
	}
	if err != nil {
		return nil, nil, err
	}
	byKey, err := t.weigh()
	return byKey, t.notes, err
}

// A weightTable is a file being read: first into pairs of cells, and then into weights.
type weightTable struct {
	name      string
	language  spell.Language
	length    int
	notes     []string
	delimiter rune
	pairs     []weightPair
}

type weightPair struct {
	line         int
	word, weight string
}

// A record is a line taken apart.
type record struct {
	line  int
	cells []string
}

func (r record) cell(column int) string {
	if column < len(r.cells) {
		return r.cells[column]
	}
	return ""
}

func (t *weightTable) errorf(line int, format string, args ...any) error {
	return fmt.Errorf("%s, line %d: %s", t.name, line, fmt.Sprintf(format, args...))
}

func (t *weightTable) notef(line int, format string, args ...any) {
	t.notes = append(t.notes, t.errorf(line, format, args...).Error())
}

func (t *weightTable) readJSON(body string) error {
	const form = `a JSON table of weights is one object, as in {"crane": 2.5}`
	decoder, lines := json.NewDecoder(strings.NewReader(body)), text.LineCounter{Text: body}
	if token, err := decoder.Token(); token == json.Delim('[') {
		return t.readRecords(decoder, &lines)
	} else if err != nil || token != json.Delim('{') {
		return t.errorf(lines.At(decoder.InputOffset()), form)
	}
	for {
		key, err := decoder.Token()
		var value json.RawMessage
		if key == json.Delim('}') {
			return nil
		} else if err == nil {
			err = decoder.Decode(&value)
		}
		if err != nil {
			return t.errorf(lines.At(decoder.InputOffset()), "%v; %s", err, form)
		}
		t.pairs = append(t.pairs, weightPair{lines.At(decoder.InputOffset()), fmt.Sprint(key), string(value)})
	}
}

// readRecords reads the rest of an array of objects, whose keys are like a table's headings.
func (t *weightTable) readRecords(decoder *json.Decoder, lines *text.LineCounter) error {
	for decoder.More() {
		var fields map[string]json.RawMessage
		err, pair, plainest := decoder.Decode(&fields), weightPair{line: lines.At(decoder.InputOffset())}, 0
		for _, key := range slices.Sorted(maps.Keys(fields)) {
			if plain := namesWeights(key); plain > plainest {
				pair.weight, plainest = string(fields[key]), plain
			} else if plain == 0 && namesWords(key) {
				pair.word = unquote(string(fields[key]))
			}
		}
		if err != nil || pair.word == "" || plainest == 0 {
			return t.errorf(pair.line, `each item of a JSON array must be like {"word": "crane", "weight": 2.5}`)
		}
		t.pairs = append(t.pairs, pair)
	}
	if _, err := decoder.Token(); err != nil {
		return t.errorf(lines.At(decoder.InputOffset()), "the JSON array is not closed; is the file cut short?")
	}
	return nil
}

func (t *weightTable) isWord(cell string) bool {
	w, err := t.language.Read(cell)
	return err == nil && w.Length > 0
}

// records splits the first so many lines that hold anything.
func records(content string, delimiter rune, most int) (all []record) {
	for number, line := range text.Lines(content) {
		// A spreadsheet's errors and a column of numbers both start with #.
		if trimmed := strings.TrimSpace(line); strings.HasPrefix(trimmed, "#") || strings.HasPrefix(trimmed, "//") || strings.HasPrefix(strings.ToLower(unquote(trimmed)), "sep=") {
			continue
		}
		line, _, _ = strings.Cut(line, " # ")
		r := record{number, strings.Fields(line)}
		if delimiter != ' ' {
			r.cells = cells(line, delimiter)
		}
		for i, cell := range r.cells {
			r.cells[i] = strings.TrimSpace(unquote(strings.Trim(strings.TrimSpace(cell), "\u200b")))
		}
		for len(r.cells) > 0 && r.cells[len(r.cells)-1] == "" {
			r.cells = r.cells[:len(r.cells)-1]
		}
		if !isOrnament(strings.Join(r.cells, "")) {
			if all = append(all, r); len(all) == most {
				break
			}
		}
	}
	return all
}

func (t *weightTable) isData(r record) bool {
	return slices.ContainsFunc(r.cells, t.isWord) && slices.ContainsFunc(r.cells, looksNumeric)
}

func (t *weightTable) readText(content string) error {
	const sampled = 200
	var sample []record
	for _, delimiter := range "\t;|,:= " {
		if found := slices.DeleteFunc(records(content, delimiter, sampled), func(r record) bool { return !t.isData(r) }); len(found) > len(sample) {
			t.delimiter, sample = delimiter, found
		}
	}
	if len(sample) == 0 {
		first := records(content, '\n', 2)
		if len(first) == 0 {
			return fmt.Errorf("%s: the file is empty", t.name)
		}
		last := first[len(first)-1]
		return t.errorf(last.line, "%s is not a word and a weight, as in crane,2.5", text.Quote(last.cell(0)))
	}
	all := records(content, t.delimiter, math.MaxInt)
	words, weights := columnsOf(sample, t.isWord), columnsOf(sample, looksNumeric)
	if len(words) == 0 || len(weights) == 0 {
		return t.errorf(sample[0].line, "the lines do not have their words and weights in the same columns")
	}
	var header record
	for ; t.isHeading(all[0], words, weights); all = all[1:] {
		if len(all) == 1 {
			return fmt.Errorf("%s: there are headings, but no weights", t.name)
		}
		header = all[0]
		if line := strings.Join(header.cells, string(t.delimiter)); !namesWords(line) || namesWeights(line) == 0 {
			t.notef(header.line, "took %s for a heading", text.Quote(line))
		}
	}
	word, weight, err := chooseColumns(header, all, words, weights)
	if err != nil {
		return t.errorf(all[0].line, "%v", err)
	}
	width := max(len(header.cells), slices.Max(words)+1, slices.Max(weights)+1)
	for _, r := range all {
		// A comma inside a number, without quotes, makes a cell too many.
		if len(r.cells) > width && weight == width-1 && looksNumeric(r.cells[width]) {
			return t.errorf(r.line, "%s has more cells than the other lines; put the weight in quotes", text.Quote(strings.Join(r.cells, string(t.delimiter))))
		}
		t.pairs = append(t.pairs, weightPair{r.line, r.cell(word), r.cell(weight)})
	}
	return nil
}

// columnsOf lists the columns in which most of the records have a cell of some kind.
func columnsOf(sample []record, is func(cell string) bool) (columns []int) {
	counts := map[int]int{}
	for _, r := range sample {
		for i, cell := range r.cells {
			if !is(cell) {
				continue
			}
			if counts[i]++; counts[i] == len(sample)/2+1 {
				columns = append(columns, i)
			}
		}
	}
	slices.Sort(columns)
	return columns
}

// isHeading takes care not to pass over a first word whose weight is wrong.
func (t *weightTable) isHeading(r record, words, weights []int) bool {
	if slices.ContainsFunc(weights, func(c int) bool { return looksNumeric(r.cell(c)) }) && slices.ContainsFunc(words, func(c int) bool { return t.isWord(r.cell(c)) }) {
		return false
	}
	line := strings.Join(r.cells, " ")
	w, err := t.language.Read(r.cell(words[0]))
	return err != nil || w.Length != t.length || namesWords(line) || namesWeights(line) > 0
}

// namesWeights says how plainly a heading speaks of weights; 0 if it does not.
func namesWeights(heading string) int {
	heading = strings.ToLower(heading)
	for i, stems := range [][]string{{"weight", "gewicht", "peso", "poids", "вес"}, {"prob", "prior", "likel"}, {"freq", "fréq", "frec", "häufig", "count", "score", "value"}} {
		if slices.ContainsFunc(stems, func(stem string) bool { return strings.Contains(heading, stem) }) {
			return 3 - i
		}
	}
	return 0
}

// chooseColumns goes by the header where there are several, and passes over a column that only numbers the rows.
func chooseColumns(header record, rows []record, words, weights []int) (word, weight int, err error) {
	word = words[max(0, slices.IndexFunc(words, func(c int) bool { return namesWords(header.cell(c)) }))]
	plainest := 0
	for _, c := range weights {
		plainest = max(plainest, namesWeights(header.cell(c)))
	}
	weights = slices.DeleteFunc(slices.Clone(weights), func(c int) bool { return namesWeights(header.cell(c)) < plainest })
	if len(weights) > 1 && weights[0] < word && numbersRows(rows, weights[0]) {
		weights = weights[1:]
	}
	if len(weights) > 1 {
		return 0, 0, fmt.Errorf("columns %d and %d both hold numbers; keep one, or head only the right one \"weight\"", weights[0]+1, weights[1]+1)
	}
	if plainest == 0 && (len(rows) > 2 && weights[0] < word && numbersRows(rows, weights[0]) || strings.Contains(strings.ToLower(header.cell(weights[0])), "rank")) {
		return 0, 0, errors.New("the numbers look like ranks, but a higher weight means a likelier word; if they are weights, head their column \"weight\"")
	}
	return word, weights[0], nil
}

func numbersRows(rows []record, column int) bool {
	first, _ := strconv.Atoi(strings.TrimSuffix(rows[0].cell(column), "."))
	for i, r := range rows[:min(len(rows), 50)] {
		if strings.TrimSuffix(r.cell(column), ".") != strconv.Itoa(first+i) {
			return false
		}
	}
	return true
}

// findDecimalMark takes the word of the first number that can be read only one way.
func (t *weightTable) findDecimalMark() byte {
	var doubtful *weightPair
	for i, p := range t.pairs {
		number := strings.TrimSuffix(bare(p.weight), "%")
		if mark := decimalMark(number); mark != 0 && looksNumeric(number) {
			return mark
		}
		if doubtful == nil && strings.ContainsAny(number, ".,") {
			doubtful = &t.pairs[i]
		}
	}
	// Spreadsheets part cells with semicolons where the comma is the decimal mark.
	mark := byte('.')
	if t.delimiter == ';' {
		mark = ','
	}
	if doubtful != nil {
		if weight, err := parseWeight(doubtful.weight, mark); err == nil {
			t.notef(doubtful.line, "read %s as %s", text.Quote(doubtful.weight), strconv.FormatFloat(weight, 'f', -1, 64))
		}
	}
	return mark
}

func (t *weightTable) weigh() (map[string]float64, error) {
	byKey, mark := map[string]float64{}, t.findDecimalMark()
	var sum, largest float64
	var others, repeats []weightPair
	for i, p := range t.pairs {
		weight, err := parseWeight(p.weight, mark)
		if p.weight == "" {
			return nil, t.errorf(p.line, "%s has no weight", text.Quote(p.word))
		} else if err != nil {
			return nil, t.errorf(p.line, "the weight %s %v", text.Quote(p.weight), err)
		}
		// The shares above a total may be rounded, and a row such as an average may follow it.
		if i >= len(t.pairs)-3 && i > 1 && weight >= 0.9*sum && weight > largest && (p.word == "" || strings.Contains(strings.ToLower(p.word), "total")) {
			t.notef(p.line, "took %s for a row of totals", text.Quote(p.word+" "+p.weight))
			continue
		}
		w, err := t.language.Read(p.word)
		if err != nil || w.Length != t.length {
			others = append(others, p)
			continue
		}
		if _, seen := byKey[w.Key]; seen {
			repeats = append(repeats, p)
		}
		byKey[w.Key], sum, largest = byKey[w.Key]+weight, sum+weight, max(largest, weight)
	}
	if len(others) > 0 {
		t.notef(others[0].line, "passed over %s, which is not a word of %d letters%s", text.Quote(others[0].word), t.length, andMore(len(others)))
	}
	if len(repeats) > 0 {
		t.notef(repeats[0].line, "%s comes again, so its weights were added%s", text.Quote(repeats[0].word), andMore(len(repeats)))
	}
	if largest == 0 {
		return nil, errors.New(t.name + ": no word of " + text.Count(t.length, "letter") + " has a weight above 0")
	}
	return byKey, nil
}

func andMore(n int) string {
	if n == 1 {
		return ""
	}
	return " (the first of " + text.Number(n) + " such lines)"
}
