package main

import (
	"fmt"
	"math"
	"path/filepath"
	"regexp"
)

type wordleInputs struct {
	*bench
	peer  string // a build of alex1770/wordle
	lists string // the folder of word lists
}

func (b *bench) findWordleInputs() (w wordleInputs, err error) {
	w.bench = b
	if w.peer, err = peer("DEDUCE_PEER_WORDLE", "a binary of alex1770/wordle; see docs/performance.md"); err != nil {
		return w, err
	}
	w.lists, err = corpus("wordle", "lists")
	return w, err
}

// An opener is one job that both programs do.
type opener struct {
	word             string
	hard             bool
	answers, guesses int
}

func (o opener) String() string {
	name := o.word
	if o.hard {
		name += ", hard mode"
	}
	if o.answers != 2315 {
		name += fmt.Sprintf(", %d answers", o.answers)
	}
	return name
}

func (w wordleInputs) list(kind string, words int) string {
	return filepath.Join(w.lists, fmt.Sprintf("%s-%d.txt", kind, words))
}

func submatch(pattern string) func(string) string {
	re := regexp.MustCompile(pattern)
	return func(output string) string {
		if m := re.FindStringSubmatch(output); m != nil {
			return m[1]
		}
		return ""
	}
}

func (w wordleInputs) theirs(o opener) contender {
	command := []string{w.peer, "-a", w.list("guesses", o.guesses), "-h", w.list("answers", o.answers), "-w", o.word}
	if o.hard {
		command = append(command, "-H")
	}
	return w.command(command, submatch(`Best first guess score = (\d+)`))
}

// ours reads the same files as the peer does.
func (w wordleInputs) ours(o opener, flags ...string) contender {
	command := []string{
		w.deduce, "wordle", "solve", "--json", "--guess", o.word,
		"--guesses", w.list("guesses", o.guesses), "--answers", w.list("answers", o.answers),
	}
	if o.hard {
		command = append(command, "--mode", "hard")
	}
	return w.command(append(command, flags...), submatch(`"total":(\d+)`))
}

func (b *bench) wordle() error {
	w, err := b.findWordleInputs()
	if err != nil {
		return err
	}
	openers := []opener{
		{"salet", false, 2315, 12972}, {"crane", false, 2315, 12972}, {"raise", false, 2315, 12972},
		{"trace", false, 2315, 12972}, {"adieu", false, 2315, 12972}, {"salet", true, 2315, 12972},
		{"tarse", false, 3158, 14855},
	}
	fmt.Println("| opener | total | peer, s | deduce, s | times faster | deduce on one thread, s | times faster |")
	fmt.Println("|---|--:|--:|--:|--:|--:|--:|")
	var logAll, logOne, peerTrace float64
	for _, o := range openers {
		total, s, err := b.race(w.theirs(o), w.ours(o), w.ours(o, "--threads", "1"))
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %s | %.2f | %.3f | %.0f | %.3f | %.0f |\n", o, total, s[0], s[1], s[0]/s[1], s[2], s[0]/s[2])
		logAll, logOne = logAll+math.Log(s[0]/s[1]), logOne+math.Log(s[0]/s[2])
		if o.word == "trace" {
			peerTrace = s[0]
		}
	}
	n := float64(len(openers))
	fmt.Printf("| geometric mean | | | | %.0f | | %.0f |\n\n", math.Exp(logAll/n), math.Exp(logOne/n))

	proof := opener{"", false, 2315, 12972}
	total, s, err := b.race(w.ours(proof, "--threads", "2"), w.ours(proof, "--threads", "1"))
	if err != nil {
		return err
	}
	fmt.Println("| whole proof | total | seconds | of the peer's time for trace alone | speed-up |")
	fmt.Println("|---|--:|--:|--:|--:|")
	fmt.Printf("| two threads | %s | %.2f | %.2f | %.2f |\n", total, s[0], s[0]/peerTrace, s[1]/s[0])
	fmt.Printf("| one thread | %s | %.2f | %.2f | |\n", total, s[1], s[1]/peerTrace)
	return nil
}
