package search

import (
	"slices"
	"sort"
	"sync"

	"github.com/deduce/deduce/internal/wordle/kernel"
)

// An option is a guess with its score on a branch.
type option = kernel.Option

// solve finds the total of a branch of three or more answers if it is below the
// ceiling, and otherwise proves that it is not. If the search is stopped it leaves
// a weaker fact, which is still true.
func (w *worker) solve(b *branch, ceiling int) {
	// Step 1: the table, then the shortcuts and a scan.
	if w.glance(b); b.settles(ceiling) {
		return
	}
	if w.look(b, allTiles, ceiling); b.settles(ceiling) || w.stopped.Load() {
		return
	}
	w.work.Branches++

	// Step 2: the guess with the best score sets a ceiling for the others.
	best := fact{total: ceiling}
	if f := w.try(b, b.guess, ceiling, nil); f.exact() {
		best = f
	}

	// Step 3: the others, by falling score, until a score rules out the rest.
	if best.total > b.total && !w.stopped.Load() {
		best = w.tryOthers(b, best)
	}
	if !w.stopped.Load() {
		b.total, b.depth = best.total, best.depth
		w.remember(b)
	}
}

const (
	// firstFew guesses are tried before the work on the rest is estimated, as they
	// often lower the ceiling.
	firstFew = 4
	// shareAbove is the work, in answers times guesses, that is worth a second thread.
	shareAbove = 4000
)

func (w *worker) tryOthers(b *branch, best fact) fact {
	f := w.push()
	defer w.pop()
	n, outer, panel := len(b.answers), b.view, b.panel
	defer func() { b.view, b.panel = outer, panel }()
	f.options = w.choices(b, best.total, f.options)
	first := min(len(f.options), firstFew)
	best = w.tryInTurn(b, f.options[:first], best)
	f.options = slices.Delete(f.options, 0, first)
	f.options = f.options[:sort.Search(len(f.options), func(i int) bool { return !w.canBeat(b, f.options[i], best.total) })]
	w.narrow(b, f)

	if n*len(f.options) > shareAbove || w.options.eager {
		return w.tryShared(b, f.options, best)
	}
	return w.tryInTurn(b, f.options, best)
}

func (w *worker) tryInTurn(b *branch, options []option, best fact) fact {
	for _, o := range options {
		if !w.canBeat(b, o, best.total) {
			break
		}
		if o.Guess != b.guess {
			if result := w.try(b, o.Guess, best.total, nil); result.exact() {
				best = result
			}
		}
	}
	return best
}

func (w *worker) tryShared(b *branch, options []option, best fact) fact {
	var mu sync.Mutex
	w.eachOption(b, options, Leaders(1), func(w *worker, o option, a *atlas) {
		mu.Lock()
		ceiling := best.total
		mu.Unlock()
		if w.canBeat(b, o, ceiling) && o.Guess != b.guess {
			if result := w.try(b, o.Guess, ceiling, a); result.exact() {
				mu.Lock()
				defer mu.Unlock()
				if result.total < best.total {
					best = result
				}
			}
		}
	})
	return best
}

func (w *worker) canBeat(b *branch, o option, ceiling int) bool {
	return b.total < ceiling && !w.stopped.Load() &&
		(scoreBound(len(b.answers), int(o.Score)) < ceiling || !w.uses(useScores))
}

// choices lists, by falling score, the legal guesses whose score allows a total
// below the ceiling. A guess that splits nothing only spends budget and narrows
// the legal guesses, so it is left out.
func (w *worker) choices(b *branch, ceiling int, out []option) []option {
	need := 2
	if w.uses(useScores) {
		need = max(need, 3*len(b.answers)-ceiling+1)
	}
	return w.scoring(b, need, out)
}

// scoring lists the legal guesses that score at least need, best first.
func (w *worker) scoring(b *branch, need int, out []option) []option {
	w.startScan(b, true)
	w.unsorted = w.scanner.AppendAll(w.unsorted[:0], need)
	return w.sortOptions(w.unsorted, out)
}

// sortOptions is a stable counting sort by falling score.
func (w *worker) sortOptions(options, out []option) []option {
	var top int32
	for _, o := range options {
		top = max(top, o.Score)
	}
	w.buckets, out = resize(w.buckets, int(top)+2), resize(out, len(options))
	clear(w.buckets)
	for _, o := range options {
		w.buckets[top-o.Score+1]++
	}
	for i := 1; i < len(w.buckets); i++ {
		w.buckets[i] += w.buckets[i-1]
	}
	for _, o := range options {
		out[w.buckets[top-o.Score]] = o
		w.buckets[top-o.Score]++
	}
	return out
}
