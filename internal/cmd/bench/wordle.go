package main

import (
	"fmt"
	"math"
	"path/filepath"
	"regexp"
	"time"
)

type wordleInputs struct {
	*bench
	peer  string // a build of alex1770/wordle
	lists string // the folder of word lists
}

func (b *bench) findLists() (w wordleInputs, err error) {
	w.bench = b
	w.lists, err = corpus("wordle", "lists")
	return w, err
}

func (b *bench) findWordleInputs() (w wordleInputs, err error) {
	if w, err = b.findLists(); err == nil {
		w.peer, err = peer("DEDUCE_PEER_WORDLE", "a binary of alex1770/wordle; see docs/performance.md")
	}
	return w, err
}

// within stops each process after this long.
func (w wordleInputs) within(patience time.Duration) wordleInputs {
	b := *w.bench
	b.patience, w.bench = patience, &b
	return w
}

// without hides a feature of the processor from each process.
func (w wordleInputs) without(feature string) wordleInputs {
	b := *w.bench
	b.environment, w.bench = []string{"GODEBUG=cpu." + feature + "=off"}, &b
	return w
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

	return w.proofs(peerTrace)
}

func (w wordleInputs) proofs(peerTrace float64) error {
	normal := opener{"", false, 2315, 12972}
	proofs := []struct {
		name, total string
		contender
	}{
		{"2,315 answers", "7920", w.ours(normal)},
		{"on one thread", "7920", w.ours(normal, "--threads", "1")},
		{"hard mode", "8122", w.ours(opener{"", true, 2315, 12972})},
		{"3,158 answers", "11219", w.ours(opener{"", false, 3158, 14855})},
	}
	var contenders []contender
	for _, p := range proofs {
		contenders = append(contenders, giving(p.total, p.contender))
	}
	_, s, err := w.race(contenders...)
	if err != nil {
		return err
	}
	fmt.Println("| whole proof | total | seconds | of the first | of the peer's time for trace alone |")
	fmt.Println("|---|--:|--:|--:|--:|")
	for i, p := range proofs {
		fmt.Printf("| %s | %s | %.2f | %.2f | %.2f |\n", p.name, p.total, s[i], s[i]/s[0], s[i]/peerTrace)
	}
	return nil
}

// kernels times the same work on each kernel that an x86 processor can run.
func (b *bench) kernels() error {
	w, err := b.findLists()
	if err != nil {
		return err
	}
	machines := []wordleInputs{w, w.without("avx512bw"), w.without("avx2")}
	var cranes, proofs []contender
	for _, m := range machines {
		cranes = append(cranes, m.ours(opener{"crane", false, 2315, 12972}))
		proofs = append(proofs, m.ours(opener{"", false, 2315, 12972}))
	}
	_, crane, err := b.race(cranes...)
	if err != nil {
		return err
	}
	_, proof, err := b.race(proofs...)
	if err != nil {
		return err
	}
	fmt.Println("| kernel | crane, s | of the first | whole proof, s | of the first |")
	fmt.Println("|---|--:|--:|--:|--:|")
	for i, m := range machines {
		version, err := m.output(b.deduce, "--version")
		if err != nil {
			return err
		}
		name := submatch(`(\w+) Wordle kernel`)(version)
		fmt.Printf("| %s | %.3f | %.1f | %.2f | %.1f |\n", name, crane[i], crane[i]/crane[0], proof[i], proof[i]/proof[0])
	}
	return nil
}
