package model

// A Family is a kind of puzzle. It brings the rules that need no clue.
type Family string

// The families. The first four share their rules, and differ only in their regions and
// clues; Normalize picks the name that fits.
const (
	Sudoku      Family = "sudoku"
	Jigsaw      Family = "jigsaw"
	Diagonal    Family = "diagonal"
	Killer      Family = "killer"
	Latin       Family = "latin"
	Pandiagonal Family = "pandiagonal"
	KenKen      Family = "kenken"
	Futoshiki   Family = "futoshiki"
	Towers      Family = "towers"
	Kakuro      Family = "kakuro"
	Hidato      Family = "hidato"
	Numbrix     Family = "numbrix"
	Slitherlink Family = "slitherlink"
)

// Families lists them all.
func Families() []Family {
	return []Family{
		Sudoku, Jigsaw, Diagonal, Killer, Latin, Pandiagonal, KenKen, Futoshiki, Towers,
		Kakuro, Hidato, Numbrix, Slitherlink,
	}
}

// HasRegions reports whether the family is Sudoku under any of its names.
func (f Family) HasRegions() bool { return f == Sudoku || f == Jigsaw || f == Diagonal || f == Killer }

// IsSquare reports whether every row and column holds each of 1 to n once. These
// families take every kind of clue but Run and Count, in any mix.
func (f Family) IsSquare() bool {
	return f.HasRegions() || f == Latin || f == Pandiagonal || f == KenKen || f == Futoshiki || f == Towers
}

// IsPath reports whether the values form one chain of neighbours.
func (f Family) IsPath() bool { return f == Hidato || f == Numbrix }
