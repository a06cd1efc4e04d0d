package search

import "github.com/deduce/deduce/internal/grid/sat"

// A connected keeps the true nodes of a graph in one piece.
type connected struct {
	nodes []sat.Lit
	links [][]int32
	// Scratch.
	seen  []bool
	queue []int32
	walls []sat.Lit
}

// Connected requires a path of true nodes between any two true nodes. Links lists
// each node's neighbours.
func (b *Board) Connected(nodes []sat.Lit, links [][]int32) {
	triggers := make([]sat.Lit, 0, 2*len(nodes))
	for _, l := range nodes {
		triggers = append(triggers, l, l.Not())
	}
	b.Attach(&connected{nodes: nodes, links: links, seen: make([]bool, len(nodes))}, triggers)
}

// A hint names the anchor and a node that is cut off from it.
const nodeBits = 15

// Propagate makes false every node that false ones cut off from the anchor. That is the
// oldest true node, since it costs an explanation least.
func (c *connected) Propagate(s *sat.Solver) bool {
	anchor := -1
	for i, l := range c.nodes {
		if s.IsTrue(l) && (anchor < 0 || s.Earlier(l, c.nodes[anchor])) {
			anchor = i
		}
	}
	if anchor < 0 {
		return true
	}
	s.Work += int64(len(c.nodes) / 4)
	c.flood(int32(anchor), s.IsTrue)
	for i, l := range c.nodes {
		if !c.seen[i] && !s.Imply(l.Not(), int32(anchor<<nodeBits|i)) {
			return false
		}
	}
	return true
}

// flood marks the nodes that can be reached from start and the walls around them, and
// lists those walls.
func (c *connected) flood(start int32, holds func(sat.Lit) bool) {
	clear(c.seen)
	c.seen[start] = true
	c.queue, c.walls = append(c.queue[:0], start), c.walls[:0]
	for i := 0; i < len(c.queue); i++ {
		for _, next := range c.links[c.queue[i]] {
			if c.seen[next] {
				continue
			}
			if c.seen[next] = true; holds(c.nodes[next].Not()) {
				c.walls = append(c.walls, c.nodes[next].Not())
			} else {
				c.queue = append(c.queue, next)
			}
		}
	}
}

// Explain cites the anchor, and the wall between it and the node: the false nodes that
// both sides touch are not enough, so it takes the shorter of the two sides' walls.
func (c *connected) Explain(s *sat.Solver, _ sat.Lit, hint int32, because []sat.Lit) []sat.Lit {
	anchor, node := hint>>nodeBits, hint&(1<<nodeBits-1)
	because = append(because, c.nodes[anchor])
	start := len(because)
	c.flood(node, s.Known)
	because = append(because, c.walls...)
	if c.flood(anchor, s.Known); len(c.walls) < len(because)-start {
		because = append(because[:start], c.walls...)
	}
	return because
}
