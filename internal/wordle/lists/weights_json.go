package lists

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/deduce/deduce/internal/text"
)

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
