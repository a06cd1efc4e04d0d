package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// A rater is a program that rates each line of puzzles.txt in the working folder.
type rater struct {
	name    string
	command []string
	file    string         // where it writes, if not to its output
	rating  *regexp.Regexp // finds each puzzle's rating
	samples [3]int         // for each band, enough puzzles for a few seconds
}

const ratedPuzzles = "puzzles"

func (b *bench) rate() error {
	serate, err := peer("DEDUCE_PEER_SERATE", "a script that runs SukakuExplainer's serate; see docs/rating.md")
	if err != nil {
		return err
	}
	skfr, err := peer("DEDUCE_PEER_SKFR", "the skfr program; see docs/rating.md")
	if err != nil {
		return err
	}
	peers := []rater{
		{
			name: "SukakuExplainer", command: []string{serate, "--threads=1", "--format=%r", "--input=" + ratedPuzzles + ".txt"},
			rating: regexp.MustCompile(`(\d+[.,]\d)`), samples: [3]int{500, 50, 12},
		},
		{
			name: "skfr", command: []string{skfr, "--input=" + ratedPuzzles}, file: ratedPuzzles + "_rat.txt",
			rating: regexp.MustCompile(`ED= ?(\d+\.\d)`), samples: [3]int{700, 1000, 200},
		},
	}
	fmt.Println("| peer, on one thread | SE | puzzles | rated alike | peer, ms | deduce, ms | times faster |")
	fmt.Println("|---|---|--:|--:|--:|--:|--:|")
	for _, p := range peers {
		if err := b.rateBeside(p); err != nil {
			return err
		}
	}
	return nil
}

// rateBeside takes the peer's start-up out of its time, and leaves ours in.
func (b *bench) rateBeside(p rater) error {
	ours := rater{
		name: "deduce", command: []string{b.deduce, "grid", "rate", "--threads", "1", "--json", ratedPuzzles + ".txt"},
		rating: regexp.MustCompile(`"se":([\d.]+)`),
	}
	var theirRatings, ourRatings []float64
	if err := b.writeBand(0, 0, 0); err != nil {
		return err
	}
	_, startUp, err := b.race(b.rater(p, &theirRatings))
	if err != nil {
		return err
	}
	for i, band := range [][2]float64{{1, 4}, {4.1, 7}, {7.1, 9}} {
		if err := b.writeBand(band[0], band[1], p.samples[i]); err != nil {
			return err
		}
		rated, t, err := b.race(b.rater(p, &theirRatings), b.rater(ours, &ourRatings))
		if err != nil {
			return fmt.Errorf("%s: %w", p.name, err)
		}
		if rated != strconv.Itoa(p.samples[i]) {
			return fmt.Errorf("%s and deduce rated %s puzzles of %d", p.name, rated, p.samples[i])
		}
		alike := 0
		for j, v := range ourRatings {
			if v == theirRatings[j] {
				alike++
			}
		}
		theirs := t[0] - startUp[0]
		fmt.Printf("| %s | %.1f to %.1f | %s | %d | %.0f | %.1f | %.1f |\n",
			p.name, band[0], band[1], rated, alike, 1000*theirs, 1000*t[1], theirs/t[1])
	}
	return nil
}

// rater is a contender whose result is the number of ratings.
func (b *bench) rater(r rater, ratings *[]float64) contender {
	return func() (string, float64, error) {
		out, seconds, err := timed(func() (string, error) { return b.output(r.command...) })
		if err == nil && r.file != "" {
			var data []byte
			data, err = os.ReadFile(filepath.Join(b.dir, r.file))
			out = string(data)
		}
		*ratings = nil
		for _, match := range r.rating.FindAllStringSubmatch(out, -1) {
			if v, err := strconv.ParseFloat(strings.ReplaceAll(match[1], ",", "."), 64); err == nil {
				*ratings = append(*ratings, v)
			}
		}
		return strconv.Itoa(len(*ratings)), seconds, err
	}
}

// writeBand writes n puzzles, spread evenly over those of the corpus in a range of ratings.
func (b *bench) writeBand(least, most float64, n int) error {
	path, err := corpus("sudoku", "rated.tsv")
	if err != nil {
		return err
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var band []string
	for line := range strings.Lines(string(data)) {
		var puzzle string
		var v float64
		if _, err := fmt.Sscan(line, &puzzle, &v); err == nil && least <= v && v <= most {
			band = append(band, puzzle+"\n")
		}
	}
	if len(band) < n {
		return fmt.Errorf("%s has only %d puzzles from %.1f to %.1f", path, len(band), least, most)
	}
	var sample []byte
	for i := range n {
		sample = append(sample, band[(2*i+1)*len(band)/(2*n)]...)
	}
	return os.WriteFile(filepath.Join(b.dir, ratedPuzzles+".txt"), sample, 0o600)
}
