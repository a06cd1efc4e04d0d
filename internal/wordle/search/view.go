package search

import (
	"math/bits"
	"sort"

	"github.com/deduce/deduce/internal/wordle/kernel"
	"github.com/deduce/deduce/internal/wordle/rules"
)

// A view is the matrix on which a branch and those below it are scanned.
type view struct {
	kernel.Matrix
	atoms []uint64 // in the hard modes: for each atom, the columns for which it holds
}

func (w *worker) buildView(v *view, answers, guesses []ID, reserve func(int64) bool) error {
	w.work.Views++
	if w.atoms != nil {
		tiles := kernel.Tiles(len(guesses))
		size := w.atoms.count * tiles
		if size > cap(v.atoms) {
			if !reserve(8 * int64(size-cap(v.atoms))) {
				return kernel.ErrNoRoom
			}
			v.atoms = make([]uint64, size)
		}
		v.atoms = v.atoms[:size]
		clear(v.atoms)
		for column, g := range guesses {
			tile, bit := v.atoms[column/kernel.Lanes:], uint64(1)<<(uint(column)%kernel.Lanes)
			for _, a := range w.atoms.ofWord(g) {
				tile[int(a)*tiles] |= bit
			}
		}
	}
	return w.scanner.Build(&v.Matrix, answers, guesses, reserve)
}

func (s *Solver) reserve(bytes int64) bool {
	if s.room.Add(-bytes) < 0 {
		s.room.Add(bytes)
		return false
	}
	return true
}

// rootOrder lists the words so that those likely to split well come first: a scan
// that finds a full split can stop.
func (s *Solver) rootOrder() []ID {
	x := s.lexicon
	tally, has := make([]int32, len(x.Terms)), make([]int, x.Letters)
	for _, t := range x.Census(s.root.answers, tally, nil) {
		has[x.Terms[t].Letter] += int(tally[t])
	}
	options := make([]option, len(x.Words))
	for g := range options {
		worth := 0
		for _, t := range x.TermsOf(ID(g)) {
			if t != 0 {
				n := has[x.Terms[t].Letter]
				worth += min(n, x.Answers-n)
			}
		}
		options[g] = option{Guess: ID(g), Score: int32(256 * worth / x.Answers)}
	}
	order := make([]ID, len(options))
	for i, o := range new(worker).sortOptions(options, nil) {
		order[i] = o.Guess
	}
	return order
}

// The work on a branch, in answers times guesses, that repays a view of its own,
// and one that is sorted. The exact search refutes most guesses without a scan, so
// for it only the second figure counts.
const viewAbove, capsAbove = 4000, 30000

// The answers and the guesses that repay a panel.
const panelAnswers, panelGuesses = 16, 8

// narrow gives a branch a smaller view, if enough work lies below it to repay the
// building, and drops the options that the view leaves out.
func (w *worker) narrow(b *branch, f *frame) {
	if len(b.answers) >= panelAnswers && len(f.options) >= panelGuesses || w.options.eager {
		w.lay(b, &f.panel)
	}
	work := len(b.answers) * len(f.options)
	if (work >= capsAbove || w.options.eager) && w.narrowFor(work, b, f) && w.dropsDominated() {
		f.options = w.dominance.survivors(f.options)
	}
}

func (s *Solver) lay(b *branch, p *kernel.Panel) {
	if s.uses(useViews) && s.lexicon.Lay(p, b.answers) {
		b.panel = p
	}
}

// narrowFor reports whether the work was enough to go through the branch's guesses.
func (w *worker) narrowFor(work int, b *branch, f *frame) bool {
	if work < viewAbove && !w.options.eager || work == 0 || !w.uses(useViews) {
		return false
	}
	w.columns = w.columns[:0]
	for tile, word := range w.legalIn(b) {
		for ; word != 0; word &= word - 1 {
			w.columns = append(w.columns, b.view.Guesses[tile*kernel.Lanes+bits.TrailingZeros64(word)])
		}
	}
	if w.dropsDominated() {
		w.columns = w.dominance.filter(w.lexicon, b.answers, w.columns, w.mode)
	}
	if w.buildView(&f.view, b.answers, w.columns, w.reserve) == nil {
		b.view = &f.view
		if (work >= capsAbove || w.options.eager) && w.sortGuesses(b, 0) {
			w.adoptSorted(b, &f.sorted)
		}
	}
	return true
}

func (s *Solver) dropsDominated() bool { return s.mode <= rules.Hard && s.uses(useDominance) }

// sortGuesses leaves the branch's guesses in w.sorted, in order of falling score. A
// score on the branch caps the score on any of its subsets. Guesses whose cap is
// already down to the floor keep that cap, and cost no scan.
func (w *worker) sortGuesses(b *branch, floor int) bool {
	old := b.view
	if !w.uses(useCaps) {
		return false
	}
	end := old.tilesAbove(floor)
	w.startScan(b, true)
	w.scanner.Only(0, end)
	if w.unsorted = w.scanner.AppendAll(w.unsorted[:0], 2); w.stopped.Load() {
		return false
	}
	for tile, word := range w.legalIn(b)[end:] {
		for tile += end; word != 0; word &= word - 1 {
			w.unsorted = append(w.unsorted, option{Guess: old.Guesses[tile*kernel.Lanes+bits.TrailingZeros64(word)], Score: int32(old.Cap(tile))})
		}
	}
	w.sorted = w.sortOptions(w.unsorted, w.sorted)
	return true
}

// thinSorted takes from w.sorted the guesses that are dominated on the answers.
func (w *worker) thinSorted(answers []ID) {
	w.dominance.filter(w.lexicon, answers, w.sortedColumns(), w.mode)
	w.sorted = w.dominance.survivors(w.sorted)
}

func (w *worker) sortedColumns() []ID {
	w.columns = resize(w.columns, len(w.sorted))
	for i, o := range w.sorted {
		w.columns[i] = o.Guess
	}
	return w.columns
}

// adoptSorted makes v, if memory allows, a view of the guesses in w.sorted, and the branch's view.
func (w *worker) adoptSorted(b *branch, v *view) bool {
	if w.buildView(v, b.answers, w.sortedColumns(), w.reserve) != nil {
		return false
	}
	for tile := range v.All {
		v.SetCap(tile, int(w.sorted[tile*kernel.Lanes].Score))
	}
	b.view = v
	return true
}

// tilesAbove counts the tiles whose cap exceeds the score. Caps never rise.
func (v *view) tilesAbove(score int) int {
	return sort.Search(len(v.All), func(tile int) bool { return v.Cap(tile) <= score })
}
