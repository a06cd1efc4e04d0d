package search

import (
	"math/bits"
	"slices"

	"github.com/deduce/deduce/internal/wordle/kernel"
	"github.com/deduce/deduce/internal/wordle/rules"
)

// routeLength is the most letters that define a region.
const routeLength = 4

// A route is a guess's letters, the one that splits the branch most evenly first.
// Each is a byte that holds its rank in that order, plus one; zeros fill the end.
type route uint32

func (r route) at(i int) int { return int(r >> (8 * (routeLength - 1 - i)) & 0xff) }

// shared is the number of letters with which both routes begin.
func shared(a, b route) int { return bits.LeadingZeros32(uint32(a^b)) / 8 }

// A stop is an option on the tour of a branch's guesses.
type stop struct {
	option option
	route  route
	// ahead counts the stops from this one on that share its first 1, 2, ... letters.
	ahead [routeLength]int32
}

// A chart is the order in which a branch's guesses are tried.
type chart struct {
	letters []rules.Letter // by rank
	order   []uint64       // a route above the index of its option
	rank    []uint8        // by letter
	stops   []stop
	legs    [][]stop // runs of stops, each for one thread
}

const (
	// tourAbove is the work, in answers times guesses, past which regions pay.
	tourAbove   = 20000
	tourAnswers = 16 // and the fewest answers
)

// Leaders is how many of the best-scoring guesses set a good ceiling for the top so many.
func Leaders(top int) int { return 8 + 2*top }

// eachOption visits the options, which come best first, on as many threads as are
// idle. The first so many go in order, to set a good ceiling; on a large branch the
// rest go in an order that lets them share regions.
func (w *worker) eachOption(b *branch, options []option, first int, visit func(*worker, option, *atlas)) {
	if first = min(first, len(options)); w.options.eager {
		first = 0
	} else if n := len(b.answers); n < tourAnswers || n*len(options) < tourAbove {
		first = len(options)
	}
	if !w.uses(useRegions) {
		first = len(options)
	}
	w.each(first, func(w *worker, i int) bool {
		visit(w, options[i], nil)
		return true
	})
	if first == len(options) {
		return
	}
	f := w.push()
	defer w.pop()
	c := &f.chart
	c.rankLetters(w.lexicon, b.answers)
	c.plan(w.lexicon, options[first:], max(64, len(options)/(2*w.options.Threads-1)))
	w.each(len(c.legs), func(w *worker, i int) bool {
		a := &w.push().atlas
		defer w.pop()
		a.branch, a.letters, a.at = b, c.letters, stop{}
		a.forget(0)
		for _, s := range c.legs[i] {
			if w.stopped.Load() {
				break
			}
			a.moveTo(s)
			visit(w, s.option, a)
		}
		return true
	})
}

func (c *chart) rankLetters(x *kernel.Lexicon, answers []ID) {
	holders := make([]int, x.Letters)
	for _, a := range answers {
		for _, t := range x.TermsOf(a) {
			if t != 0 {
				holders[x.Terms[t].Letter]++
			}
		}
	}
	c.letters = c.letters[:0]
	for l, n := range holders {
		if holders[l] = min(n, len(answers)-n); holders[l] > 0 {
			c.letters = append(c.letters, rules.Letter(l))
		}
	}
	slices.SortStableFunc(c.letters, func(a, b rules.Letter) int { return holders[b] - holders[a] })
	c.rank = resize(c.rank, x.Letters)
	clear(c.rank)
	for i, l := range c.letters[:min(len(c.letters), 255)] {
		c.rank[l] = uint8(i + 1)
	}
}

// plan sorts the options by route, and cuts them into legs where the first two
// letters change.
func (c *chart) plan(x *kernel.Lexicon, options []option, longestLeg int) {
	c.stops, c.legs = c.stops[:0], c.legs[:0]
	c.order = c.order[:0]
	for i, o := range options {
		var ranks [4]uint64 // a set of bytes
		for _, l := range x.Words[o.Guess].Letters() {
			ranks[c.rank[l]/64] |= 1 << (c.rank[l] % 64)
		}
		ranks[0] &^= 1
		var r route
		filled := 0
		for word, set := range ranks {
			for ; set != 0 && filled < routeLength; set, filled = set&(set-1), filled+1 {
				r |= route(64*word+bits.TrailingZeros64(set)) << (8 * (routeLength - 1 - filled))
			}
		}
		c.order = append(c.order, uint64(r)<<32|uint64(i))
	}
	slices.Sort(c.order)
	for _, packed := range c.order {
		c.stops = append(c.stops, stop{option: options[uint32(packed)], route: route(packed >> 32)})
	}
	for rest := c.stops; len(rest) > 0; {
		n := 1
		for n < min(len(rest), longestLeg) && shared(rest[0].route, rest[n].route) >= 2 {
			n++
		}
		leg := rest[:n]
		for i := n - 1; i >= 0; i-- {
			for depth := range routeLength {
				leg[i].ahead[depth] = 1
				if i+1 < n && shared(leg[i].route, leg[i+1].route) > depth {
					leg[i].ahead[depth] += leg[i+1].ahead[depth]
				}
			}
		}
		c.legs, rest = append(c.legs, leg), rest[n:]
	}
}
