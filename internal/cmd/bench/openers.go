package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// A published value is one line of the reference prover's ranking of every opener.
type published struct {
	opener
	total string
}

func publishedRanking() ([]published, error) {
	path, err := corpus("wordle", "openers", "2309-12972-normal.tsv")
	if err != nil {
		return nil, err
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var ranking []published
	for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		word, total, _ := strings.Cut(line, "\t")
		ranking = append(ranking, published{opener{word, false, 2309, 12972}, total})
	}
	if len(ranking) != 12972 {
		return nil, fmt.Errorf("%s has %d openers, not 12,972", filepath.Base(path), len(ranking))
	}
	return ranking, nil
}

const (
	poorest, poorSample = 1000, 20
	peerPatience        = 2 * time.Minute
)

// poor times a seeded sample of the worst openers. The peer is so slow on them that it
// runs once, and counts as finished when it is stopped.
func (b *bench) poor() error {
	w, err := b.findWordleInputs()
	if err != nil {
		return err
	}
	ranking, err := publishedRanking()
	if err != nil {
		return err
	}
	fmt.Println("| opener | total | peer, s | deduce, s | times faster |")
	fmt.Println("|---|--:|--:|--:|--:|")
	var logs, theirs, ours float64
	for _, i := range rand.New(rand.NewPCG(1, 1)).Perm(poorest)[:poorSample] {
		p := ranking[len(ranking)-poorest+i]
		_, own, err := b.race(giving(p.total, w.ours(p.opener)))
		if err != nil {
			return err
		}
		impatient, over := w.within(peerPatience), ""
		_, peer, err := giving(p.total, impatient.theirs(p.opener))()
		if errors.Is(err, context.DeadlineExceeded) {
			peer, over = peerPatience.Seconds(), "over "
		} else if err != nil {
			return err
		}
		fmt.Printf("| %s | %s | %s%.1f | %.3f | %s%.0f |\n", p.word, p.total, over, peer, own[0], over, peer/own[0])
		logs, theirs, ours = logs+math.Log(peer/own[0]), theirs+peer, ours+own[0]
	}
	fmt.Printf("| all | | %.1f | %.3f | %.0f |\n", theirs, ours, theirs/ours)
	fmt.Printf("| geometric mean | | | | %.0f |\n", math.Exp(logs/poorSample))
	return nil
}

// everyOpener ranks all the openers once, and compares each total with the published one.
func (b *bench) everyOpener() error {
	w, err := b.findLists()
	if err != nil {
		return err
	}
	ranking, err := publishedRanking()
	if err != nil {
		return err
	}
	out, seconds, err := timed(func() (string, error) {
		return b.output(b.deduce, "wordle", "rank", "--all", "--json",
			"--answers", w.list("answers", 2309), "--guesses", w.list("guesses", 12972))
	})
	if err != nil {
		return err
	}
	totals := map[string]string{}
	for line := range strings.Lines(out) {
		var ranked struct {
			Guess string `json:"guess"`
			Total int    `json:"total"`
		}
		if err := json.Unmarshal([]byte(line), &ranked); err != nil {
			return err
		}
		totals[ranked.Guess] = strconv.Itoa(ranked.Total)
	}
	var differences []error
	for _, p := range ranking {
		if totals[p.word] != p.total {
			differences = append(differences, fmt.Errorf("%s: total %q, and %s is published", p.word, totals[p.word], p.total))
		}
	}
	fmt.Printf("rank --all values %d openers in %.0f s, and %d of the %d published totals agree.\n",
		len(totals), seconds, len(ranking)-len(differences), len(ranking))
	return errors.Join(differences...)
}
