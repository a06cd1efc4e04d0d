package search

import (
	"github.com/deduce/deduce/internal/wordle/kernel"
	"github.com/deduce/deduce/internal/wordle/rules"
)

// infinite is the total of a branch that cannot be solved within its budget.
const infinite = 1<<31 - 1

// A fact is what is known about a branch.
type fact struct {
	// total is a lower bound, or the optimum if depth is set.
	total int
	// depth is the worst case of some strategy that achieves total, or 0.
	depth int
	// tight is set if no such strategy has a smaller one.
	tight bool
	// score is the best score of a legal guess, or 0 if the branch has not been
	// scanned; guess has that score.
	score int
	guess ID
	// shallowest, in the value of a guess, is a depth that any strategy with it reaches.
	shallowest int
}

func (f fact) exact() bool { return f.depth > 0 }

// settles reports whether the fact is all that a search with this ceiling wants.
func (f fact) settles(ceiling int) bool { return f.exact() || f.total >= ceiling }

// A branch is a node of the search.
type branch struct {
	fact
	answers  []ID           // in rising order
	feedback rules.Feedback // that led here
	budget   int
	view     *view         // holds the answers, and a best guess for each of their subsets
	panel    *kernel.Panel // of the answers, while many guesses are tried on them; may be nil
	clues    []atom        // what a legal guess must satisfy
	key      key           // of the answers and the clues

	contenders []option // the guesses that may be optimal, if solveTight has listed them

	// A scan may proceed in stages.
	most    int  // no guess scores more
	found   int  // the best score so far, which guess has
	scanned int  // the tiles of the view that are done
	tried   bool // whether the shortcuts have been
}

// scoreBound is the least total for n answers when the next guess has this score.
// Every answer pays for this guess and, unless it is this guess, for the next; all
// but one in each group pay for a third.
func scoreBound(n, score int) int { return 3*n - score }

// sizeBound is the least total for n answers within the budget if no guess scores
// more than score, here or below. A guess makes at most that many groups, so d
// guesses solve at most score^(d-1) answers, and the rest pay for one more.
func sizeBound(n, score, budget int) int {
	score = min(score, n+1)
	total, solved := scoreBound(n, score), 1
	for d := 2; d <= budget && solved < n; d++ {
		if solved *= score; d > 2 && solved < n {
			total += n - solved
		}
	}
	if solved < n {
		return infinite
	}
	return total
}

// limit records that no guess scores more than this.
func (b *branch) limit(score int) {
	if score < b.most {
		b.most = score
		b.total = max(b.total, sizeBound(len(b.answers), score, b.budget))
	}
}

// trivial settles a branch of one or two answers: guess one, then the other.
func trivial(n, budget int) fact {
	if n > budget {
		return fact{total: infinite}
	}
	return fact{total: 2*n - 1, depth: n}
}

// tableAbove is the size up to which the shortcuts cost less than a look-up.
const tableAbove = 3

// glance learns what it can about a branch of three or more without a scan.
func (w *worker) glance(b *branch) {
	n := len(b.answers)
	if n > tableAbove && w.uses(useTable) {
		w.table.recall(b.key, b.budget, &b.fact)
		if b.score > 0 {
			b.limit(b.score)
		}
		// No answer may cost more than the budget.
		if b.total > b.budget*n {
			b.total = infinite
		}
	}
}

func (w *worker) remember(b *branch) {
	if len(b.answers) > tableAbove && w.uses(useTable) {
		w.table.remember(b.key, b.budget, b.fact)
	}
}

// shortcutsUpTo is the size past which an answer hardly ever splits a branch fully.
const shortcutsUpTo = 14

// shortcut tries the branch's own answers as guesses, which every mode allows. One
// that splits the branch fully costs 2n-1, the least possible. If none does, 2n is
// the least, and one that leaves a single pair reaches it with a third guess.
func (w *worker) shortcut(b *branch) {
	n := len(b.answers)
	leavesPair := false
	for _, g := range b.answers {
		// In a large branch, a few answers nearly always show two repeats.
		if n > shortcutsUpTo && w.countGroups(g, b.answers[:shortcutsUpTo]) < shortcutsUpTo-1 {
			continue
		}
		switch w.countGroups(g, b.answers) {
		case n:
			b.total, b.depth = 2*n-1, 2
			return
		case n - 1:
			leavesPair = true
		}
	}
	b.limit(n)
	if leavesPair && b.budget >= 3 {
		b.depth = 3
	}
}

// allTiles makes look scan to the end.
const allTiles = 1 << 30

// look bounds a branch by looking one guess ahead, for the best score. It goes no
// further than the given tile, nor than it takes to reach the ceiling: the caps
// bound the tiles that are left.
func (w *worker) look(b *branch, end, ceiling int) {
	if b.settles(ceiling) || b.score > 0 && b.budget > 2 {
		return
	}
	defer w.remember(b)
	n, tiles := len(b.answers), len(b.view.All)
	if !b.tried && b.total <= 2*n && (n <= shortcutsUpTo && w.uses(useShortcuts) || b.budget == 2) {
		b.tried = true
		if w.shortcut(b); b.settles(ceiling) {
			return
		}
	}
	if b.budget == 2 {
		// Only a full split will do, and no answer gives one.
		w.startScan(b, false)
		if _, found := w.scanner.Next(n); found {
			b.depth = 2
		} else if !w.stopped.Load() {
			b.total = infinite
		}
		return
	}
	end = min(end, b.view.tilesAbove(3*n-ceiling))
	if b.scanned < end {
		w.startScan(b, true)
		w.scanner.Only(b.scanned, end)
		for b.found < b.most {
			o, found := w.scanner.Next(b.found + 1)
			if !found {
				break
			}
			b.found, b.guess = int(o.Score), o.Guess
		}
		if w.stopped.Load() {
			return
		}
		b.scanned = end
	}
	if b.scanned < tiles && b.found < min(b.most, b.view.Cap(b.scanned)) {
		b.limit(b.view.Cap(b.scanned))
		return
	}
	b.score = b.found
	b.limit(b.score)
}

func (w *worker) startScan(b *branch, withBonus bool) {
	w.work.Scans++
	w.scanner.Start(&b.view.Matrix, b.answers, w.legalIn(b), withBonus)
}
