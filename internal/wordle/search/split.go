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
	large, distinct := w.large[:0], w.tallyBranch(guess, b)
	for _, feedback := range distinct {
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
		t.open = w.distribute(b, guess, most, distinct, f)
	}
	return t
}

// tally scores the guess, leaving each answer's feedback in w.feedbacks and each
// group's size in w.sizes, which the caller must zero. It returns the feedbacks seen.
func (w *worker) tally(guess ID, answers []ID) []rules.Feedback {
	w.lexicon.Score(guess, answers, w.feedbacks)
	return tallyFeedbacks(w, w.feedbacks[:len(answers)])
}

// tallyBranch is tally, by the branch's panel if it has one.
func (w *worker) tallyBranch(guess ID, b *branch) []rules.Feedback {
	if b.panel == nil {
		return w.tally(guess, b.answers)
	}
	return tallyFeedbacks(w, w.scanner.Score(b.panel, guess))
}

func tallyFeedbacks[F byte | rules.Feedback](w *worker, scored []F) []rules.Feedback {
	feedbacks, distinct, sizes := w.feedbacks[:len(scored)], w.distinct, w.sizes
	count := 0
	for i, f := range scored {
		feedback := rules.Feedback(f)
		feedbacks[i], distinct[count] = feedback, feedback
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

// distribute makes a branch of each group in w.large. The answers of the other
// groups go to a spare place after theirs, which spares the loop a branch.
func (w *worker) distribute(b *branch, guess ID, most int, distinct []rules.Feedback, f *frame) []*branch {
	slices.Sort(w.large)
	slices.Reverse(w.large)
	f.groups, f.order = resize(f.groups, len(w.large)), resize(f.order, len(w.large))
	f.answers, f.atoms = resize(f.answers, len(b.answers)+2), f.atoms[:0]
	answers, next := f.answers, w.sizes
	for _, feedback := range distinct {
		next[feedback] = int32(len(b.answers))
	}
	start := int32(0)
	for _, packed := range w.large {
		next[rules.Feedback(packed)] = start
		start += int32(packed >> 32)
	}
	for i, feedback := range w.feedbacks[:len(b.answers)] {
		answers[next[feedback]] = b.answers[i]
		next[feedback]++
	}
	for _, feedback := range distinct {
		next[feedback] = 0
	}
	for i, packed := range w.large {
		size, g := int(packed>>32), &f.groups[i]
		*g = branch{}
		g.answers, g.feedback, g.view = answers[:size:size], rules.Feedback(packed), b.view
		g.budget, g.most, g.key = min(b.budget-1, size), min(most, size+1), w.keyOfSet(g.answers)
		g.total = sizeBound(size, most, g.budget)
		if w.atoms != nil {
			f.atoms = w.inherit(g, b, guess, g.feedback, f.atoms)
		}
		answers, f.order[i] = answers[size:], g
	}
	return f.order
}

func (s *Solver) keyOfSet(answers []ID) key {
	var low, high uint64
	for _, a := range answers {
		low, high = low+s.keys[a].low, high+s.keys[a].high
	}
	return key{low, high}
}
