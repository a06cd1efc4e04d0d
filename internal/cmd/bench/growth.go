package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const growthPatience = time.Minute

// growth shows time and memory for ever more answers, drawn from the 12,972 guesses.
// Each list holds the one before it. Each job runs once, and not again after it has run out of time.
func (b *bench) growth() error {
	w, err := b.findLists()
	if err != nil {
		return err
	}
	data, err := os.ReadFile(w.list("guesses", 12972))
	if err != nil {
		return err
	}
	words := strings.Fields(string(data))
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })

	jobs := [][]string{{"solve", "--guess", "lants"}, {"solve"}, {"build", "--weights", "uniform"}}
	late := make([]bool, len(jobs))
	fmt.Println("| answers | one opener, s | MB | whole proof, s | MB | `build`, s | MB |")
	fmt.Println("|--:|--:|--:|--:|--:|--:|--:|")
	for _, n := range []int{1000, 2000, 3000, 4000, 6000, 9000, len(words)} {
		answers := filepath.Join(b.dir, "answers.txt")
		if err := os.WriteFile(answers, []byte(strings.Join(words[:n], "\n")), 0o600); err != nil {
			return err
		}
		fmt.Printf("| %d |", n)
		for i, job := range jobs {
			if late[i] {
				fmt.Print(" | |")
				continue
			}
			command := append([]string{b.deduce, "wordle"}, job...)
			seconds, kilobytes, err := footprint(append(command, "--answers", answers, "--guesses", w.list("guesses", 12972)))
			took := fmt.Sprintf("%.2f", seconds)
			if late[i] = errors.Is(err, context.DeadlineExceeded); late[i] {
				took = fmt.Sprintf("over %.0f", growthPatience.Seconds())
			} else if err != nil {
				return err
			}
			fmt.Printf(" %s | %d |", took, kilobytes/1024)
		}
		fmt.Println()
	}
	return nil
}

// footprint runs a command for at most growthPatience, and watches its memory.
func footprint(command []string) (seconds float64, kilobytes int, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), growthPatience)
	defer cancel()
	cmd, start := exec.CommandContext(ctx, command[0], command[1:]...), time.Now()
	if err := cmd.Start(); err != nil {
		return 0, 0, err
	}
	done := make(chan error)
	go func() { done <- cmd.Wait() }()
	for tick := time.Tick(5 * time.Millisecond); ; {
		select {
		case <-tick:
			kilobytes = max(kilobytes, peakKilobytes(cmd.Process))
		case err := <-done:
			return time.Since(start).Seconds(), kilobytes, errors.Join(ctx.Err(), err)
		}
	}
}
