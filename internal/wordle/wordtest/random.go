// Package wordtest holds what the Wordle tests share.
package wordtest

import (
	"math/rand/v2"
	"strings"

	"github.com/deduce/deduce/internal/wordle/rules"
)

// Random returns up to n different words over the given number of letters. Many
// differ from an earlier one in a single letter, as real words do: such families
// are what makes a position hard.
func Random(r *rand.Rand, n, length, letters int) []rules.Word {
	var words []rules.Word
	seen := map[rules.Word]bool{}
	for tries := 0; len(words) < n && tries < 20*n; tries++ {
		w := make([]rules.Letter, length)
		for i := range w {
			w[i] = rules.Letter(r.IntN(letters))
		}
		if len(words) > 0 && r.IntN(3) > 0 {
			place := r.IntN(1 + r.IntN(length))
			letter := w[place]
			copy(w, words[r.IntN(1+r.IntN(len(words)))].Letters())
			w[place] = letter
		}
		if word := rules.NewWord(w...); !seen[word] {
			seen[word] = true
			words = append(words, word)
		}
	}
	return words
}

// Spelt is Random, spelt with the letters that follow first.
func Spelt(r *rand.Rand, n, length, letters int, first rune) []string {
	var words []string
	for _, w := range Random(r, n, length, letters) {
		var b strings.Builder
		for _, l := range w.Letters() {
			b.WriteRune(first + rune(l))
		}
		words = append(words, b.String())
	}
	return words
}
