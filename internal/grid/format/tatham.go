package format

import (
	"errors"
	"fmt"
	"net/url"
	"path"
	"slices"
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

func readSolo(params, description string) (*model.Puzzle, error) {
	height, rest, _ := cutNumber(params)
	width := height
	if w, after, ok := cutNumber(strings.TrimPrefix(rest, "x")); ok {
		width, rest = w, after
	} else if strings.Contains(rest, "j") {
		width = 1
	}
	flags, err := tathamFlags(rest, "jxk")
	if err != nil {
		return nil, err
	}
	n := min(height, 1<<15) * min(width, 1<<15)
	p, err := model.New(model.Sudoku, n, n)
	if err != nil {
		return nil, err
	}
	jigsaw, killer := strings.Count(flags, "j"), strings.Count(flags, "k")
	parts := strings.Split(description, ",")
	if want := 1 + jigsaw + 2*killer; len(parts) != want {
		return nil, fmt.Errorf("%s between commas, but %s needs %d", text.Count(len(parts), "part"), text.Quote(params), want)
	}
	if p.Givens, err = numberGrid(p, parts[0]); err != nil {
		return nil, err
	}
	if p.Regions = model.Boxes(height, width); jigsaw > 0 {
		if p.Regions, err = wallRegions(p, parts[1], 'z', false); err != nil {
			return nil, err
		}
	}
	if strings.Contains(flags, "x") {
		addRules(p, model.MainDiagonal, model.AntiDiagonal)
	}
	if killer > 0 {
		err = soloCages(p, parts[len(parts)-2], parts[len(parts)-1])
	}
	return p, err
}

func soloCages(p *model.Puzzle, walls, sums string) error {
	labels, err := wallRegions(p, walls, 'z', false)
	if err != nil {
		return err
	}
	totals, err := numberGrid(p, sums)
	if err != nil {
		return fmt.Errorf("the sums: %w", err)
	}
	order, cells := groupCells(p, labels)
	for _, label := range order {
		cage := model.Clue{Kind: model.Cage, Cells: cells[label]}
		for _, cell := range cage.Cells {
			if total := totals[p.Index(cell)]; total != 0 && cage.Value != 0 {
				return fmt.Errorf("the cage at %s has two sums", cage.Cells[0])
			} else if total != 0 {
				cage.Value = total
			}
		}
		p.Add(cage)
	}
	return nil
}

func readKeen(params, description string) (*model.Puzzle, error) {
	p, _, err := tathamSquare(model.KenKen, params, "")
	if err != nil {
		return nil, err
	}
	walls, clues, _ := strings.Cut(description, ",")
	labels, err := wallRegions(p, walls, 'y', true)
	if err != nil {
		return nil, err
	}
	order, cells := groupCells(p, labels)
	for _, label := range order {
		if clues == "" {
			return nil, fmt.Errorf("the cage at %s has no clue", cells[label][0])
		}
		operator := strings.IndexByte("asmd", clues[0])
		target, rest, ok := cutNumber(clues[1:])
		if operator < 0 || !ok {
			return nil, fmt.Errorf("the cage at %s: %s does not start with a, s, m or d and a number", cells[label][0], text.Quote(clues))
		}
		p.Add(model.Clue{Kind: model.Plus + model.Kind(operator), Value: target, Cells: cells[label]})
		clues = rest
	}
	if clues != "" {
		return nil, fmt.Errorf("%s is left over after the clues of all %d cages", text.Quote(clues), len(order))
	}
	return p, nil
}

func readUnequal(params, description string) (*model.Puzzle, error) {
	p, flags, err := tathamSquare(model.Futoshiki, params, "a")
	if err != nil {
		return nil, err
	}
	entries := strings.Split(strings.TrimSuffix(description, ","), ",")
	if len(entries) != p.Size() {
		return nil, errCount(len(entries), p.Rows, p.Cols)
	}
	adjacent := flags != ""
	if adjacent {
		addRules(p, model.NonConsecutive)
	}
	for i, entry := range entries {
		cell := p.Cell(i)
		given, letters, ok := cutNumber(entry)
		if !ok || strings.Trim(letters, "UDLR") != "" {
			return nil, token{text: entry}.unknownAt(cell)
		}
		p.Givens[i] = given
		for _, letter := range letters {
			toward := sides()[strings.IndexRune("DURL", letter)]
			clue := model.Clue{Kind: model.Less, Cells: []model.Cell{cell.Step(toward.rows, toward.cols), cell}}
			if adjacent {
				clue.Kind, clue.Value = model.Difference, 1
			}
			p.Add(clue)
		}
	}
	return p, nil
}

func readTowers(params, description string) (*model.Puzzle, error) {
	p, _, err := tathamSquare(model.Towers, params, "")
	if err != nil {
		return nil, err
	}
	around, givens, hasGivens := strings.Cut(description, ",")
	clues := strings.Split(around, "/")
	if len(clues) != 4*p.Rows {
		return nil, fmt.Errorf("%s, but a %dx%[2]d grid has %d around it", text.Count(len(clues), "clue place"), p.Rows, 4*p.Rows)
	}
	for i, clue := range clues {
		s := sides()[i/p.Rows]
		if seen, ok := number(clue); ok {
			addSide(p, model.Tower, seen, s.margin(p, i%p.Rows), s.rows, s.cols)
		} else if clue != "" {
			return nil, fmt.Errorf("clue %d of the %s side: unknown symbol %s", i%p.Rows+1, s.name, text.Quote(clue))
		}
	}
	if hasGivens {
		p.Givens, err = numberGrid(p, givens)
	}
	return p, err
}

func readLoopy(params, description string) (*model.Puzzle, error) {
	cols, rest, _ := cutNumber(params)
	rows := cols
	if n, after, ok := cutNumber(strings.TrimPrefix(rest, "x")); ok {
		rows, rest = n, after
	}
	if tiling, after, ok := cutNumber(strings.TrimPrefix(rest, "t")); ok && tiling != 0 {
		return nil, fmt.Errorf("the grid type t%d is not supported, only squares (t0)", tiling)
	} else if ok {
		rest = after
	}
	if _, err := tathamFlags(rest, ""); err != nil {
		return nil, err
	}
	p, err := model.New(model.Slitherlink, rows, cols)
	if err != nil {
		return nil, err
	}
	return p, loopyClues(p, description)
}

func loopyClues(p *model.Puzzle, s string) error {
	i := 0
	for _, c := range s {
		switch {
		case c >= 'a' && c <= 'z':
			i += int(c-'a') + 1
		case slices.Contains([]rune("01234"), c):
			if i < p.Size() {
				addCount(p, i, int(c-'0'))
			}
			i++
		default:
			return token{text: string(c)}.unknownAt(p.Cell(i))
		}
	}
	if i != p.Size() {
		return errCount(i, p.Rows, p.Cols)
	}
	return nil
}
