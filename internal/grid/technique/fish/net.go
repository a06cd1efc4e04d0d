package fish

import "slices"

// A net is a layer as bitsets over its live cells: the candidates, and the
// cells of guarantees.
type net struct {
	cell       []int // a live cell's number in the layer
	live       []int // the inverse, plus one; 0 for a dead cell
	houses     []set
	guarantees []set
	peers      []set   // the other live cells that share a house with each
	whole      [][]int // for each guarantee, the houses whose live cells are exactly its own
	overlap    []int   // and the most cells that it shares with any other house
}

func newNet(l Layer) *net {
	n := &net{}
	for _, cells := range append([][]int{l.Candidates}, l.Guarantees...) {
		for _, c := range cells {
			if c >= len(n.live) {
				n.live = append(n.live, make([]int, c+1-len(n.live))...)
			}
			if n.live[c] == 0 {
				n.cell = append(n.cell, c)
				n.live[c] = len(n.cell)
			}
		}
	}
	n.houses, n.guarantees = n.sets(l.Houses), n.sets(l.Guarantees)
	n.peers = newSets(len(n.cell), len(n.cell))
	for _, house := range n.houses {
		for x := range house.all() {
			n.peers[x].or(n.peers[x], house)
			n.peers[x].remove(x)
		}
	}
	n.whole, n.overlap = make([][]int, len(n.guarantees)), make([]int, len(n.guarantees))
	for g, cells := range n.guarantees {
		for h, house := range n.houses {
			if slices.Equal(cells, house) {
				n.whole[g] = append(n.whole[g], h)
			} else {
				n.overlap[g] = max(n.overlap[g], cells.shared(house))
			}
		}
	}
	return n
}

func (n *net) sets(lists [][]int) []set {
	sets := newSets(len(lists), len(n.cell))
	for i, cells := range lists {
		for _, c := range cells {
			if c < len(n.live) && n.live[c] != 0 {
				sets[i].add(n.live[c] - 1)
			}
		}
	}
	return sets
}

// cells returns the layer's numbers for a set of live cells, in rising order.
func (n *net) cells(s set) []int {
	var cells []int
	for x := range s.all() {
		cells = append(cells, n.cell[x])
	}
	slices.Sort(cells)
	return cells
}

// allows reports whether a guarantee may be a base.
func (n *net) allows(g int, o Options) bool {
	return !o.Textbook || len(n.whole[g]) > 0 && n.guarantees[g].count() <= o.Size
}

// placementEffort bounds the search for one placement. Giving up only leaves a
// cell among the targets, so it costs time and never a removal.
const placementEffort = 200

// targets returns those of the cells that a fish might remove. A placement is
// a set of cells that meets every guarantee, and no house twice. The counting
// behind a fish holds for any placement, so no fish removes a cell of one. On a
// Sudoku that usually settles the whole layer.
func (n *net) targets(cells []int) set {
	targets := n.sets([][]int{cells})[0]
	p := placer{net: n, open: newSets(len(n.guarantees)+2, len(n.cell)), placed: newSet(len(n.cell))}
	for x := range n.cell {
		p.open[0].add(x)
	}
	for x := range n.cell {
		if p.effort = placementEffort; targets.has(x) && p.place(x, 0) {
			targets.minus(targets, p.placed)
			clear(p.placed)
		}
	}
	return targets
}

type placer struct {
	*net
	open   []set // by depth, the cells that see no placed one
	placed set
	effort int
}

// place reports whether it could extend the placement by x and complete it.
func (p *placer) place(x, depth int) bool {
	if p.effort--; p.effort < 0 {
		return false
	}
	p.placed.add(x)
	open := p.open[depth+1]
	open.minus(p.open[depth], p.peers[x])
	var tightest set
	fewest := len(p.cell) + 1
	for _, g := range p.guarantees {
		if !g.meets(p.placed) {
			if places := g.shared(open); places < fewest {
				if tightest, fewest = g, places; places == 0 {
					break
				}
			}
		}
	}
	if tightest == nil {
		return true
	}
	for y := range tightest.all() {
		if open.has(y) && p.place(y, depth+1) {
			return true
		}
	}
	p.placed.remove(x)
	return false
}
