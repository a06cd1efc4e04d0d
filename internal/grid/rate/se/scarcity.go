package se

import "math/rand/v2"

// Scarcity measures how long a player must look for moves, which is no part of the
// scale. It plays the puzzle through a few times, taking any hidden single at random.
// Each move costs the empty cells over the hidden singles that are open, and the
// result is the mean cost of a game. It is the same on every call.
func Scarcity(puzzle *Marks, solution *Grid) float64 {
	const games = 8
	var first game
	first.start(puzzle)
	var random rand.PCG
	total := 0.0
	for range games {
		g := first
		for empty := g.open.count(); empty > 0; empty-- {
			total += float64(empty) / (0.5 + float64(g.live))
			cell := g.choose(&random)
			g.fill(cell, int(solution[cell]-1))
		}
	}
	return total / games
}

// A game keeps a list of the hidden singles. Of the position's planes, it updates only
// that of the digit placed, so the others may still hold filled cells.
type game struct {
	position
	singles      [9*houses + 1]uint16 // units, some of which have been filled since
	listed, live int
}

func (g *game) start(puzzle *Marks) {
	g.load(puzzle)
	for u := cells; u < units; u++ {
		if single(g.slots[u]) {
			g.singles[g.listed] = uint16(u)
			g.listed++
		}
	}
	g.live = g.listed
}

// choose picks the cell of a hidden single, or else one with the fewest candidates.
func (g *game) choose(random *rand.PCG) (cell int) {
	for g.live > 0 {
		i := (random.Uint64() >> 32) * uint64(g.listed) >> 32
		unit := g.singles[i]
		g.listed--
		g.singles[i] = g.singles[g.listed]
		if m := g.slots[unit]; m != 0 {
			return int(geo.member[unit][lowest(m)] / 9)
		}
	}
	least := ^uint64(0)
	for s := g.open; s.any(); s = s.rest() {
		if key := uint64(count(g.slots[s.first()]))<<32 | random.Uint64()>>32; key < least {
			least, cell = key, s.first()
		}
	}
	return cell
}

func (g *game) fill(cell, digit int) {
	g.open = g.open.without(only(cell))
	rivals := g.plane[digit].and(geo.peers[cell]).and(g.open)
	g.plane[digit] = g.plane[digit].without(rivals)
	for m := g.slots[cell]; m != 0; m &= m - 1 {
		g.drop(9*cell + lowest(m))
	}
	for ; rivals.any(); rivals = rivals.rest() {
		g.drop(9*rivals.first() + digit)
	}
}

// drop strikes out a candidate. It has no jump that depends on the grid, as those
// would take most of the time.
func (g *game) drop(candidate int) {
	seats := &geo.seats[candidate]
	g.slots[seats[0].unit] &^= seats[0].bit
	listed, live := g.listed, g.live
	for _, s := range seats[1:] {
		m := g.slots[s.unit] &^ s.bit
		g.slots[s.unit] = m
		none := int((uint32(m) - 1) >> 31)
		one := int((uint32(m&(m-1))-1)>>31) - none
		g.singles[listed] = s.unit
		listed, live = listed+one, live+one-none
	}
	g.listed, g.live = listed, live
}
