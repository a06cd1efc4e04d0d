package se

import "strconv"

// A Value is a rating in tenths: 72 is 7.2.
type Value int

// Unsolved is the rating of a puzzle that no technique of the scale can finish.
const Unsolved Value = 200

// Float returns the rating as it is quoted.
func (v Value) Float() float64 { return float64(v) / 10 }

func (v Value) String() string { return strconv.FormatFloat(v.Float(), 'f', 1, 64) }

// longest is the size of the largest chain that adds no more than so many tenths to
// its technique's value: 2 more than 4, 6, 8, 12, 16, 24 and so on.
func longest(tenths Value) int {
	if tenths < 0 {
		return 0
	}
	tenths = min(tenths, 48)
	return 2 + (4+2*int(tenths%2))<<(tenths/2)
}

// lengthValue is what a chain's size adds.
func lengthValue(size int) (tenths Value) {
	for size > longest(tenths) {
		tenths++
	}
	return tenths
}
