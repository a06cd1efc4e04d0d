package kernel

// A Panel holds answers in lanes, where a Matrix holds guesses. It scores one guess on
// a tile of answers at a time. Once laid, it may be read from many goroutines.
type Panel struct {
	answers int
	places  []byte   // for each letter, a run of tiles: where each answer has it
	terms   []uint32 // for each tile, the offsets of its painted rows
}

// Lay makes p the panel of the answers. It fails for long words and large alphabets.
func (x *Lexicon) Lay(p *Panel, answers []ID) bool {
	if x.placesOf == nil {
		return false
	}
	run := Tiles(len(answers)) * Lanes
	p.answers, p.places, p.terms = len(answers), resize(p.places, x.Letters*run), p.terms[:0]
	clear(p.places)
	for lane, a := range answers {
		for i, l := range x.Words[a].Letters() {
			p.places[int(l)*run+lane] |= 1 << i
		}
	}
	for tile := 0; tile < run; tile += Lanes {
		for i := range x.Length {
			p.terms = append(p.terms, uint32(i*run+tile))
		}
	}
	return true
}

// Score returns the guess's feedback on each of the panel's answers. The next call
// overwrites it.
func (s *Scanner) Score(p *Panel, guess ID) []byte {
	x, run := s.lexicon, Tiles(p.answers)*Lanes
	lookups := s.lookups[:0]
	for _, t := range x.TermsOf(guess) {
		term := x.Terms[t]
		for tile := 0; tile < run; tile += Lanes {
			lookups = append(lookups, uint32(int(term.Letter)*run+tile), uint32(term.Places)*narrowPlaces)
		}
	}
	s.lookups, s.painted = lookups, resize(s.painted, (x.Length+1)*run)
	s.kernel.paint(s.painted, p.places, x.byGuess[:], lookups)
	feedbacks := s.painted[x.Length*run:]
	s.kernel.sum(feedbacks, s.painted, p.terms, x.Length, 1)
	return feedbacks[:p.answers]
}
