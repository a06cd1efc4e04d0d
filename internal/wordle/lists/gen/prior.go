package main

import (
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/deduce/deduce/internal/wordle/rules"
)

// generatePrior writes a table of weights for each length of word, and the common
// words that the original guess list lacks.
func generatePrior(lists, out string) error {
	dir, err := os.MkdirTemp("", "deduce-prior")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	e, err := readEnglish(dir)
	if err != nil {
		return err
	}
	guesses, err := os.ReadFile(filepath.Join(lists, "guesses-12972.txt"))
	if err != nil {
		return err
	}
	known := slices.AppendSeq(slices.Collect(maps.Keys(e.count)), maps.Keys(e.level))
	slices.Sort(known)
	var tables [rules.MaxLength + 1][]string
	var newcomers []string
	for _, word := range slices.Compact(known) {
		if len(word) < rules.MinLength || len(word) > rules.MaxLength || strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") != "" {
			continue
		}
		weight := e.weight(word)
		if len(word) == 5 && e.isCommon(word) && !strings.Contains(string(guesses), word) {
			newcomers, weight = append(newcomers, word), min(weight, newcomerWeight)
		}
		if e.standing(word) > 0.1 || e.count[word] > 0 && e.level[word] > 0 || len(word) == 5 && (e.count[word] > 0 || e.standing(word) > rare) {
			tables[len(word)] = append(tables[len(word)], fmt.Sprintf("%s %3d", word, weight))
		}
	}
	for length := rules.MinLength; length <= rules.MaxLength; length++ {
		if err := writeLines(filepath.Join(out, fmt.Sprintf("prior-%d.txt", length)), tables[length]); err != nil {
			return err
		}
	}
	return writeLines(filepath.Join(lists, "newcomers.txt"), newcomers)
}

// weight runs from 1 to 999. Frequency counts for little once a word is known to all.
func (e *english) weight(word string) int {
	f := float64(e.count[word])
	return max(1, int(math.Round(999*e.standing(word)*e.inflection(word)*(f+2)/(f+12))))
}

const (
	rare           = 0.02 // the standing of a word that dictionaries hardly know
	newcomerWeight = 50   // the most for a word that the original game did not accept
)

// standing is how well dictionaries know a word.
func (e *english) standing(word string) float64 {
	switch level := e.level[word]; {
	case level == 0 || level > 70:
		return rare
	case level > 60:
		return 0.1
	case level > 50:
		return 0.3
	case level > 40:
		return 0.6
	case level > 35:
		return 0.8
	}
	return 1
}

// inflection marks down the regular forms, which setters avoid.
func (e *english) inflection(word string) float64 {
	isBase := func(base string) bool {
		return e.nouns[base] || e.verbs[base] || e.level[base] > 0 && e.level[base] <= e.level[word]
	}
	stem := word[:len(word)-2]
	switch {
	case strings.HasSuffix(word, "ss"):
	case strings.HasSuffix(word, "es") && slices.ContainsFunc(bases(stem), isBase), strings.HasSuffix(word, "s") && isBase(word[:len(word)-1]):
		return 0.01
	case strings.HasSuffix(word, "ed") && slices.ContainsFunc(bases(stem), func(base string) bool { return e.verbs[base] }):
		return 0.15
	}
	return 1
}

// bases lists the words that -es or -ed would turn into the stem: box, bake, try, stop.
func bases(stem string) []string {
	found, last := []string{stem, stem + "e"}, len(stem)-1
	if stem[last] == 'i' {
		found = append(found, stem[:last]+"y")
	}
	if last > 0 && stem[last] == stem[last-1] {
		found = append(found, stem[:last])
	}
	return found
}

// isCommon accepts a word that an everyday dictionary has, or that a large one has and
// some other source too. Plurals, names and slurs are left out.
func (e *english) isCommon(word string) bool {
	listed, attested := e.level[word] > 0 && e.level[word] <= 80, e.count[word] > 0 || e.nouns[word] || e.verbs[word]
	return e.inflection(word) > 0.1 && !e.slurs[word] && (e.standing(word) > 0.1 || listed && attested && !e.capitalised[word])
}
