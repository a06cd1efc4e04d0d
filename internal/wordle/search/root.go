package search

import (
	"slices"

	"github.com/deduce/deduce/internal/wordle/kernel"
)

// sortRootAbove is the number of guesses that repays a sorted view of the root.
const sortRootAbove = 8

// rootOptions scores the guesses, or all if nil, and orders them. It may return none
// if stopped.
func (w *worker) rootOptions(guesses []ID) []option {
	if w.everything == nil && (guesses == nil || len(guesses) > sortRootAbove) {
		w.scoreRoot()
	}
	if guesses == nil {
		return w.everything
	}
	options := make([]option, len(guesses))
	for i, g := range guesses {
		options[i] = option{Guess: g, Score: w.rootScore(g)}
	}
	return w.sortOptions(options, nil)
}

func (w *worker) rootScore(g ID) int32 {
	if w.scores != nil {
		return w.scores[g]
	}
	score := int32(w.countGroups(g, w.root.answers))
	if int(g) < len(w.root.answers) {
		score++
	}
	return score
}

// scoreRoot scores every guess on the root, sorts its view, and finds the dominated guesses.
func (w *worker) scoreRoot() {
	root := &w.root
	options := w.scoring(root, 1, nil)
	if w.stopped.Load() {
		return
	}
	w.everything, w.scores, root.most = options, make([]int32, len(options)), int(options[0].Score)
	for _, o := range options {
		w.scores[o.Guess] = o.Score
	}
	if len(root.answers) < tourAnswers && !w.options.eager || len(root.answers) < 3 || !w.uses(useViews) {
		return
	}
	w.lay(root, new(kernel.Panel))
	w.sorted = append(w.sorted[:0], options...)
	if w.dropsDominated() {
		w.columns = append(w.columns[:0], w.whole.Guesses...)
		w.dominance.filter(w.lexicon, root.answers, w.columns, w.mode)
		w.dominated = slices.Clone(w.dominance.dropped)
	}
	if w.uses(useCaps) {
		w.adoptSorted(root, new(view))
	}
}
