package rules

import (
	"fmt"
	"strings"
	"unicode"
)

// A Colour is what one tile shows.
type Colour uint8

// The colours, numbered as the digits of a Feedback.
const (
	Grey Colour = iota
	Yellow
	Green
)

// Feedback is the colours of a row as a base-3 number, first tile lowest.
type Feedback uint32

// Feedbacks is the number of ways to colour a row of this length. It is also
// the place value of the tile with this index.
func Feedbacks(length int) int {
	n := 1
	for range length {
		n *= 3
	}
	return n
}

// Win is the all-green feedback.
func Win(length int) Feedback { return Feedback(Feedbacks(length) - 1) }

// At is the colour of tile i.
func (f Feedback) At(i int) Colour { return Colour(int(f) / Feedbacks(i) % 3) }

// With returns f with tile i recoloured.
func (f Feedback) With(i int, c Colour) Feedback {
	return Feedback(int(f) + (int(c)-int(f.At(i)))*Feedbacks(i))
}

// Text writes the colours as B, Y and G.
func (f Feedback) Text(length int) string {
	var b strings.Builder
	for i := range length {
		b.WriteByte("BYG"[f.At(i)])
	}
	return b.String()
}

// Score colours a guess against an answer. Greens are settled first. Then, left
// to right, a tile is yellow while the answer has an unclaimed copy of its letter.
func Score(guess, answer *Word) Feedback {
	g, a := guess.Letters(), answer.Letters()
	var claimed [MaxLength]bool
	for i := range g {
		claimed[i] = g[i] == a[i]
	}
	f, place := Feedback(0), Feedback(1)
	for i, l := range g {
		if l == a[i] {
			f += place * Feedback(Green)
		} else {
			for j := range a {
				if a[j] == l && !claimed[j] {
					claimed[j] = true
					f += place * Feedback(Yellow)
					break
				}
			}
		}
		place *= 3
	}
	return f
}

// ParseColours reads colours in any of the notations that players use, and
// returns them as B, Y and G.
func ParseColours(text string) (string, error) {
	var b strings.Builder
	for _, r := range text {
		switch unicode.ToLower(r) {
		case 'g', '2', '🟩', '🟧':
			b.WriteByte('G')
		case 'y', '1', '🟨', '🟦':
			b.WriteByte('Y')
		case 'b', '0', '.', '-', '_', 'x', '⬛', '⬜':
			b.WriteByte('B')
		case '\ufe0e', '\ufe0f': // variation selectors follow the squares in pasted text
		default:
			return "", fmt.Errorf("%q is not a colour: use G for green, Y for yellow and B for grey", r)
		}
	}
	return b.String(), nil
}

// FeedbackOf numbers colours that ParseColours returned.
func FeedbackOf(colours string) Feedback {
	var f Feedback
	for i := range len(colours) {
		f = f.With(i, Colour(strings.IndexByte("BYG", colours[i])))
	}
	return f
}
