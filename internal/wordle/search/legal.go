package search

import (
	"slices"

	"github.com/deduce/deduce/internal/wordle/kernel"
	"github.com/deduce/deduce/internal/wordle/rules"
)

// An atom is a statement about a word: that it has a letter at a place, or that it
// has at least so many copies of a letter. The complement, ^a, denies it. A view
// keeps a bitset of its guesses for each atom, so the legal ones are a few ANDs away.
type atom int32

// atoms numbers the atoms that hold for some word. Atom 0 holds for none.
type atoms struct {
	length  int
	count   int
	at      []atom // by letter and place
	atLeast []atom // by letter and copies less one
	of      []atom // for each word, two for each of its letters
}

func newAtoms(x *kernel.Lexicon) *atoms {
	a := &atoms{
		length: x.Length, count: 1,
		at: make([]atom, x.Letters*x.Length), atLeast: make([]atom, x.Letters*x.Length),
		of: make([]atom, 0, 2*x.Length*len(x.Words)),
	}
	number := func(slot *atom) atom {
		if *slot == 0 {
			*slot = atom(a.count)
			a.count++
		}
		return *slot
	}
	copies := make([]int, x.Letters)
	for w := range x.Words {
		letters := x.Words[w].Letters()
		for place, l := range letters {
			a.of = append(a.of, number(&a.at[int(l)*a.length+place]), number(&a.atLeast[int(l)*a.length+copies[l]]))
			copies[l]++
		}
		for _, l := range letters {
			copies[l] = 0
		}
	}
	return a
}

func (a *atoms) ofWord(word ID) []atom { return a.of[2*a.length*int(word):][:2*a.length] }

// appendClues adds what a row requires of later guesses.
func (a *atoms) appendClues(clues []atom, guess *rules.Word, f rules.Feedback, mode rules.Mode) []atom {
	var colours [rules.MaxLength]rules.Colour
	letters := guess.Letters()
	for place := range letters {
		colours[place], f = rules.Colour(f%3), f/3
	}
	for place, l := range letters {
		if colours[place] == rules.Grey && mode == rules.Hard {
			continue
		}
		base, before, coloured := int(l)*a.length, 0, 0
		for other, m := range letters {
			if m == l && colours[other] != rules.Grey {
				coloured++
				if other < place {
					before++
				}
			}
		}
		if colours[place] == rules.Grey {
			clues = append(clues, ^a.atLeast[base+coloured])
		} else {
			clues = append(clues, a.atLeast[base+before])
		}
		if colours[place] == rules.Green {
			clues = append(clues, a.at[base+place])
		} else if mode != rules.Hard && coloured > 0 {
			clues = append(clues, ^a.at[base+place])
		}
	}
	return clues
}

// inherit gives a group its clues, which it keeps at the end of store.
//
// In hard mode the last row alone says everything: its guess was legal, so it
// showed again every green and every coloured letter of the rows before.
func (w *worker) inherit(group, parent *branch, guess ID, f rules.Feedback, store []atom) []atom {
	start := len(store)
	if w.mode != rules.Hard {
		store = append(store, parent.clues...)
	}
	store = w.atoms.appendClues(store, &w.lexicon.Words[guess], f, w.mode)
	if w.mode != rules.Hard {
		slices.Sort(store[start:])
		store = store[:start+len(slices.Compact(store[start:]))]
	}
	group.clues = store[start:]
	for _, a := range group.clues {
		group.key.add(keyOf(1<<32 + uint64(uint32(a))))
	}
	return store
}

// legalIn returns the columns of the branch's view that are legal, in scratch memory.
func (w *worker) legalIn(b *branch) []uint64 {
	if len(b.clues) == 0 {
		return b.view.All
	}
	w.legal = append(w.legal[:0], b.view.All...)
	legal := w.legal
	for _, a := range b.clues {
		var flip uint64
		if a < 0 {
			a, flip = ^a, ^flip
		}
		for i, word := range b.view.atoms[int(a)*len(legal):][:len(legal)] {
			legal[i] &= word ^ flip
		}
	}
	return legal
}

func (a *atoms) has(l rules.Letter) atom { return a.atLeast[int(l)*a.length] }
