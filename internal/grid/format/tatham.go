package format

import (
	"errors"
	"fmt"
	"net/url"
	"path"
	"strings"

	"github.com/deduce/deduce/internal/grid/model"
	"github.com/deduce/deduce/internal/text"
)

// A game ID of Simon Tatham's collection is "params:description". The game's name may
// come first, or the address of its web page.

type tathamID struct {
	game, params, description string
	seed                      bool
}

func splitTatham(s string) (id tathamID, ok bool) {
	s = strings.Trim(s, " \t\"")
	if page, rest, found := strings.Cut(s, ".html#"); found && strings.Contains(page, "puzzles/") {
		if plain, err := url.PathUnescape(rest); err == nil {
			s = path.Base(page) + ":" + plain
		}
	}
	if name, rest, found := strings.Cut(s, ":"); found && name != "" && isLetter(name[0]) {
		id.game, s = strings.ToLower(name), strings.TrimSpace(rest)
	}
	end := strings.IndexAny(s, ":#")
	if end < 1 || !isDigit(s[0]) || strings.ContainsAny(s[:end]+id.game, " \t,;") {
		return id, false
	}
	id.params, id.description, id.seed = s[:end], s[end+1:], s[end] == '#'
	if end := strings.IndexAny(id.description, " \t"); end >= 0 {
		id.description = id.description[:end]
	}
	return id, id.description != ""
}

func isTatham(s string) bool {
	id, ok := splitTatham(s)
	switch {
	case !ok || len(id.params) > 16:
		return false
	case tathamReader(id.game) != nil:
		return true
	case id.seed:
		return len(id.description) >= 8 && only(id.description, digits)
	}
	// A time of day is no ID, and nor is a number before a one-line Sudoku.
	if only(id.description, digits+".:") {
		return strings.Contains(id.params, "t") && strings.Contains(id.params, "x")
	}
	return len(id.description) > 4 || strings.Contains(id.params, "x")
}

// guessGame tells the game by the syntax that only it has.
func (id tathamID) guessGame() string {
	_, flags, _ := cutNumber(id.params)
	_, afterSize, _ := cutNumber(strings.TrimPrefix(flags, "x"))
	switch {
	case strings.HasPrefix(flags, "x") && strings.HasPrefix(afterSize, "t"):
		return "loopy"
	case strings.HasPrefix(flags, "x"), strings.HasPrefix(flags, "j"):
		return "solo"
	case strings.Contains(id.description, "/"):
		return "towers"
	case only(id.description, digits+"URDL,"):
		return "unequal"
	case strings.Contains(id.description, ","):
		return "keen"
	}
	return ""
}

func tathamReader(game string) func(params, description string) (*model.Puzzle, error) {
	switch game {
	case "solo":
		return readSolo
	case "keen":
		return readKeen
	case "unequal":
		return readUnequal
	case "towers":
		return readTowers
	case "loopy":
		return readLoopy
	}
	return nil
}

func readTatham(s string) (*model.Puzzle, error) {
	const games = "solo, keen, unequal, towers and loopy"
	id, ok := splitTatham(s)
	switch {
	case !ok:
		return nil, fmt.Errorf("%s is not a game ID such as 2x2:c2c3_1c2c", text.Quote(s))
	case id.seed:
		return nil, errors.New(`a random seed does not hold the puzzle; paste the game ID, which has ":" in place of "#"`)
	case id.game == "":
		if id.game = id.guessGame(); id.game == "" {
			return nil, fmt.Errorf("%s is not the ID of a supported game; those are %s", text.Quote(s), games)
		}
	}
	read := tathamReader(id.game)
	if read == nil {
		return nil, fmt.Errorf("the game %s is not supported, only %s", text.Quote(id.game), games)
	}
	p, err := read(id.params, id.description)
	if err != nil {
		return nil, fmt.Errorf("%s ID: %w", id.game, err)
	}
	return p, nil
}

// tathamFlags returns those of the known flags that the parameters end with. The
// difficulty and the symmetry only steer the generator.
func tathamFlags(s, known string) (flags string, err error) {
	for s != "" {
		switch c := s[0]; {
		case strings.IndexByte(known, c) >= 0:
			flags, s = flags+s[:1], s[1:]
		case c == 'd' && len(s) > 1:
			s = s[2:]
		case c == 'm' && strings.HasPrefix(s, "md") && len(s) > 2 && isDigit(s[2]):
			s = strings.TrimLeft(s[2:], digits)
		case c == 'r', c == 'm', c == 'a':
			s = strings.TrimLeft(s[1:], digits)
		default:
			return "", fmt.Errorf("the option %s is not supported", text.Quote(s))
		}
	}
	return flags, nil
}

func tathamSquare(family model.Family, params, known string) (p *model.Puzzle, flags string, err error) {
	n, rest, _ := cutNumber(params)
	if flags, err = tathamFlags(rest, known); err == nil {
		p, err = model.New(family, n, n)
	}
	return p, flags, err
}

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
