package rule

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/deduce/deduce/internal/grid/board"
	"github.com/deduce/deduce/internal/grid/infer"
	"github.com/deduce/deduce/internal/grid/step"
)

func cornerName(k int) string {
	return [...]string{"top right", "bottom right", "bottom left", "top left"}[k]
}

func (w *loop) countName(p int32) string { return w.b.Puzzle.Describe(w.b.Puzzle.Clues[w.clues[p]]) }

func (w *loop) dotName(p int32) string {
	squares := w.squaresAt(p)
	for _, k := range [...]int{1, 2, 0, 3} {
		if at := w.square(squares[k]); w.b.Puzzle.Contains(at) {
			return fmt.Sprintf("the dot at the %s of %s", cornerName(k^2), at)
		}
	}
	return "a dot"
}

func noteWords(note uint64) string {
	return [...]string{1: "no line", 2: "just one line", 3: "at most one line", 4: "two lines", 5: "two lines or none", 6: "at least one line"}[note]
}

// result says which edges are decided.
func (w *loop) result(changes []infer.Change) string {
	var parts []string
	for _, v := range []int{board.Line, board.Blank} {
		var edges []board.Cell
		for _, c := range changes {
			if isEdge(c.Word) && c.New == 1<<v {
				edges = append(edges, w.edge(c.Word))
			}
		}
		switch {
		case len(edges) == 1:
			parts = append(parts, step.Is(v, edges...).Words(w.b.Layout))
		case len(edges) > 1:
			parts = append(parts, w.b.Names(edges)+[...]string{board.Line: " are lines", board.Blank: " are blank"}[v])
		}
	}
	return strings.Join(parts, ", and ")
}

func (w *loop) tell(l infer.Link) step.Detail {
	p := l.Rule.Site
	d := step.Detail{Proof: w.proof(l.Rule)}
	var reason string
	switch l.Rule.Class {
	case atCount, noteCount:
		d.Where = w.countName(p)
		reason = d.Where + " has all its lines"
		if l.Changes != nil && l.Changes[0].New == line {
			reason = d.Where + " needs every edge that it has left"
		} else if w.counts[p] == 0 {
			reason = d.Where + " has no line round it"
		}
	case atDot, noteDot:
		d.Where = w.dotName(p)
		reason = [...]string{"no line can pass through %s", "the line into %s has one way to go on", "the loop already passes through %s"}[min(2, bits.OnesCount(w.lines(w.aroundDot(p))))]
		reason = fmt.Sprintf(reason, d.Where)
	case oneLoop:
		return w.tellLoop(l)
	case lineIn:
		d.Where, d.Title = w.countName(p), fmt.Sprintf("Line into a %d", w.counts[p])
		k := w.lineInAt(p, withCount(w.counts[p])&w.drawable(w.aroundSquare(p)))
		reason = fmt.Sprintf("a line reaches the %s corner of %s, which leaves it at most one line there", cornerName(k), d.Where)
	case countAndDots:
		d.Where = w.countName(p)
		if l.Changes != nil {
			d.Title, reason = w.cornerReason(l)
		}
	case twoThrees:
		d.Title, d.Where, reason = w.threesReason(p)
	default:
		d.Where, reason = "the squares round "+w.square(p).String(), w.sidesReason(p)
	}
	switch {
	case l.Changes != nil:
		d.Text = sentence(reason + ", so " + w.result(l.Changes))
	case l.Rule.Class == atDot || l.Rule.Class == noteDot:
		d.Text = sentence("the loop would end or fork at " + d.Where)
	default:
		d.Text = sentence(d.Where + " cannot be met")
	}
	d.Marks = w.marks(l.Rule)
	return d
}

// marks picks out the edges that a rule reads.
func (w *loop) marks(rules ...infer.Rule) (marks []step.Mark) {
	for _, r := range rules {
		var rings []ring
		switch r.Class {
		case atDot, noteDot:
			rings = []ring{w.aroundDot(r.Site)}
		case twoThrees:
			a, b, _ := w.threesAt(r.Site)
			rings = []ring{w.aroundSquare(a), w.aroundSquare(b)}
		default:
			rings = []ring{w.aroundSquare(r.Site)}
		}
		for _, edges := range rings {
			for _, word := range edges {
				mark := step.Mark{Candidate: board.Candidate{Cell: board.Cell(slices.Index(w.words, word))}, Role: step.Base}
				if mark.Cell >= 0 && !slices.Contains(marks, mark) {
					marks = append(marks, mark)
				}
			}
		}
	}
	return marks
}

func (w *loop) tellLoop(l infer.Link) step.Detail {
	d := step.Detail{Where: "the whole grid", Text: "No edge is left for the loop.", Proof: w.proof(l.Rule)}
	if l.Rule.Site == noLoop {
		return d
	}
	d.Where = "the path through " + w.dotName(l.Rule.Site)
	length, gap, closed := w.pathThrough(l.Rule.Site)
	fault := "leave other lines out"
	if w.drawn() <= length && w.missed(gap) >= 0 {
		fault = "not meet " + w.countName(w.missed(gap))
	}
	switch {
	case !closed:
		d.Text = fmt.Sprintf("A line on %s would close a loop of %d edges that would %s, so it is blank.", w.b.Name(w.edge(gap)), length+1, fault)
	case l.Changes == nil:
		d.Text = fmt.Sprintf("A loop of %d edges through %s would %s.", length, w.dotName(l.Rule.Site), fault)
	default:
		d.Title, d.Text = "Closed loop", "The loop is closed, so every other edge is blank."
	}
	return d
}

// cornerReason names the fewest corners of a count that give the link's changes.
func (w *loop) cornerReason(l infer.Link) (title, reason string) {
	p, corners := l.Rule.Site, 0b1111
	for k := range 4 {
		mark := w.Mark()
		w.fireWithDots(p, corners&^(1<<k))
		if len(w.Since(mark)) == len(l.Changes) {
			corners &^= 1 << k
		}
		w.Undo(mark)
	}
	var parts []string
	for k, dot := range w.dotsOf(p) {
		if corners>>k&1 == 0 {
			continue
		}
		edges := w.aroundDot(dot)
		switch a, b := w.Words[edges[k]], w.Words[edges[(k+1)&3]]; {
		case a|b == blank:
			title = fmt.Sprintf("%d in a corner", w.counts[p])
			parts = append(parts, fmt.Sprintf("no line can leave its %s corner, where it has two lines or none", cornerName(k)))
		case a == line && b == line:
			parts = append(parts, fmt.Sprintf("the loop turns away at its %s corner", cornerName(k)))
		case a == line || b == line:
			title = fmt.Sprintf("Line into a %d", w.counts[p])
			allowed := "at most one line"
			if a == blank || b == blank {
				allowed = "just one line"
			}
			parts = append(parts, fmt.Sprintf("a line reaches its %s corner, which leaves it %s there", cornerName(k), allowed))
		default:
			parts = append(parts, fmt.Sprintf("the loop cannot end or fork at its %s corner", cornerName(k)))
		}
	}
	if len(parts) != 1 {
		title = ""
	}
	return title, fmt.Sprintf("at %s, %s. It needs %d in all", w.countName(p), board.Join(parts, itself, "and"), w.counts[p])
}

func (w *loop) threesReason(site int32) (title, where, reason string) {
	a, b, way := w.threesAt(site)
	where = fmt.Sprintf("the 3s at %s and %s", w.square(a), w.square(b))
	if way >= 2 {
		return "Diagonal 3s", where, where + " share a dot. Each needs a line there, which leaves each just one"
	}
	return "Adjacent 3s", where, where + " are side by side. The loop can give each three edges only by winding between them like an S"
}

func (w *loop) sidesReason(p int32) string {
	labels, edges, near := w.labels(), w.aroundSquare(p), w.neighbours(p)
	names, squares := []string{w.square(p).String()}, []int32{p}
	for k, q := range near {
		if several(w.Words[edges[k]]) {
			name := "the outside"
			if w.b.Puzzle.Contains(w.square(q)) {
				name = w.square(q).String()
			}
			names, squares = append(names, name), append(squares, q)
		}
	}
	var parts []string
	for i, a := range squares {
		if j := slices.IndexFunc(squares[:i], func(b int32) bool { return labels[a]^labels[b] <= 1 }); j >= 0 && names[i] != names[j] {
			how := [...]string{"on the same side", "on opposite sides"}[labels[a]^labels[squares[j]]]
			parts = append(parts, fmt.Sprintf("%s and %s are %s", names[j], names[i], how))
		}
	}
	reason := "each line that is crossed leads into the loop or out of it. By the edges known so far, " + board.Join(parts, itself, "and")
	if w.counts[p] >= 0 {
		reason += fmt.Sprintf(". %s has just %d of its neighbours on its other side", capital(w.countName(p)), w.counts[p])
	}
	return reason
}

func (w *loop) tellChain(goal []infer.Change) (d step.Detail) {
	defer w.Undo(w.forget())
	a, _ := w.Argue(infer.Argument{Goal: goal}, []infer.Class{noteCount, noteDot}, true)
	var rules []infer.Rule
	var sentences []string
	w.Walk(a, func(l infer.Link) {
		rules, sentences = append(rules, l.Rule), append(sentences, w.noteSentence(l))
	})
	d.Where = "the corners round " + w.b.Name(w.edge(goal[0].Word))
	d.Text, d.Proof, d.Marks = strings.Join(sentences, " "), w.proof(rules...), w.marks(rules...)
	return d
}

func (w *loop) noteSentence(l infer.Link) string {
	if l.Changes == nil {
		return w.tell(l).Text
	}
	var parts []string
	for _, c := range l.Changes {
		if k := int(c.Word & 3); isEdge(c.Word) {
			continue
		} else if l.Rule.Class == noteCount {
			parts = append(parts, fmt.Sprintf("it has %s at its %s", noteWords(c.New), cornerName(k^2)))
		} else {
			parts = append(parts, fmt.Sprintf("%s has %s there", w.square(w.squaresAt(c.Word >> 3)[k]), noteWords(c.New)))
		}
	}
	if edges := w.result(l.Changes); edges != "" {
		parts = append(parts, edges)
	}
	if l.Rule.Class == noteCount {
		return fmt.Sprintf("For %s, %s.", w.countName(l.Rule.Site), board.Join(parts, itself, "and"))
	}
	return fmt.Sprintf("At %s, %s.", w.dotName(l.Rule.Site), board.Join(parts, itself, "and"))
}
