package format

import (
	"fmt"

	"github.com/deduce/deduce/internal/grid/model"
	"github.com/deduce/deduce/internal/text"
)

// numberGrid reads numbers, and letters that stand for runs of empty cells.
func numberGrid(p *model.Puzzle, s string) ([]int, error) {
	values, i := make([]int, p.Size()), 0
	for s != "" {
		switch value, rest, ok := cutNumber(s); {
		case ok:
			if i < len(values) {
				values[i] = value
			}
			i, s = i+1, rest
		case s[0] >= 'a' && s[0] <= 'z':
			i, s = i+int(s[0]-'a')+1, s[1:]
		case s[0] == '_':
			s = s[1:]
		default:
			return nil, token{text: string([]rune(s)[0])}.unknownAt(p.Cell(i))
		}
	}
	if i != len(values) {
		return nil, errCount(i, p.Rows, p.Cols)
	}
	return values, nil
}

// wallRegions reads the inner borders of a square, and labels each cell with its
// region. A letter is a run of open borders and a wall; longest is the letter whose run
// has no wall after it. With repeats, a number says how often its symbol occurs.
func wallRegions(p *model.Puzzle, s string, longest byte, repeats bool) ([]int, error) {
	n := p.Rows
	borders, place := 2*n*(n-1), 0
	parent := make([]int, n*n)
	for i := range parent {
		parent[i] = i
	}
	root := func(i int) int {
		for parent[i] != i {
			parent[i], i = parent[parent[i]], parent[parent[i]]
		}
		return i
	}
	for s != "" && place <= borders {
		c, open, times := s[0], 0, 1
		if c >= 'a' && c <= 'z' {
			open = int(c-'a') + 1
		} else if c != '_' {
			return nil, fmt.Errorf("unknown symbol %s among the walls", text.Quote(string([]rune(s)[0])))
		}
		s = s[1:]
		if count, rest, ok := cutNumber(s); ok && repeats {
			times, s = min(count, borders+2), rest
		}
		for range times {
			for range open {
				if place < borders {
					pair := border(n, place)
					parent[root(p.Index(pair[0]))] = root(p.Index(pair[1]))
				}
				place++
			}
			if c != longest {
				place++
			}
		}
	}
	if s != "" || place != borders+1 {
		return nil, fmt.Errorf("the walls do not fit the %d inner borders of a %dx%[2]d grid", borders, n)
	}
	labels := make([]int, n*n)
	for i := range labels {
		labels[i] = root(i)
	}
	return labels, nil
}
