package game

import (
	"context"
	"errors"
	"math"

	"github.com/deduce/deduce/internal/wordle/lists"
	"github.com/deduce/deduce/internal/wordle/rules"
	"github.com/deduce/deduce/internal/wordle/search"
	"github.com/deduce/deduce/internal/wordle/tree"
)

// A State says how far a question has been answered.
type State string

// The states.
const (
	Complete   State = "complete"
	Infeasible State = "infeasible"
	Pending    State = "pending"
)

// A Result is the value of a guess, in the form that --json prints.
type Result struct {
	State      State    `json:"state"`
	Guess      *string  `json:"guess"`
	Candidates int      `json:"candidates"`
	Total      *int     `json:"total"`
	ERD        *float64 `json:"erd"`
	WorstCase  *int     `json:"worst_case"`
	LowerBound *int     `json:"lower_bound"`
	UpperBound *int     `json:"upper_bound"`

	value search.Value
}

// Mean is total / count, to four decimal places.
func Mean(total, count int) float64 { return math.Round(1e4*float64(total)/float64(count)) / 1e4 }

// Progress is a report on a running search.
type Progress struct {
	Done, Of int
	// Unit is "guess" or, when a single guess is being valued, "answer".
	Unit string
	// Best is the leader so far, or "", and Total is its total.
	Best  string
	Total int
}

// Resources limit a Solver, and follow its work.
type Resources struct {
	Threads  int   // 0 for all cores
	Memory   int64 // bytes, with the lists and room for the garbage collector; 0 for the default
	Progress func(Progress)
}

// A Solver answers questions about one position, one at a time, and keeps what it
// learns between them.
type Solver struct {
	*Position
	search *search.Solver
}

// Solver prepares to search. If memory is too short, the error is a *search.MemoryError.
func (p *Position) Solver(r Resources) (*Solver, error) {
	problem := search.Problem{
		Words:   make([]rules.Word, len(p.candidates)+len(p.probes)),
		Answers: len(p.candidates), Mode: p.Mode, Budget: p.Budget(),
	}
	for i := range problem.Words {
		problem.Words[i] = p.entry(Guess(i)).word
	}
	if r.Memory <= 0 {
		r.Memory = search.DefaultMemory
	}
	// The program and the lists take their share first, and the collector a fifth.
	fixed := 12<<20 + 256*int64(len(p.entries))
	options := search.Options{Threads: r.Threads, Memory: max(1, (r.Memory-fixed)/5*4)}
	if r.Progress != nil {
		options.Progress = func(at search.Progress) {
			report := Progress{Done: at.Done, Of: at.Of, Unit: "guess"}
			if at.InAnswers {
				report.Unit = "answer"
			}
			if at.Best.Guess != search.Any {
				report.Best, report.Total = p.entry(Guess(at.Best.Guess)).text, at.Best.Upper
			}
			r.Progress(report)
		}
	}
	s, err := search.New(problem, options)
	if short, ok := errors.AsType[*search.MemoryError](err); ok {
		err = &search.MemoryError{Need: (short.Need/4+1)*5 + fixed, Limit: r.Memory}
	}
	if err != nil {
		return nil, err
	}
	return &Solver{p, s}, nil
}

// Solve values a guess, or finds the Best. If ctx ends first the result is Pending.
// In a game that is already won, nothing is left to play and the total is 0.
func (s *Solver) Solve(ctx context.Context, guess Guess) Result {
	if s.Won() {
		return s.result(search.Value{State: search.Complete, Guess: search.Any})
	}
	return s.result(s.search.Solve(ctx, search.ID(guess)))
}

// Rank values the guesses, or all if there are none, and returns the top so many;
// all of them if top is 0. If ctx ends first, it returns the best of those that it
// has settled, and false.
func (s *Solver) Rank(ctx context.Context, guesses []Guess, top int) ([]Result, bool) {
	if s.Won() {
		return []Result{s.Solve(ctx, Best)}, true
	}
	var ids []search.ID
	seen := map[Guess]bool{}
	for _, g := range guesses {
		if !seen[g] {
			ids, seen[g] = append(ids, search.ID(g)), true
		}
	}
	values, finished := s.search.Rank(ctx, ids, top)
	results := make([]Result, len(values))
	for i, v := range values {
		results[i] = s.result(v)
	}
	return results, finished
}

func (s *Solver) result(v search.Value) Result {
	r := Result{State: Infeasible, Candidates: len(s.candidates), value: v}
	if v.Guess != search.Any {
		r.Guess = new(s.entry(Guess(v.Guess)).text)
	}
	switch v.State {
	case search.Complete:
		r.State, r.Total, r.ERD, r.WorstCase = Complete, new(v.Upper), new(Mean(v.Upper, r.Candidates)), new(v.Worst)
		r.LowerBound, r.UpperBound = r.Total, r.Total
	case search.Pending:
		if r.State, r.LowerBound = Pending, new(v.Lower); v.Upper > 0 {
			r.UpperBound = new(v.Upper)
		}
	case search.Infeasible:
	}
	return r
}

// Work counts what the search has done.
func (s *Solver) Work() search.Work { return s.search.Work() }

// Strategy returns a strategy that achieves a Complete result with a guess. It
// fails only if ctx ends.
func (s *Solver) Strategy(ctx context.Context, r Result) (*tree.Node, error) {
	lines, err := s.search.Strategy(ctx, r.value)
	if err != nil {
		return nil, err
	}
	root := new(tree.Node)
	for answer, line := range lines {
		steps := make([]tree.Step, len(line))
		for i, id := range line {
			guess := s.entry(Guess(id))
			steps[i] = tree.Step{Guess: guess.text, Colours: rules.Score(&guess.word, &s.entry(Guess(answer)).word).Text(s.Length())}
		}
		root.Add(steps)
	}
	return root, nil
}

// Header describes the position for a strategy file.
func (p *Position) Header() tree.Header {
	h := tree.Header{Mode: p.Mode.String(), MaxGuesses: p.MaxGuesses, Language: p.Language.String()}
	for _, r := range p.Rows {
		h.Rows = append(h.Rows, r.String())
	}
	h.Answers.SHA256, h.Answers.Words = lists.Digest(p.Lists.Answers.Words)
	h.Guesses.SHA256, h.Guesses.Words = lists.Digest(p.Lists.Answers.Words, p.Lists.Guesses.Words)
	return h
}
