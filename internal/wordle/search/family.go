package search

import (
	"slices"

	"github.com/deduce/deduce/internal/wordle/kernel"
	"github.com/deduce/deduce/internal/wordle/rules"
)

// A family is the answers that differ in one place only, such as fight, light and
// might. In the hard modes a family is the usual cause of a loss, and it is much
// cheaper to prove lost than the branch around it. That proves the branch lost: its
// strategy would also solve the family, with the same guesses legal along the way.
type families struct {
	members [][]ID    // of each family, in rising order
	of      [][]int32 // for each answer, its families of at least smallestFamily
}

const smallestFamily = 4

func newFamilies(x *kernel.Lexicon) *families {
	f := &families{of: make([][]int32, x.Answers)}
	for place := range x.Length {
		members := make(map[rules.Word][]ID, x.Answers)
		blanked := func(a int) rules.Word {
			letters := slices.Clone(x.Words[a].Letters())
			return rules.NewWord(slices.Delete(letters, place, place+1)...)
		}
		for a := range x.Answers {
			members[blanked(a)] = append(members[blanked(a)], ID(a))
		}
		for a := range x.Answers {
			if family := members[blanked(a)]; len(family) >= smallestFamily && family[0] == ID(a) {
				for _, m := range family {
					f.of[m] = append(f.of[m], int32(len(f.members)))
				}
				f.members = append(f.members, family)
			}
		}
	}
	return f
}

// largestFamily finds the family with the most members among the answers.
func (w *worker) largestFamily(answers []ID) (family int32, size int) {
	for _, a := range answers {
		for _, f := range w.families.of[a] {
			if w.familySizes[f]++; int(w.familySizes[f]) > size {
				family, size = f, int(w.familySizes[f])
			}
		}
	}
	for _, a := range answers {
		for _, f := range w.families.of[a] {
			w.familySizes[f] = 0
		}
	}
	return family, size
}

// tryFamily marks a branch lost if its largest family is.
func (w *worker) tryFamily(b *branch) {
	if w.families == nil || !w.uses(useFamilies) || b.exact() || len(b.answers) <= max(b.budget, smallestFamily) {
		return
	}
	family, size := w.largestFamily(b.answers)
	// Guessing the members in turn solves a family that is no larger than the budget.
	if size <= max(b.budget, 2) || size == len(b.answers) {
		return
	}
	f := w.push()
	defer w.pop()
	part := branch{answers: f.answers[:0], budget: b.budget, view: b.view, clues: b.clues, key: b.key, most: min(b.most, size+1)}
	for _, a := range b.answers {
		if slices.Contains(w.families.of[a], family) {
			part.answers = append(part.answers, a)
		} else {
			part.key.add(w.keys[a].negative())
		}
	}
	f.answers, part.total = part.answers, sizeBound(size, part.most, part.budget)
	if w.solve(&part, infinite); part.total == infinite {
		b.total = infinite
		w.remember(b)
	}
}
