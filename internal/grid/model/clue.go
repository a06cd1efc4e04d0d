package model

import (
	"cmp"
	"slices"
)

// A Clue is one mark on the page, or one rule for the whole grid. Its Kind says which
// fields it uses; the rest are zero.
type Clue struct {
	Kind   Kind
	Cells  []Cell
	Value  int
	At     Cell     // where a Run, LittleKiller, Sandwich or Tower is written; Cells is the Ray from there
	Circle int      // how many of an Arrow's Cells form its circle
	Values ValueSet // of a Restriction
}

// A Kind says what a clue means.
type Kind uint8

// The kinds of clue.
const (
	Given       Kind = iota + 1 // the cell holds Value
	Restriction                 // the cell holds one of Values
	Odd                         // the cell's value is odd
	Even                        // the cell's value is even

	Cage        // no repeats, and the sum is Value unless that is 0
	ExtraRegion // no repeats
	Plus        // KenKen: the sum is Value
	Minus       // KenKen: the largest less all the others is Value
	Times       // KenKen: the product is Value
	Divide      // KenKen: the largest divided by all the others is Value

	Less       // the first of two neighbours is the smaller
	Difference // a white dot or a Futoshiki bar: two neighbours differ by Value
	Ratio      // a black dot: one neighbour is Value times the other
	XV         // two neighbours sum to Value: 5 for V, 10 for X

	Thermometer // the values rise strictly from the first cell
	Arrow       // the first Circle cells, read as a decimal number, are the sum of the rest
	Renban      // the values are consecutive, in any order
	Whisper     // each value differs from the next by at least Value
	Palindrome  // the values read the same from both ends

	LittleKiller // the sum along a diagonal is Value
	Sandwich     // the values between 1 and n in a row or column sum to Value
	Tower        // Value of the values in a row or column exceed all those before them
	Run          // Kakuro: the sum across or down from a hole is Value
	Count        // Slitherlink: Value of the cell's edges are on the loop

	MainDiagonal   // no repeats from top left to bottom right
	AntiDiagonal   // no repeats from bottom left to top right
	AntiKnight     // cells a knight's move apart differ
	AntiKing       // cells that touch at a corner differ
	DisjointGroups // cells at the same place in their regions differ
	NonConsecutive // neighbours with no Difference or Ratio between them do not differ by 1
	NoRatio        // nor are they in a ratio that some Ratio uses, or in 2 if there is none
	NoXV           // neighbours with no XV between them sum to neither 5 nor 10

	kindEnd
)

// A Shape is how a kind of clue lies on the grid.
type Shape uint8

// The shapes.
const (
	OnCell   Shape = iota + 1 // one cell
	OnEdge                    // two cells side by side
	OnArea                    // different cells, in no order
	OnLine                    // cells in the order of a line
	FromSide                  // the Ray from At
	Global                    // no cells
)

type kindInfo struct {
	name  string
	shape Shape
	least int // the smallest Value, or noValue
}

const noValue = -1

func (k Kind) info() kindInfo {
	if k >= kindEnd {
		k = 0
	}
	return [kindEnd]kindInfo{
		0:              {"unknown", 0, noValue},
		Given:          {"given", OnCell, 1},
		Restriction:    {"candidates", OnCell, noValue},
		Odd:            {"odd", OnCell, noValue},
		Even:           {"even", OnCell, noValue},
		Cage:           {"cage", OnArea, 0},
		ExtraRegion:    {"extra-region", OnArea, noValue},
		Plus:           {"plus", OnArea, 0},
		Minus:          {"minus", OnArea, 0},
		Times:          {"times", OnArea, 0},
		Divide:         {"divide", OnArea, 0},
		Less:           {"less", OnEdge, noValue},
		Difference:     {"difference", OnEdge, 0},
		Ratio:          {"ratio", OnEdge, 1},
		XV:             {"xv", OnEdge, 5},
		Thermometer:    {"thermometer", OnLine, noValue},
		Arrow:          {"arrow", OnLine, noValue},
		Renban:         {"renban", OnLine, noValue},
		Whisper:        {"whisper", OnLine, 0},
		Palindrome:     {"palindrome", OnLine, noValue},
		LittleKiller:   {"little-killer", FromSide, 0},
		Sandwich:       {"sandwich", FromSide, 0},
		Tower:          {"tower", FromSide, 1},
		Run:            {"run", FromSide, 1},
		Count:          {"count", OnCell, 0},
		MainDiagonal:   {"main-diagonal", Global, noValue},
		AntiDiagonal:   {"anti-diagonal", Global, noValue},
		AntiKnight:     {"anti-knight", Global, noValue},
		AntiKing:       {"anti-king", Global, noValue},
		DisjointGroups: {"disjoint-groups", Global, noValue},
		NonConsecutive: {"non-consecutive", Global, noValue},
		NoRatio:        {"no-ratio", Global, noValue},
		NoXV:           {"no-xv", Global, noValue},
	}[k]
}

// Kinds lists them all.
func Kinds() []Kind {
	var kinds []Kind
	for k := Given; k < kindEnd; k++ {
		kinds = append(kinds, k)
	}
	return kinds
}

// String names the kind in one word, such as "little-killer".
func (k Kind) String() string { return k.info().name }

// Shape says how clues of this kind lie on the grid.
func (k Kind) Shape() Shape { return k.info().shape }

// HasValue reports whether clues of this kind use their Value.
func (k Kind) HasValue() bool { return k.info().least != noValue }

// Compare orders clues by kind, and then by place.
func (c Clue) Compare(d Clue) int {
	return cmp.Or(
		cmp.Compare(c.Kind, d.Kind), c.At.Compare(d.At), slices.CompareFunc(c.Cells, d.Cells, Cell.Compare),
		cmp.Compare(c.Value, d.Value), cmp.Compare(c.Circle, d.Circle), cmp.Compare(c.Values, d.Values),
	)
}

// Equal reports whether two clues have the same fields.
func (c Clue) Equal(d Clue) bool { return c.Compare(d) == 0 }
