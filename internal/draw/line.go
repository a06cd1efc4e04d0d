package draw

import (
	"slices"
	"strconv"

	"github.com/deduce/deduce/internal/grid/model"
)

func (s *sheet) cellMarks() {
	for _, c := range s.clues(model.Even) {
		s.polygons(Style{Class: "even", Fill: Grey}, CellBox(c.Cells[0]).Inset(9).Corners())
	}
	for _, c := range s.clues(model.Odd) {
		s.circle(Style{Class: "odd", Fill: Grey}, centre(c.Cells[0]), 22)
	}
}

// lineClues gives each kind of line a form of its own, so that none needs its colour.
// The wider are drawn first.
func (s *sheet) lineClues() {
	for _, c := range s.clues(model.Renban) {
		s.lines(Style{Class: "renban", Stroke: Renban, Width: 22}, through(c.Cells))
		s.lines(Style{Class: "renban-core", Stroke: Paper, Width: 16}, through(c.Cells))
	}
	for _, c := range s.clues(model.Thermometer) {
		s.lines(Style{Class: "thermometer", Stroke: Grey, Width: 16}, through(c.Cells))
		s.circle(Style{Class: "thermometer", Fill: Grey}, centre(c.Cells[0]), 23)
	}
	for _, c := range s.clues(model.Palindrome) {
		s.lines(Style{Class: "palindrome", Stroke: Guide, Width: 8}, through(c.Cells))
	}
	s.whispers()
	frame, diagonal := s.frame().Corners(), Style{Class: "diagonal", Stroke: Guide, Width: 2.4}
	if s.Puzzle.Has(model.MainDiagonal) {
		s.lines(diagonal, []Point{frame[0], frame[2]})
	}
	if s.Puzzle.Has(model.AntiDiagonal) {
		s.lines(diagonal, []Point{frame[1], frame[3]})
	}
	for _, c := range s.clues(model.Arrow) {
		s.arrow(c)
	}
}

// through joins the cells' centres. One cell makes a dot.
func through(cells []model.Cell) []Point {
	points := make([]Point, max(2, len(cells)))
	for i := range points {
		points[i] = centre(cells[min(i, len(cells)-1)])
	}
	return points
}

func (s *sheet) whispers() {
	whispers := s.clues(model.Whisper)
	for _, c := range whispers {
		line := through(c.Cells)
		s.circle(Style{Class: "whisper", Fill: Whisper}, line[0], 5)
		for i, to := range line[1:] {
			for _, bead := range dashes(line[i], to, 12, 0)[1:] {
				s.circle(Style{Class: "whisper", Fill: Whisper}, bead[0], 5)
			}
		}
	}
	if _, same := commonValue(whispers); same {
		return
	}
	for _, c := range whispers {
		line := through(c.Cells)
		at := line[0].Add(line[0].Toward(line[1]).Mul(Unit / 2))
		s.circle(Style{Class: "whisper", Fill: Whisper}, at, 9)
		s.write(Style{Class: "whisper-label", Fill: Ink, Size: 13, Bold: true}, strconv.Itoa(c.Value), at, 14)
	}
}

// commonValue returns the Value of some clues, if they all have the same.
func commonValue(clues []model.Clue) (value int, same bool) {
	if len(clues) == 0 {
		return 0, false
	}
	return clues[0].Value, !slices.ContainsFunc(clues, func(c model.Clue) bool { return c.Value != clues[0].Value })
}

func (s *sheet) arrow(c model.Clue) {
	const radius, width = 23.5, 2.2
	// The shaft leaves from the cell of the circle that is nearest to it.
	first := centre(c.Cells[c.Circle])
	from := c.Cells[0]
	for _, cell := range c.Cells[:c.Circle] {
		if centre(cell).Sub(first).Len() < centre(from).Sub(first).Len() {
			from = cell
		}
	}
	shaft := through(append([]model.Cell{from}, c.Cells[c.Circle:]...))
	last := len(shaft) - 1
	heading := shaft[last-1].Toward(shaft[last])
	shaft[0], shaft[last] = shaft[0].Add(shaft[0].Toward(first).Mul(radius)), shaft[last].Add(heading.Mul(6))

	style := Style{Class: "arrow", Stroke: Hole, Width: width}
	s.lines(style, shaft, chevron(shaft[last], heading, 11, 9))
	if c.Circle == 1 {
		s.circle(style, centre(from), radius)
		return
	}
	s.lines(Style{Class: "arrow", Stroke: Hole, Width: 2*radius + width}, through(c.Cells[:c.Circle]))
	s.lines(Style{Class: "arrow-core", Stroke: Paper, Width: 2*radius - width}, through(c.Cells[:c.Circle]))
}
