package search

import "sync"

// A key identifies a set by the sum of its members' keys, which look random. Two
// different sets have the same key with probability 2^-128.
type key struct{ low, high uint64 }

func (k *key) add(other key) {
	k.low += other.low
	k.high += other.high
}

func (k key) negative() key { return key{-k.low, -k.high} }

func keyOf(n uint64) key { return key{mix(2*n + 1), mix(2*n + 2)} }

// mix is the nth output of the SplitMix64 generator.
func mix(n uint64) uint64 {
	n *= 0x9e3779b97f4a7c15
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}

// An entry is a fact about a set of answers and legal guesses at one budget.
type entry struct {
	key    key
	total  int32 // 0 in an empty entry
	guess  ID
	budget uint16
	depth  uint16
	score  uint16
	tight  bool
}

const (
	entryBytes    = 32
	bucketSize    = 4
	shards        = 64
	firstBuckets  = 16
	smallestTable = shards * firstBuckets * bucketSize * entryBytes
)

// A table remembers facts for all threads. It grows up to a limit and then forgets
// the facts about the smallest sets, which costs time but never changes a result.
type table struct {
	shards     [shards]shard
	maxBuckets int // in each shard
}

type shard struct {
	sync.Mutex
	buckets [][bucketSize]entry
	used    int
	_       [24]byte // a cache line for each lock
}

func newTable(bytes int64) *table {
	t := &table{maxBuckets: firstBuckets}
	for int64(t.maxBuckets)*2*shards*bucketSize*entryBytes <= bytes {
		t.maxBuckets *= 2
	}
	for i := range t.shards {
		t.shards[i].buckets = make([][bucketSize]entry, firstBuckets)
	}
	return t
}

func (s *shard) bucket(k key) *[bucketSize]entry { return &s.buckets[k.low&uint64(len(s.buckets)-1)] }

// recall sharpens f with what is known about the set at any budget.
//
// Less budget never lowers a total, so a bound holds at every smaller budget. A
// strategy serves every budget from its depth up, and is optimal wherever it meets
// a bound.
func (t *table) recall(k key, budget int, f *fact) {
	s := &t.shards[k.high%shards]
	achieved := fact{total: infinite}
	s.Lock()
	b := s.bucket(k)
	for i := range b {
		e := &b[i]
		if e.key != k {
			continue
		}
		if int(e.budget) >= budget {
			f.total = max(f.total, int(e.total))
		}
		// The least depth holds at every budget that keeps the total and is no larger.
		f.tight = f.tight || e.tight && int(e.depth) <= budget && budget <= int(e.budget)
		if e.score > 0 {
			f.score, f.guess = int(e.score), e.guess
		}
		if e.depth > 0 && int(e.depth) <= budget &&
			(int(e.total) < achieved.total || int(e.total) == achieved.total && int(e.depth) < achieved.depth) {
			achieved = fact{total: int(e.total), depth: int(e.depth)}
		}
	}
	s.Unlock()
	if achieved.total == f.total && (f.depth == 0 || achieved.depth < f.depth) {
		f.depth = achieved.depth
	}
}

// remember stores a fact, unless a sharper one is there.
func (t *table) remember(k key, budget int, f fact) {
	s := &t.shards[k.high%shards]
	s.Lock()
	defer s.Unlock()
	if s.used > len(s.buckets)*bucketSize/2 && len(s.buckets) < t.maxBuckets {
		s.grow()
	}
	e := s.slot(k, uint16(budget))
	if f.total > int(e.total) || f.exact() && (e.depth == 0 || f.depth < int(e.depth)) {
		e.total, e.depth = int32(f.total), uint16(f.depth)
	}
	e.tight = e.tight || f.tight
	if f.score > 0 {
		e.score, e.guess = uint16(f.score), f.guess
	}
}

// slot finds the entry for a key and budget, or makes room for one.
func (s *shard) slot(k key, budget uint16) *entry {
	b := s.bucket(k)
	cheapest := &b[0]
	for i := range b {
		e := &b[i]
		if e.key == k && e.budget == budget {
			return e
		}
		if e.total < cheapest.total {
			cheapest = e
		}
	}
	if cheapest.total == 0 {
		s.used++
	}
	*cheapest = entry{key: k, budget: budget}
	return cheapest
}

func (s *shard) grow() {
	old := s.buckets
	s.buckets, s.used = make([][bucketSize]entry, 2*len(old)), 0
	for i := range old {
		for _, e := range &old[i] {
			if e.total > 0 {
				*s.slot(e.key, e.budget) = e
			}
		}
	}
}
