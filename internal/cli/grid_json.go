package cli

import (
	"encoding/json"

	"github.com/deduce/deduce/internal/grid/model"
)

type gridHeader struct {
	Family model.Family `json:"family"`
	Rows   int          `json:"rows"`
	Cols   int          `json:"cols"`
	Title  string       `json:"title,omitempty"`
}

func headerOf(p *model.Puzzle) gridHeader { return gridHeader{p.Family, p.Rows, p.Cols, p.Title} }

type cellJSON struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

type clueJSON struct {
	Kind  string     `json:"kind"`
	Cells []cellJSON `json:"cells"`
	Value *int       `json:"value,omitempty"`
	Text  string     `json:"text"`
}

type answerJSON struct {
	gridHeader
	Solutions   int            `json:"solutions"`
	Exhausted   bool           `json:"exhausted"`
	Solution    model.Solution `json:"solution"`
	Other       model.Solution `json:"other_solution"`
	Differences []cellJSON     `json:"differences,omitempty"`
	Reason      string         `json:"reason,omitempty"`
	Conflict    []clueJSON     `json:"conflict,omitempty"`
	Suspects    []clueJSON     `json:"suspects,omitempty"`
	Candidates  [][]int        `json:"candidates,omitempty"`
	Redundant   []clueJSON     `json:"redundant,omitzero"`
	Stopped     bool           `json:"stopped,omitempty"`
}

func (a gridAnswer) json() answerJSON {
	j := answerJSON{
		gridHeader: headerOf(a.puzzle), Solutions: a.Count, Exhausted: a.Exhausted, Solution: a.Solution, Other: a.Other,
		Differences: cellsJSON(a.Differences(a.puzzle)), Reason: a.reason.Text, Conflict: a.cluesJSON(a.reason.Clues),
		Suspects: a.cluesJSON(a.reason.Suspects), Redundant: a.cluesJSON(a.redundant), Stopped: a.stopped,
	}
	for _, values := range a.candidates {
		j.Candidates = append(j.Candidates, append([]int{}, values...))
	}
	return j
}

func cellsJSON(cells []model.Cell) []cellJSON {
	list := make([]cellJSON, len(cells))
	for i, c := range cells {
		list[i] = cellJSON{c.Row + 1, c.Col + 1}
	}
	return list
}

func (a gridAnswer) cluesJSON(clues []model.Clue) []clueJSON {
	if clues == nil {
		return nil
	}
	list := make([]clueJSON, len(clues))
	for i, c := range clues {
		if list[i] = (clueJSON{Kind: c.Kind.String(), Cells: cellsJSON(c.Cells), Text: a.puzzle.Describe(c)}); c.Kind.HasValue() {
			list[i].Value = &c.Value
		}
	}
	return list
}

func (j *gridJob) printJSON(v any) error {
	line, err := json.Marshal(v)
	j.out = append(append(j.out, line...), '\n')
	return err
}
