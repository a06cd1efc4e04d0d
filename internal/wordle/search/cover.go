package search

import (
	"cmp"
	"maps"
	"math/bits"
	"slices"
	"sync"

	"github.com/deduce/deduce/internal/wordle/kernel"
	"github.com/deduce/deduce/internal/wordle/rules"
)

// The members of a family differ in one letter, so a guess either singles a member out, by
// the colours of that letter, or shows it the same as all others that it does not. Solving
// a family with b guesses is therefore a covering problem: b - 1 guesses must single out all
// members but one. That takes microseconds to decide, and a guess that leaves a family
// unsolvable can be dropped unseen. In the hard modes fewer guesses are legal, so a family
// that cannot be covered is still lost.

// A kinship is a set of the first 64 members of a family.
type kinship uint64

func (k kinship) size() int { return bits.OnesCount64(uint64(k)) }

// A cover says whom each guess singles out of one family.
type cover struct {
	byTerm []kinship
	sets   []kinship // that some guess singles out, largest first
	// lightestFirst numbers the members.
	lightestFirst []int
}

func (c *cover) singledOut(x *kernel.Lexicon, guess ID) (set kinship) {
	for _, t := range x.TermsOf(guess) {
		set |= c.byTerm[t]
	}
	return set
}

func lazyCovers(x *kernel.Lexicon, f *families, weights []int64) []func() *cover {
	covers := make([]func() *cover, len(f.members))
	for i, members := range f.members {
		covers[i] = sync.OnceValue(func() *cover { return newCover(x, members[:min(len(members), 64)], weights) })
	}
	return covers
}

func newCover(x *kernel.Lexicon, members []ID, weights []int64) *cover {
	first, second := x.Words[members[0]].Letters(), x.Words[members[1]].Letters()
	place := 0
	for first[place] == second[place] {
		place++
	}
	member := map[rules.Letter]int{}
	for i, m := range members {
		member[x.Words[m].Letters()[place]] = i
	}
	c := &cover{byTerm: make([]kinship, len(x.Terms)), lightestFirst: slices.Sorted(maps.Values(member))}
	slices.SortStableFunc(c.lightestFirst, func(a, b int) int { return cmp.Compare(weights[members[a]], weights[members[b]]) })
	for t, term := range x.Terms {
		if i, varies := member[term.Letter]; varies {
			var fixed kernel.Places
			for p, l := range first {
				if p != place && l == term.Letter {
					fixed |= 1 << p
				}
			}
			if kernel.Colours(term.Places, fixed|1<<place) != kernel.Colours(term.Places, fixed) {
				c.byTerm[t] = 1 << i
			}
		}
	}
	seen := map[kinship]bool{}
	var recent [1 << 10]kinship // spares most of the map's look-ups
	for g := range x.Words {
		set := c.singledOut(x, ID(g))
		if slot := &recent[uint64(set)*0x9e3779b97f4a7c15>>54]; *slot != set && !seen[set] {
			*slot, seen[set], c.sets = set, true, append(c.sets, set)
		}
	}
	slices.SortFunc(c.sets, func(a, b kinship) int { return b.size() - a.size() })
	return c
}

// A threat is the members of a family that are among a lot's answers.
type threat struct {
	family  int32
	members kinship
}

// A verdict is an entry in a cache of solvable's answers.
type verdict struct {
	members  kinship
	family   int32
	budget   int8
	solvable bool
}

const verdictBits = 15

// deepestCover is the budget above which a family is assumed to be solvable: it seldom is
// not, and the problem grows quickly.
const deepestCover = 5

// solvable reports whether the members can be found within the budget.
func (s *scout) solvable(t threat, budget int) bool {
	// Each member singles out itself.
	if t.members.size() <= budget || budget > deepestCover {
		return true
	} else if budget <= 1 {
		return false
	}
	v := verdict{members: t.members, family: t.family, budget: int8(budget)}
	slot := &s.verdicts[mix(uint64(t.members)^uint64(t.family)<<32^uint64(budget)<<60)>>(64-verdictBits)]
	if slot.members == v.members && slot.family == v.family && slot.budget == v.budget {
		return slot.solvable
	}
	// The order of the guesses is free, and one of them must do its share.
	share := (t.members.size() - 1 + budget - 2) / (budget - 1)
	for _, set := range s.planner.covers[t.family]().sets {
		if set.size() < share {
			break
		}
		if (set&t.members).size() >= share && s.solvable(threat{t.family, t.members &^ set}, budget-1) {
			v.solvable = true
			break
		}
	}
	*slot = v
	return v.solvable
}

// kin lists the families that have more members in the lot than a guess leaves turns.
func (s *scout) kin(b *lot, threats []threat) []threat {
	threats = threats[:0]
	if !s.uses(useFamilies) || len(b.answers) < b.budget {
		return threats
	}
	for _, a := range b.answers {
		for _, f := range s.families.of[a] {
			if s.familySizes[f] == 0 {
				threats = append(threats, threat{family: f})
				s.familySizes[f] = int32(len(threats))
			}
			i, _ := slices.BinarySearch(s.families.members[f], a)
			threats[s.familySizes[f]-1].members |= 1 << i
		}
	}
	for _, t := range threats {
		s.familySizes[t.family] = 0
	}
	return slices.DeleteFunc(threats, func(t threat) bool { return t.members.size() < b.budget })
}

// threats lists the families that a poor guess would leave unsolvable, largest first.
func (s *scout) threats(b *lot, threats []threat) []threat {
	threats = slices.DeleteFunc(s.kin(b, threats), func(t threat) bool { return s.solvable(t, b.budget-1) })
	slices.SortStableFunc(threats, func(a, b threat) int { return b.members.size() - a.members.size() })
	return threats
}

// averts reports whether the guess leaves every family solvable.
func (s *scout) averts(b *lot, threats []threat, guess ID) bool {
	for _, t := range threats {
		if t.members &^= s.planner.covers[t.family]().singledOut(s.lexicon, guess); !s.solvable(t, b.budget-1) {
			return false
		}
	}
	return true
}
