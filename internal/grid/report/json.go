package report

import "github.com/deduce/deduce/internal/grid/model"

// A Header says which puzzle an object is about.
type Header struct {
	Family model.Family `json:"family"`
	Rows   int          `json:"rows"`
	Cols   int          `json:"cols"`
	Title  string       `json:"title,omitempty"`
}

// HeaderOf describes a puzzle.
func HeaderOf(p *model.Puzzle) Header { return Header{p.Family, p.Rows, p.Cols, p.Title} }

type cell struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

type clue struct {
	Kind  string `json:"kind"`
	Cells []cell `json:"cells"`
	Value *int   `json:"value,omitempty"`
	Text  string `json:"text"`
}

// Solved is an Answer as it is printed.
type Solved struct {
	Header
	Solutions   int            `json:"solutions"`
	Exhausted   bool           `json:"exhausted"`
	Solution    model.Solution `json:"solution"`
	Other       model.Solution `json:"other_solution"`
	Differences []cell         `json:"differences,omitempty"`
	Reason      string         `json:"reason,omitempty"`
	Conflict    []clue         `json:"conflict,omitempty"`
	Suspects    []clue         `json:"suspects,omitempty"`
	Candidates  [][]int        `json:"candidates,omitempty"`
	Redundant   []clue         `json:"redundant,omitzero"`
	Stopped     bool           `json:"stopped,omitempty"`
}

// JSON is the answer as it is printed.
func (a Answer) JSON() Solved {
	j := Solved{
		Header: HeaderOf(a.Puzzle), Solutions: a.Count, Exhausted: a.Exhausted, Solution: a.Solution, Other: a.Other,
		Differences: cellsJSON(a.Differences(a.Puzzle)), Reason: a.Reason.Text, Conflict: a.cluesJSON(a.Reason.Clues),
		Suspects: a.cluesJSON(a.Reason.Suspects), Redundant: a.cluesJSON(a.Redundant), Stopped: a.Stopped,
	}
	for _, values := range a.Candidates {
		j.Candidates = append(j.Candidates, append([]int{}, values...))
	}
	return j
}

func cellsJSON(cells []model.Cell) []cell {
	list := make([]cell, len(cells))
	for i, c := range cells {
		list[i] = cell{c.Row + 1, c.Col + 1}
	}
	return list
}

func (a Answer) cluesJSON(clues []model.Clue) []clue {
	if clues == nil {
		return nil
	}
	list := make([]clue, len(clues))
	for i, c := range clues {
		if list[i] = (clue{Kind: c.Kind.String(), Cells: cellsJSON(c.Cells), Text: a.Puzzle.Describe(c)}); c.Kind.HasValue() {
			list[i].Value = &c.Value
		}
	}
	return list
}

// Written is a puzzle in some format.
type Written struct {
	Header
	Puzzle string `json:"puzzle"`
}
