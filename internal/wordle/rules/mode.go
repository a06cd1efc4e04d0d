package rules

import (
	"fmt"
	"slices"
	"strings"
)

// A Mode says which guesses earlier rows leave legal.
type Mode uint8

// The modes, from the most lenient.
const (
	Normal Mode = iota // any word of the guess list
	Hard               // greens stay, and coloured letters are used again
	Ultra              // the guess fits every clue
	Strict             // the guess is a remaining answer
)

// ModeNames lists the modes' names in the order of their values.
func ModeNames() []string { return []string{"normal", "hard", "ultra", "strict"} }

// ParseMode reads a mode's name.
func ParseMode(name string) (Mode, error) {
	i := slices.Index(ModeNames(), strings.ToLower(name))
	if i < 0 {
		return 0, fmt.Errorf("unknown mode %q: use normal, hard, ultra or strict", name)
	}
	return Mode(i), nil
}

func (m Mode) String() string { return ModeNames()[m] }

// Allows reports whether w may be played after the row. In Strict mode w must
// also be on the answer list, which the caller checks.
func (m Mode) Allows(r *Row, w *Word) bool {
	switch m {
	case Normal:
		return true
	case Hard:
		return r.reusedBy(w)
	default:
		return r.Fits(w)
	}
}

func (r *Row) reusedBy(w *Word) bool {
	var buffer [MaxLength]Letter
	coloured, f := buffer[:0], r.Feedback
	for i, l := range r.Guess.Letters() {
		colour := Colour(f % 3)
		f /= 3
		if colour == Green && w.letters[i] != l {
			return false
		}
		if colour != Grey {
			coloured = append(coloured, l)
		}
	}
	required := NewWord(coloured...)
	for _, l := range coloured {
		if w.Count(l) < required.Count(l) {
			return false
		}
	}
	return true
}
