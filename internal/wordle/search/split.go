package search

import (
	"slices"

	"github.com/deduce/deduce/internal/wordle/rules"
)

// split bounds a guess by the sizes of its groups. If that stays below the
// ceiling, it lists the groups of three or more, largest first, in f's memory.
func (w *worker) split(b *branch, guess ID, ceiling int, f *frame) trial {
	w.work.Guesses++
	if b.budget < 1 {
		return trial{total: infinite}
	}
	// No guess scores more on a group than the best does on the whole branch.
	most := len(b.answers) + 1
	if w.uses(useSizes) {
		most = b.most
	}
	t, win := trial{total: len(b.answers), depth: 1}, rules.Win(w.lexicon.Length)
	large := w.large[:0]
	for _, feedback := range w.tally(guess, b.answers) {
		var g fact
		switch size := int(w.sizes[feedback]); {
		case feedback == win:
		case size <= 2:
			g = trivial(size, b.budget-1)
		default:
			g.total = sizeBound(size, most, b.budget-1)
			large = append(large, uint64(size)<<32|uint64(feedback))
		}
		if t.add(g.total, g.depth); g.total == infinite {
			t.lostAtOnce, t.lost = true, feedback
		}
		w.sizes[feedback] = 0
	}
	if w.large = large; t.total < ceiling {
		t.open = w.distribute(b, guess, most, f)
	}
	return t
}

// tally scores the guess, leaving each answer's feedback in w.feedbacks and each
// group's size in w.sizes, which the caller must zero. It returns the feedbacks seen.
func (w *worker) tally(guess ID, answers []ID) []rules.Feedback {
	feedbacks, distinct, sizes := w.feedbacks[:len(answers)], w.distinct, w.sizes
	w.lexicon.Score(guess, answers, feedbacks)
	count := 0
	for _, feedback := range feedbacks {
		distinct[count] = feedback
		size := sizes[feedback]
		count += int(uint32(size-1) >> 31) // one if size is zero, without a branch
		sizes[feedback] = size + 1
	}
	return distinct[:count]
}

func (w *worker) countGroups(guess ID, answers []ID) int {
	distinct := w.tally(guess, answers)
	for _, feedback := range distinct {
		w.sizes[feedback] = 0
	}
	return len(distinct)
}

// distribute makes a branch of each group in w.large.
func (w *worker) distribute(b *branch, guess ID, most int, f *frame) []*branch {
	slices.Sort(w.large)
	slices.Reverse(w.large)
	f.groups, f.order = resize(f.groups, len(w.large)), resize(f.order, len(w.large))
	f.answers, f.atoms = resize(f.answers, len(b.answers)), f.atoms[:0]
	free := f.answers
	for i, packed := range w.large {
		size, feedback := int(packed>>32), rules.Feedback(packed)
		g := &f.groups[i]
		*g = branch{
			answers: free[:0:size], feedback: feedback, budget: min(b.budget-1, size),
			view: b.view, most: min(most, size+1),
		}
		g.total = sizeBound(size, most, g.budget)
		if w.atoms != nil {
			f.atoms = w.inherit(g, b, guess, feedback, f.atoms)
		}
		free, f.order[i], w.sizes[feedback] = free[size:], g, int32(i+1)
	}
	for i, a := range b.answers {
		if index := w.sizes[w.feedbacks[i]]; index > 0 {
			g := &f.groups[index-1]
			g.answers = append(g.answers, a)
			g.key.add(w.keys[a])
		}
	}
	for _, packed := range w.large {
		w.sizes[rules.Feedback(packed)] = 0
	}
	return f.order
}
