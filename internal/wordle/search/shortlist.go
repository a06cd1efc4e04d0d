package search

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/deduce/deduce/internal/wordle/kernel"
	"github.com/deduce/deduce/internal/wordle/rules"
)

// A guess that cannot be the answer costs at least 2W + loss, where W is the lot's weight
// and loss is that of the answers which are not the heaviest in their groups. The kernel
// counts groups and knows no weights, so it is run on layers: the heaviest few answers,
// then more, then all. A guess that makes k groups of a layer's t answers loses t - k of them.

// A layer is the heaviest so many of a lot's answers.
type layer struct {
	size int
	// floor and mean are about the answers that the layer before lacks.
	floor, mean int64
}

const (
	mostLayers = 3
	layerRatio = 6 // between the weights within a layer, the last aside
	// The prices of a group on the layers before the last add up to about topPrice. The
	// last is worth more than its lightest answers weigh: they must be found in time too.
	topPrice, lastPrice = 8, 3
)

func (s *scout) layers(b *lot, buffer *[mostLayers]layer) []layer {
	layers, start := buffer[:0], 0
	for start < len(b.answers) {
		// Some guess nearly always tells so few apart.
		const fewest = 4
		top, end, sum := s.weights[b.answers[min(max(start, fewest-1), len(b.answers)-1)]], start, int64(0)
		for ; end < len(b.answers) && (s.weights[b.answers[end]]*layerRatio >= top || len(layers) == mostLayers-1); end++ {
			sum += s.weights[b.answers[end]]
		}
		layers, start = append(layers, layer{end, s.weights[b.answers[end-1]], sum / int64(end-start)}), end
	}
	return layers
}

func (s *scout) scan(b *lot, answers []ID, columns []uint64) {
	s.work.Scans++
	s.fuel -= int64(len(answers)+8) * int64(len(columns)) * kernel.Lanes
	s.scanner.Start(&b.view.Matrix, answers, columns, false)
}

// leastLoss bounds the loss of every guess, and notes in the lot the guess with the most groups.
func (s *scout) leastLoss(b *lot) (loss int64) {
	var buffer [mostLayers]layer
	layers, lost := s.layers(b, &buffer), 0
	for _, l := range layers {
		s.scan(b, b.answers[:l.size], s.legalIn(&b.branch))
		best := option{Guess: Any}
		// More answers lose no fewer.
		for int(best.Score) < l.size-lost {
			o, found := s.scanner.Next(int(best.Score) + 1)
			if !found {
				break
			}
			best = o
		}
		// The new losses are at best the lightest answers of this layer.
		more := max(0, l.size-int(best.Score)-lost)
		for _, a := range b.answers[l.size-more : l.size] {
			loss += s.weights[a]
		}
		lost, b.hint, b.groups = lost+more, best.Guess, best.Score
	}
	return loss
}

// ownUpTo is how many of a lot's answers, the heaviest, are assessed without a scan.
const ownUpTo = 40

// shortlist assesses the guesses that may cost less than the ceiling and that avert the
// threats, or a pool of the most promising of them, and sorts them.
func (s *scout) shortlist(b *lot, ceiling Cost, threats []threat, pool int, out []outlook) []outlook {
	out = out[:0]
	n := len(b.answers)
	if s.relatives = s.relatives[:0]; s.mode != rules.Normal && s.order == ByEstimate && b.budget > 2 {
		s.relatives = s.kin(b, s.relatives)
	}
	consider := func(guess ID) bool {
		if s.fuel -= 4 * scalarCost; !s.averts(b, threats, guess) {
			return false
		}
		// A guess that splits nothing only spends budget and narrows the legal guesses.
		if o := s.assess(b, guess); o.bound.below(ceiling) && int(o.largest) < n {
			o.rank += trapPrice * s.trapped(b, s.relatives, guess)
			out = append(out, o)
		}
		return true
	}
	slack := int64(never)
	if ceiling.Late == 0 && s.uses(useScores) {
		slack = ceiling.Total - 2*b.weight
	}
	for _, a := range b.answers[:min(n, ownUpTo)] {
		if slack+s.weights[a] > 0 {
			consider(a)
		}
	}
	if n > ownUpTo {
		slack += s.weights[b.answers[ownUpTo]]
	}
	if slack > 0 {
		s.sift(b, slack)
		if s.order != ByEstimate {
			pool = len(b.view.Guesses)
		}
		for guess := range s.byMark(b, pool) {
			if pool == 0 {
				s.cut = true
				break
			}
			if consider(guess) {
				pool--
			}
		}
	}
	slices.SortStableFunc(out, compareOutlooks)
	return out
}

// sift leaves in s.sieve the legal columns whose loss may be less than slack, with a mark
// for each that rises with its groups on every layer.
func (s *scout) sift(b *lot, slack int64) {
	s.sieve = append(s.sieve[:0], s.legalIn(&b.branch)...)
	s.fuel -= scalarCost * int64(len(s.sieve)) * kernel.Lanes
	s.marks = resize(s.marks, len(s.sieve)*kernel.Lanes)
	clear(s.marks)
	var buffer [mostLayers]layer
	layers := s.layers(b, &buffer)
	for i, l := range layers {
		need, spent := l.size, int64(0)
		for ; need > 1 && spent+s.weights[b.answers[need-1]] < slack; need-- {
			spent += s.weights[b.answers[need-1]]
		}
		price := int64(lastPrice)
		if i+1 < len(layers) {
			price = max(1, topPrice*(l.mean-layers[i+1].mean)/layers[0].mean)
		}
		s.scan(b, b.answers[:l.size], s.sieve)
		s.scanner.Sift(need, int(price), s.marks)
	}
}

// byMark yields the guesses of the sieve, the highest marks first. It sorts them in batches,
// since most callers stop after the first so many.
func (s *scout) byMark(b *lot, first int) iter.Seq[ID] {
	return func(yield func(ID) bool) {
		// A sample of the columns tells how far down a batch should go.
		const sampled = 8
		s.counts = resize(s.counts, (topPrice+mostLayers+lastPrice)*min(len(b.answers), len(s.cells))+1)
		clear(s.counts)
		for tile, word := range s.sieve {
			for word &= 0x0101010101010101; word != 0; word &= word - 1 {
				s.counts[s.marks[tile*kernel.Lanes+bits.TrailingZeros64(word)]]++
			}
		}
		for least, want := len(s.counts), min(first, len(s.marks)); least > 0; want *= 4 {
			for have := 0; least > 0 && have < want; have += sampled * int(s.counts[least]) {
				least--
			}
			s.unsorted = s.unsorted[:0]
			for tile, word := range s.sieve {
				if word == 0 {
					continue
				}
				var low uint64
				for _, mark := range (*[kernel.Lanes]int32)(s.marks[tile*kernel.Lanes:]) {
					low = low>>1 | uint64(int64(mark)-int64(least))&(1<<63)
				}
				s.sieve[tile] &= low
				for word &^= low; word != 0; word &= word - 1 {
					column := tile*kernel.Lanes + bits.TrailingZeros64(word)
					s.unsorted = append(s.unsorted, option{Guess: b.view.Guesses[column], Score: s.marks[column] - int32(least)})
				}
			}
			s.sorted = s.sortOptions(s.unsorted, s.sorted)
			for _, o := range s.sorted {
				if !yield(o.Guess) {
					return
				}
			}
		}
	}
}
