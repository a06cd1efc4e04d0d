// Package rules defines the game: words, feedback, and which guesses each mode
// allows. Everything here is written for clarity; the search has faster forms of
// the same rules and is tested against these.
package rules

// The lengths of word that the game allows.
const (
	MinLength = 3
	MaxLength = 11
)

// A Letter numbers one tile of an alphabet, in alphabetical order.
type Letter uint16

// A Word is a short run of letters. Words compare with ==.
type Word struct {
	letters [MaxLength]Letter
	length  uint8
}

// NewWord makes a word of at most MaxLength letters.
func NewWord(letters ...Letter) Word {
	w := Word{length: uint8(len(letters))}
	copy(w.letters[:len(letters)], letters)
	return w
}

// Len is the number of letters.
func (w *Word) Len() int { return int(w.length) }

// Letters returns the letters, which the caller must not change.
func (w *Word) Letters() []Letter { return w.letters[:w.length] }

// Count is the number of copies of l in the word.
func (w *Word) Count(l Letter) int {
	n := 0
	for _, x := range w.Letters() {
		if x == l {
			n++
		}
	}
	return n
}

// Compare orders words alphabetically.
func (w *Word) Compare(other *Word) int {
	for i := range min(w.length, other.length) {
		if d := int(w.letters[i]) - int(other.letters[i]); d != 0 {
			return d
		}
	}
	return w.Len() - other.Len()
}
