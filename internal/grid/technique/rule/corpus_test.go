package rule_test

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/deduce/deduce/internal/grid/ladder"
	"github.com/deduce/deduce/internal/grid/model"
	"github.com/deduce/deduce/internal/grid/technique"
	"github.com/deduce/deduce/internal/grid/technique/techtest"
	"github.com/deduce/deduce/internal/testenv"
)

// climb solves with the ladder up to a cost, checking each step, and returns the level of
// the hardest, or 0 if it gets stuck.
func climb(t *testing.T, p techtest.Position, cost int) (level technique.Level) {
	t.Helper()
	rungs := slices.DeleteFunc(ladder.All(), func(r technique.Technique) bool { return r.Cost > cost || r.Fish == technique.FishGeneral })
	for _, s := range p.Walk(t, rungs, 1) {
		level = max(level, rungs[slices.IndexFunc(rungs, func(r technique.Technique) bool { return r.Name == s.Technique })].Level)
	}
	if p.Left() > 0 {
		return 0
	}
	return level
}

// ownRungs is the cost of the dearest technique of this package.
const ownRungs = 715

func sample(rows [][]string, stride int) (some [][]string) {
	if testenv.Full() {
		return rows
	}
	for chunk := range slices.Chunk(rows, stride) {
		some = append(some, chunk[0])
	}
	return some
}

func TestTathamLevels(t *testing.T) {
	ranks := map[model.Family][]string{
		model.KenKen:      {"easy", "normal", "hard", "extreme", "unreasonable"},
		model.Futoshiki:   {"trivial", "easy", "tricky", "extreme", "recursive"},
		model.Towers:      {"easy", "hard", "extreme", "unreasonable"},
		model.Slitherlink: {"easy", "normal", "tricky", "hard"},
		model.Killer:      {"trivial", "basic", "intermediate", "advanced", "extreme", "unreasonable"},
	}
	counts := map[string]*[technique.Extreme + 1]int{}
	for _, row := range sample(testenv.Table(t, "grid", "tatham.tsv"), 3) {
		p := techtest.Parse(t, row[3])
		f := p.Puzzle.Family
		if ranks[f] == nil {
			continue
		}
		level := climb(t, p, ownRungs)
		if level == 0 && row[2] != "unreasonable" && row[2] != "recursive" {
			t.Errorf("stuck on %s %s: %s", row[0], row[1], row[3])
		}
		key := fmt.Sprintf("%s %d %s", f, slices.Index(ranks[f], row[2]), row[2])
		if counts[key] == nil {
			counts[key] = new([technique.Extreme + 1]int)
		}
		counts[key][level]++
	}
	for _, key := range slices.Sorted(maps.Keys(counts)) {
		t.Logf("%-28s stuck, then easy to extreme: %v", key, *counts[key])
	}
}

func TestGridPuzzleFiles(t *testing.T) {
	counts := map[string]*[technique.Extreme + 1]int{}
	for _, row := range sample(testenv.Table(t, "grid", "gridpuzzle", "key.tsv"), 7) {
		if strings.Contains("sudoku latin pandiagonal", row[1]) {
			continue
		}
		text, err := os.ReadFile(testenv.Corpus(t, "grid", "gridpuzzle", row[0]))
		if err != nil {
			t.Fatal(err)
		}
		if counts[row[1]] == nil {
			counts[row[1]] = new([technique.Extreme + 1]int)
		}
		t.Run(row[0], func(t *testing.T) { counts[row[1]][climb(t, techtest.Parse(t, string(text)), ownRungs)]++ })
	}
	for _, key := range slices.Sorted(maps.Keys(counts)) {
		t.Logf("%-12s stuck, then easy to extreme: %v", key, *counts[key])
	}
}
