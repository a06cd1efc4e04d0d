// Package rule finds the steps that each family's own rules give: cages, sums, signs,
// towers, the variants' clues, paths and loops, and then contradictions that use them.
//
// A board is mirrored in one of three worlds, in which package infer revisits only the
// rules whose cells have changed. Sentences and proofs are made only when asked for.
package rule

import (
	"iter"
	"slices"

	"github.com/deduce/deduce/internal/grid/board"
	"github.com/deduce/deduce/internal/grid/model"
	"github.com/deduce/deduce/internal/grid/step"
	"github.com/deduce/deduce/internal/grid/technique"
)

// Table lists the techniques.
func Table() []technique.Technique {
	const (
		easy, medium, hard = technique.Easy, technique.Medium, technique.Hard
		expert, extreme    = technique.Expert, technique.Extreme
	)
	var table []technique.Technique
	var group string
	add := func(name, title string, cost int, level technique.Level, applies func(*board.Layout) bool, find func(*board.Board) iter.Seq[step.Step]) {
		table = append(table, technique.Technique{
			Name: name, Title: title, Group: group, Cost: cost, Level: level, Wide: true, Applies: applies, Find: find,
		})
	}

	group = "cages"
	add("last-cell", "Last cell", 232, easy, has(runs, littleKillers), among(lastCell, runs, littleKillers))
	add("combinations", "Combinations", 236, easy, has(runs, cages), among(atAGlance, runs, cages))
	add("innie-outie", "Innie or outie", 250, medium, hasSums, innies(oneInnie))
	add("arrangements", "Arrangements", 255, medium, has(runs, cages), among(exactly, runs, cages))
	add("needed-value", "Needed value", 350, hard, has(signs, littleKillers), among(outward, signs, littleKillers))
	add("innies-outies", "Innies and outies", 355, hard, hasSums, innies(fewInnies))
	add("large-innies-outies", "Large innies and outies", 480, expert, hasSums, innies(manyInnies))
	add("cage-guarantee", "Cage guarantee", 505, expert, has(renbans, cages), guarantees)

	group = "futoshiki"
	add("inequality", "Inequality", 234, easy, has(signs, signs), among(atAGlance, signs, signs))
	add("adjacent", "Adjacent values", 234, easy, has(dots, dots), among(atAGlance, dots, dots))
	add("not-adjacent", "No mark", 235, easy, has(missingDots, missingDots), among(atAGlance, missingDots, missingDots))
	add("not-adjacent-candidates", "No mark, by candidates", 270, medium, has(missingDots, missingDots), among(exactly, missingDots, missingDots))

	group = "towers"
	add("tower-distance", "Tower distance", 110, easy, has(towers, towers), among(atAGlance, towers, towers))
	add("visibility", "Visibility", 255, medium, has(towers, towers), among(loosely, towers, towers))
	add("skyline", "Skyline", 350, hard, has(towers, towers), among(exactly, towers, towers))

	group = "variants"
	add("odd-even", "Odd or even", 90, easy, has(parities, parities), among(exactly, parities, parities))
	add("thermometer", "Thermometer", 234, easy, has(thermometers, thermometers), among(exactly, thermometers, thermometers))
	add("palindrome", "Palindrome", 234, easy, has(palindromes, palindromes), among(exactly, palindromes, palindromes))
	add("whisper", "Whisper", 238, easy, has(whispers, whispers), among(exactly, whispers, whispers))
	add("renban", "Renban", 256, medium, has(renbans, renbans), among(exactly, renbans, renbans))
	add("arrow", "Arrow", 256, medium, has(arrows, arrows), among(exactly, arrows, arrows))
	add("little-killer", "Little killer", 256, medium, has(littleKillers, littleKillers), among(exactly, littleKillers, littleKillers))
	add("sandwich", "Sandwich", 290, medium, has(sandwiches, sandwiches), among(exactly, sandwiches, sandwiches))

	group = "paths"
	add("next-number", "Next number", 110, easy, isPath, each(nextTo))
	add("dead-end", "Dead end", 240, medium, isPath, each(deadEnds))
	add("distance", "Distance", 250, medium, isPath, each(byDistance))
	add("only-number", "Only number", 350, hard, isPath, each(onlyNumber))
	add("out-of-reach", "Out of reach", 715, extreme, isPath, outOfReach)

	group = "slitherlink"
	add("count", "Count", 100, easy, isLoop, each(atCount))
	add("continuation", "Continuation", 110, easy, isLoop, each(atDot))
	add("early-loop", "Early loop", 200, easy, isLoop, each(oneLoop))
	add("line-into-count", "Line into a count", 210, easy, isLoop, each(lineIn))
	add("two-threes", "Two 3s", 250, medium, isLoop, each(twoThrees))
	add("corner", "Corner", 260, medium, isLoop, each(countAndDots))
	add("corner-chain", "Corner chain", 350, hard, isLoop, cornerChains)
	add("inside-outside", "Inside and outside", 450, expert, isLoop, insideOutside)

	group = "contradictions"
	add("short-contradiction", "Short contradiction", 500, expert, hasRules, contradictions(true))
	add("long-contradiction", "Long contradiction", 710, extreme, hasRules, contradictions(false))
	return table
}

// has returns a test of whether a puzzle has a clue in a range of sorts.
func has(first, last sort) func(*board.Layout) bool {
	return func(l *board.Layout) bool {
		for i := range l.Puzzle.Clues {
			if s := sortOf(l.Puzzle.Clues[i].Kind); s >= first && s <= last {
				return true
			}
		}
		return false
	}
}

func isPath(l *board.Layout) bool { return l.Puzzle.Family.IsPath() }
func isLoop(l *board.Layout) bool { return l.Puzzle.Family == model.Slitherlink }

// hasRules leaves out the puzzles that have only houses, where forcing chains do this job.
func hasRules(l *board.Layout) bool {
	return slices.ContainsFunc(l.Ruled(), func(cells uint64) bool { return cells != 0 })
}
