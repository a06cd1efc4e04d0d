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

// findTatham finds an ID that starts a line, or is one of its words or a table's fields.
func findTatham(s string) (tathamID, bool) {
	if strings.ContainsAny(s, ":#") {
		for _, word := range append([]string{s}, strings.Fields(s)...) {
			if id, ok := splitTatham(word); ok && id.plausible() {
				return id, true
			}
		}
	}
	return tathamID{}, false
}

func isTatham(s string) bool {
	_, found := findTatham(s)
	return found
}

// plausible tells an ID from a time of day, a score or a numbered Sudoku.
func (id tathamID) plausible() bool {
	d := id.description
	switch {
	case len(id.params) > 16:
		return false
	case tathamReader(id.game) != nil:
		return true
	case id.seed:
		return len(d) >= 8 && only(d, digits)
	case id.guessGame() == "loopy":
		return true
	case only(d, digits+".:"):
		return false
	case id.game != "" || id.guessGame() == "solo":
		return strings.ContainsAny(d, digits+",") || only(d, "z"+d[len(d)-1:])
	}
	return strings.Count(d, "/") > 2 || strings.Count(d, ",") > 2 || strings.Contains(d, "_") || len(d) > 8 && count(d, "asmd") > 2 && strings.Contains(d, ",")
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
	id, ok := findTatham(s)
	if !ok {
		id, ok = splitTatham(s)
	}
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
