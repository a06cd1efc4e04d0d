package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A match is one of Tatham's presets, beside the order that is most like it.
type match struct {
	game, preset        string
	family, size, level string
	count               int
}

func matches() []match {
	return []match{
		{"solo", "3x3k", "killer", "9", "medium", 100},
		{"solo", "3x3kda", "killer", "9", "hard", 15},
		{"keen", "6de", "kenken", "6", "easy", 150},
		{"keen", "6dn", "kenken", "6", "medium", 150},
		{"keen", "6dx", "kenken", "6", "hard", 50},
		{"keen", "9dn", "kenken", "9", "medium", 20},
		{"unequal", "5de", "futoshiki", "5", "easy", 200},
		{"unequal", "5dk", "futoshiki", "5", "medium", 100},
		{"unequal", "5dx", "futoshiki", "5", "hard", 100},
		{"unequal", "7dk", "futoshiki", "7", "medium", 40},
		{"towers", "5de", "towers", "5", "easy", 200},
		{"towers", "6de", "towers", "6", "easy", 150},
		{"towers", "6dh", "towers", "6", "hard", 60},
		{"loopy", "7x7t0de", "slitherlink", "7", "easy", 100},
		{"loopy", "7x7t0dn", "slitherlink", "7", "medium", 100},
		{"loopy", "10x10t0dt", "slitherlink", "10", "hard", 40},
	}
}

func (b *bench) generate() error {
	qqwing, err := peer("DEDUCE_PEER_QQWING", "the qqwing program")
	if err != nil {
		return err
	}
	games, err := peer("DEDUCE_PEER_SGT", "what comes before the game's name in the paths of Tatham's puzzles, such as /usr/games/sgt-")
	if err != nil {
		return err
	}
	if info, err := os.Stat(games); err == nil && info.IsDir() {
		games += string(filepath.Separator)
	}
	fmt.Println("| order | peer | its puzzles rate | puzzles | peer, ms each | deduce, ms each | times faster |")
	fmt.Println("|---|---|---|--:|--:|--:|--:|")
	const classics = 300
	err = b.generateBeside("sudoku 9", "qqwing", "", classics, []string{qqwing, "--generate", strconv.Itoa(classics), "--one-line"})
	for _, m := range matches() {
		if err == nil {
			err = b.generateBeside(
				m.family+" "+m.size+" "+m.level, m.game+" "+m.preset, m.game+":", m.count,
				[]string{games + m.game, "--generate", strconv.Itoa(m.count), m.preset})
		}
	}
	return err
}

// generateBeside races an order, which is a family, a size and perhaps a level, with a peer that
// prints a puzzle a line. To show that the levels are alike, it rates what the peer has made.
func (b *bench) generateBeside(order, name, prefix string, count int, theirs []string) error {
	ours := []string{b.deduce, "grid", "generate", "--json", "--threads", "1", "--count", strconv.Itoa(count)}
	for i, word := range strings.Fields(order) {
		ours = append(ours, []string{"--family", "--size", "--level"}[i], word)
	}
	var made string
	lines := func(output string) string { return strconv.Itoa(strings.Count(output, "\n")) }
	got, t, err := b.race(b.command(theirs, func(output string) string { made = output; return lines(output) }), b.command(ours, lines))
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if got != strconv.Itoa(count) {
		return fmt.Errorf("%s and deduce made %s puzzles of %d", name, got, count)
	}
	levels, err := b.levelsOf(prefix, made)
	if err != nil {
		return err
	}
	each := 1000 / float64(count)
	fmt.Printf("| %s | %s | %s | %d | %.2f | %.2f | %.1f |\n", order, name, levels, count, each*t[0], each*t[1], t[0]/t[1])
	return nil
}

// levelsOf gives the commonest level of some puzzles, and its share.
func (b *bench) levelsOf(prefix, puzzles string) (string, error) {
	var file []byte
	for line := range strings.Lines(puzzles) {
		file = append(file, prefix+line...)
	}
	if err := os.WriteFile(filepath.Join(b.dir, "theirs.txt"), file, 0o600); err != nil {
		return "", err
	}
	out, err := b.output(b.deduce, "grid", "rate", "--threads", "1", "theirs.txt")
	if err != nil {
		return "", err
	}
	counts, levels := map[string]int{}, regexp.MustCompile(`(?m)^\w+`).FindAllString(out, -1)
	for _, level := range levels {
		counts[level]++
	}
	commonest := slices.MaxFunc(slices.Sorted(maps.Keys(counts)), func(a, b string) int { return counts[a] - counts[b] })
	return fmt.Sprintf("%d%% %s", 100*counts[commonest]/len(levels), commonest), nil
}
