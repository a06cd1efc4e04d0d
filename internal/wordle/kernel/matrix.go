package kernel

import (
	"errors"
	"math"

	"github.com/deduce/deduce/internal/wordle/rules"
)

// A Matrix holds the feedback of some guesses, its columns, on some answers. It is
// cut into tiles of 64 columns. A tile has a row for each answer or, when that is
// much smaller, for each term. Once built, it may be scanned from many goroutines.
type Matrix struct {
	// Guesses names the columns.
	Guesses []ID
	// All has a bit for each column.
	All []uint64

	cells       []byte
	width       int // bytes in a cell
	tileBytes   int
	termsPerRow int      // 0 if the rows are answers
	rowTerms    []uint32 // for each answer, the offsets in a tile of its terms
	rowOf       []int32  // by ID, for the answers
	columnOf    []int32  // by ID, for the answers
	caps        []uint16 // for each tile, a score that no scan will exceed
}

// SetCap promises that no guess of the tile scores more on any set of the answers.
func (m *Matrix) SetCap(tile, score int) { m.caps[tile] = uint16(min(score, math.MaxUint16)) }

// Cap is the tile's cap.
func (m *Matrix) Cap(tile int) int { return int(m.caps[tile]) }

// The reasons for which a matrix is not built.
var (
	ErrNoRoom       = errors.New("the matrix does not fit in memory")
	ErrTooManyCodes = errors.New("a guess has more than 65,534 distinct feedbacks")
)

// A Builder builds matrices, one at a time, reusing its memory.
type Builder struct {
	kernel  *Kernel
	lexicon *Lexicon

	live     []int32 // the answers' terms; row i+1 of a tile of terms is live[i]
	rowOf    []int32 // by term; zero between builds
	spans    []span  // by letter, into live; empty between builds
	lookups  []uint32
	places   []byte
	terms    []byte // a tile of terms
	last     []byte // for the longest words, the rows of the last position
	numbered []uint16
}

type span struct{ start, end int32 }

// NewBuilder returns a builder for the lexicon's words.
func NewBuilder(k *Kernel, x *Lexicon) *Builder {
	return &Builder{kernel: k, lexicon: x, rowOf: make([]int32, len(x.Terms)), spans: make([]span, x.Letters)}
}

// Build makes m the matrix of the guesses, which must include the answers. It
// reuses m's memory, and asks reserve before it takes more.
func (b *Builder) Build(m *Matrix, answers, guesses []ID, reserve func(bytes int64) bool) error {
	x := b.lexicon
	b.findTerms(answers)
	defer b.forgetTerms()

	m.width, m.termsPerRow = 1, 0
	if x.Length > narrowLength {
		m.width = 2
	}
	rows, termRows := len(answers), len(b.live)+1
	if x.Length <= wideLength && rows > factorAbove*termRows {
		rows, m.termsPerRow = termRows, x.Length
	}
	m.tileBytes = rows * Lanes * m.width
	size := int64(m.tileBytes) * int64(Tiles(len(guesses)))
	if size > int64(cap(m.cells)) {
		if size > math.MaxInt || !reserve(allocation(size)-int64(cap(m.cells))) {
			return ErrNoRoom
		}
		m.cells = aligned(int(size))
	}
	m.cells = m.cells[:size]
	b.index(m, answers, guesses)

	b.terms = resize(b.terms, termRows*Lanes*m.width)
	for t := range m.caps {
		tile, columns := m.cells[t*m.tileBytes:][:m.tileBytes], guesses[t*Lanes:min((t+1)*Lanes, len(guesses))]
		m.All[t], m.caps[t] = math.MaxUint64>>(Lanes-len(columns)), math.MaxUint16
		if m.termsPerRow > 0 {
			b.paint(tile, columns)
			continue
		}
		b.paint(b.terms, columns)
		b.kernel.sum(tile, b.terms, m.rowTerms, x.Length, m.width)
		if x.Length > wideLength {
			if err := b.renumber(tile, columns, m.rowTerms); err != nil {
				return err
			}
		}
	}
	return nil
}

// factorAbove is the number of answers for each term past which a smaller matrix
// gains more in the cache than adding up its rows costs.
const factorAbove = 2

func (b *Builder) findTerms(answers []ID) {
	b.live, b.lookups = b.lexicon.Census(answers, b.rowOf, b.live[:0]), b.lookups[:0]
	for i, t := range b.live {
		term := b.lexicon.Terms[t]
		b.rowOf[t] = int32(i + 1)
		s := &b.spans[term.Letter]
		if s.end == 0 {
			s.start = int32(i)
		}
		s.end = int32(i + 1)
		b.lookups = append(b.lookups, uint32(term.Letter)*Lanes, uint32(term.Places)*narrowPlaces)
	}
}

func (b *Builder) forgetTerms() {
	for _, t := range b.live {
		b.rowOf[t], b.spans[b.lexicon.Terms[t].Letter] = 0, span{}
	}
}

func (b *Builder) index(m *Matrix, answers, guesses []ID) {
	x := b.lexicon
	m.Guesses = append(m.Guesses[:0], guesses...)
	m.All, m.caps = resize(m.All, Tiles(len(guesses))), resize(m.caps, Tiles(len(guesses)))
	m.rowOf, m.columnOf = resize(m.rowOf, x.Answers), resize(m.columnOf, x.Answers)
	m.rowTerms = m.rowTerms[:0]
	for row, a := range answers {
		m.rowOf[a] = int32(row)
		for _, t := range x.TermsOf(a) {
			m.rowTerms = append(m.rowTerms, uint32(int(b.rowOf[t])*Lanes*m.width))
		}
	}
	for column, g := range guesses {
		if int(g) < x.Answers {
			m.columnOf[g] = int32(column)
		}
	}
}

// paint fills a tile of terms. Row 0 is all zeros, for words with fewer terms.
func (b *Builder) paint(tile []byte, columns []ID) {
	x := b.lexicon
	if x.Length > narrowLength {
		b.paintWide(tile, columns, func(f rules.Feedback) int { return int(f) % rules.Feedbacks(wideLength) })
		return
	}
	b.places = resize(b.places, x.Letters*Lanes)
	clear(b.places)
	for lane, g := range columns {
		for i, l := range x.Words[g].Letters() {
			b.places[int(l)*Lanes+lane] |= 1 << (i % 8)
		}
	}
	clear(tile[:Lanes])
	b.kernel.paint(tile[Lanes:], b.places, x.byAnswer[:], b.lookups)
}

// paintWide fills a tile of two-byte terms with the chosen digits of their colours.
func (b *Builder) paintWide(tile []byte, columns []ID, digits func(rules.Feedback) int) {
	x := b.lexicon
	clear(tile)
	for lane, g := range columns {
		for _, t := range x.TermsOf(g) {
			if t == 0 {
				break
			}
			s := b.spans[x.Terms[t].Letter]
			for i := s.start; i < s.end; i++ {
				f := Colours(x.Terms[t].Places, x.Terms[b.live[i]].Places)
				setCell(tile, int(i+1)*Lanes+lane, 2, digits(f))
			}
		}
	}
}

// renumber makes the feedbacks of the longest words fit two bytes. The tile holds
// all their positions but the last; each column is numbered in order of appearance.
func (b *Builder) renumber(tile []byte, columns []ID, rowTerms []uint32) error {
	lastPlace := rules.Feedbacks(wideLength)
	b.paintWide(b.terms, columns, func(f rules.Feedback) int { return int(f) / lastPlace })
	b.last = resize(b.last, len(tile))
	b.kernel.sum(b.last, b.terms, rowTerms, b.lexicon.Length, 2)
	b.numbered = resize(b.numbered, 3*lastPlace)
	var seen []int
	for lane := range columns {
		for i := lane; i < len(tile)/2 && len(seen) < math.MaxUint16; i += Lanes {
			f := cell(tile, i, 2) + lastPlace*cell(b.last, i, 2)
			if b.numbered[f] == 0 {
				seen = append(seen, f)
				b.numbered[f] = uint16(len(seen))
			}
			setCell(tile, i, 2, int(b.numbered[f]))
		}
		for _, f := range seen {
			b.numbered[f] = 0
		}
		if len(seen) == math.MaxUint16 {
			return ErrTooManyCodes
		}
		seen = seen[:0]
	}
	return nil
}
