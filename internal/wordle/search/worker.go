package search

import (
	"sync"
	"sync/atomic"

	"github.com/deduce/deduce/internal/wordle/kernel"
	"github.com/deduce/deduce/internal/wordle/rules"
)

// A worker is one goroutine's scratch memory.
type worker struct {
	*Solver
	scanner *kernel.Scanner
	work    Work
	scout   *scout // once it has worked for a Planner

	frames []*frame
	depth  int

	// The rest is scratch that no recursive call preserves.
	feedbacks   []rules.Feedback // for each answer of a set
	distinct    []rules.Feedback
	sizes       []int32  // by feedback; zero between uses
	large       []uint64 // the size of a group above its feedback
	familySizes []int32  // zero between uses
	legal       []uint64
	unsorted    []option
	sorted      []option
	buckets     []int32
	columns     []ID
	members     []ID
	clues       []atom
	dominance   dominance
}

// A frame holds what one level of the recursion keeps while it searches below.
type frame struct {
	answers []ID
	groups  []branch
	order   []*branch
	atoms   []atom
	options []option
	view    view
	sorted  view
	panel   kernel.Panel
	chart   chart
	atlas   atlas
}

func (w *worker) push() *frame {
	if w.depth == len(w.frames) {
		w.frames = append(w.frames, new(frame))
	}
	w.depth++
	return w.frames[w.depth-1]
}

func (w *worker) pop() { w.depth-- }

func (s *Solver) hire() *worker {
	s.mu.Lock()
	defer s.mu.Unlock()
	if n := len(s.spare); n > 0 {
		w := s.spare[n-1]
		s.spare = s.spare[:n-1]
		return w
	}
	w := &worker{
		Solver:    s,
		scanner:   kernel.NewScanner(s.options.Kernel, s.lexicon),
		feedbacks: make([]rules.Feedback, s.lexicon.Answers),
		distinct:  make([]rules.Feedback, s.lexicon.Answers),
		sizes:     make([]int32, rules.Feedbacks(s.lexicon.Length)),
	}
	w.scanner.Stop = &s.stopped
	if s.families != nil {
		w.familySizes = make([]int32, len(s.families.members))
	}
	s.workers = append(s.workers, w)
	return w
}

func (s *Solver) dismiss(w *worker) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.spare = append(s.spare, w)
}

// takeThread claims an idle thread, if there is one.
func (s *Solver) takeThread() bool {
	for {
		n := s.idle.Load()
		if n <= 0 {
			return false
		}
		if s.idle.CompareAndSwap(n, n-1) {
			return true
		}
	}
}

// each calls job for 0 to n-1, starting them in order, until one returns false.
// Idle threads join in at any time. A goroutine that waits for its helpers gives
// its thread away, so that they can recruit it further down.
func (w *worker) each(n int, job func(w *worker, i int) bool) {
	var (
		next, active atomic.Int64
		helpers      sync.WaitGroup
		run          func(w *worker)
	)
	run = func(w *worker) {
		for i := int(next.Add(1) - 1); i < n && !w.stopped.Load(); i = int(next.Add(1) - 1) {
			if i+1 < n && w.takeThread() {
				active.Add(1)
				helpers.Go(func() {
					helper := w.hire()
					defer w.dismiss(helper)
					run(helper)
				})
			}
			if !job(w, i) {
				next.Store(int64(n))
			}
		}
		// The last to finish keeps its thread for the caller.
		if active.Add(-1) > 0 {
			w.idle.Add(1)
		}
	}
	active.Store(1)
	run(w)
	helpers.Wait()
}

// resize returns a slice of n elements with any contents, in s's memory if it fits.
func resize[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n, n+n/4)
	}
	return s[:n]
}
