// Command bench times deduce beside a peer, as whole processes and in one run, and
// prints the ratios as Markdown. docs/performance.md says how to use it.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

// A bench holds the programs and the settings of one run.
type bench struct {
	deduce string
	dir    string // the working folder of every process
	runs   int
}

func main() {
	log.SetFlags(0)
	var b bench
	flag.StringVar(&b.deduce, "deduce", "", "the `binary` to time (default: build one from this checkout)")
	flag.IntVar(&b.runs, "runs", 3, "how often to run each command; the median counts")
	flag.Parse()
	if err := b.run(); err != nil {
		log.Fatal("bench: ", err)
	}
}

func (b *bench) run() (err error) {
	if b.runs < 1 {
		return errors.New("-runs must be at least 1")
	}
	w, err := findWordleInputs()
	if err != nil {
		return err
	}
	if b.dir, err = os.MkdirTemp("", "deduce-bench"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.dir)) }()
	if err := b.build(); err != nil {
		return err
	}
	version, _, err := b.once([]string{b.deduce, "--version"})
	if err != nil {
		return err
	}
	fmt.Printf("%s, %d cores, median of %d\n\n", strings.TrimSpace(version), runtime.NumCPU(), b.runs)
	return b.wordle(w)
}

func (b *bench) build() (err error) {
	if b.deduce != "" {
		b.deduce, err = filepath.Abs(b.deduce)
		return err
	}
	b.deduce = filepath.Join(b.dir, "deduce.exe") // Windows needs the extension, and others allow it
	build := exec.CommandContext(context.Background(), "go", "build", "-o", b.deduce, "github.com/deduce/deduce/cmd/deduce")
	if out, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("building deduce: %w\n%s", err, out)
	}
	return nil
}

func (b *bench) once(command []string) (string, time.Duration, error) {
	cmd := exec.CommandContext(context.Background(), command[0], command[1:]...)
	cmd.Dir, cmd.Stderr = b.dir, os.Stderr
	start := time.Now()
	out, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("%s: %w", strings.Join(command, " "), err)
	}
	return string(out), time.Since(start), err
}

// A contender is a command, and the way to find its result in its output.
type contender struct {
	command []string
	result  func(output string) string
}

// race runs the contenders in turn, again and again, so that a busy spell of the
// machine falls on all alike. They must agree. It returns the result and the median
// of each one's seconds.
func (b *bench) race(contenders ...contender) (result string, seconds []float64, err error) {
	times := make([][]float64, len(contenders))
	for range b.runs {
		for i, c := range contenders {
			out, took, err := b.once(c.command)
			if err != nil {
				return "", nil, err
			}
			got := c.result(out)
			if got == "" || result != "" && got != result {
				return "", nil, fmt.Errorf("%s gives %q, where the result so far is %q", strings.Join(c.command, " "), got, result)
			}
			result, times[i] = got, append(times[i], took.Seconds())
		}
	}
	for _, t := range times {
		slices.Sort(t)
		seconds = append(seconds, (t[(len(t)-1)/2]+t[len(t)/2])/2)
	}
	return result, seconds, nil
}
