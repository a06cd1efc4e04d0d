package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

const sudokuLine = 82 // bytes, with the newline

type sudokuInputs struct {
	*bench
	peer string // prints each line's number of solutions, up to 2
	sets string // the folder of puzzles
}

func (b *bench) sudoku() (err error) {
	s := sudokuInputs{bench: b}
	if s.peer, err = peer("DEDUCE_PEER_SUDOKU", "a program that calls tdoku; see docs/sudoku9.md"); err != nil {
		return err
	}
	if s.sets, err = corpus("sudoku"); err != nil {
		return err
	}
	for _, table := range []func() error{s.besidePeer, s.threads, s.memory} {
		if err := table(); err != nil {
			return err
		}
		fmt.Println()
	}
	return nil
}

func (s sudokuInputs) set(name string) string { return filepath.Join(s.sets, name+".txt") }

func (s sudokuInputs) solve(file string, threads int) []string {
	return []string{s.deduce, "grid", "solve", "--threads", strconv.Itoa(threads), file}
}

// unread is a contender whose output goes to the null device, since reading it would
// take a core from the threads being timed.
func unread(command []string) contender {
	return func() (string, float64, error) {
		return timed(func() (string, error) {
			return "done", exec.CommandContext(context.Background(), command[0], command[1:]...).Run()
		})
	}
}

// twiceAtOnce shows what the machine's second core gives to work that shares nothing.
func twiceAtOnce(c contender) contender {
	return func() (string, float64, error) {
		return timed(func() (string, error) {
			other := make(chan error)
			go func() { _, _, err := c(); other <- err }()
			result, _, err := c()
			return result, errors.Join(err, <-other)
		})
	}
}

// agree checks that both programs find as many solutions on each line, and counts the lines.
func (s sudokuInputs) agree(file string) (puzzles int, err error) {
	theirs, err := s.output(s.peer, file)
	if err != nil {
		return 0, err
	}
	ours, err := s.output(s.solve(file, 1)...)
	if err != nil {
		return 0, err
	}
	var counts strings.Builder
	for line := range strings.Lines(ours) {
		switch puzzles++; {
		case strings.Contains(line, "no solution"):
			counts.WriteString("0\n")
		case strings.Contains(line, "not unique"):
			counts.WriteString("2\n")
		default:
			counts.WriteString("1\n")
		}
	}
	if puzzles == 0 || counts.String() != theirs {
		return 0, fmt.Errorf("%s: deduce and the peer count different solutions", file)
	}
	return puzzles, nil
}

func (s sudokuInputs) besidePeer() error {
	fmt.Println("| set, on one thread | puzzles | peer, ms | deduce, ms | times faster |")
	fmt.Println("|---|--:|--:|--:|--:|")
	for _, name := range []string{"17-clue", "top1465", "forum-hardest-11plus", "forum-hardest-1106", "several-solutions"} {
		file := s.set(name)
		puzzles, err := s.agree(file)
		if err != nil {
			return err
		}
		_, t, err := s.race(unread([]string{s.peer, file}), unread(s.solve(file, 1)))
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %d | %.1f | %.1f | %.1f |\n", name, puzzles, 1000*t[0], 1000*t[1], t[0]/t[1])
	}
	_, t, err := s.race(unread(s.solve(strings.Repeat(".", sudokuLine-1), 1)))
	if err == nil {
		fmt.Printf("| start-up and one puzzle | 1 | | %.1f | |\n", 1000*t[0])
	}
	return err
}

// threads also times each set repeated, which leaves start-up little weight.
func (s sudokuInputs) threads() error {
	fmt.Println("| set | copies | one thread, ms | two threads, ms | speed-up | that of two processes |")
	fmt.Println("|---|--:|--:|--:|--:|--:|")
	for _, job := range []struct {
		name   string
		copies int
	}{{"17-clue", 1}, {"17-clue", 20}, {"forum-hardest-11plus", 1}, {"forum-hardest-11plus", 5}} {
		file, err := s.repeat(job.name, func(lines int) int { return job.copies * lines })
		if err != nil {
			return err
		}
		one := unread(s.solve(file, 1))
		_, t, err := s.race(one, unread(s.solve(file, 2)), twiceAtOnce(one))
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %d | %.1f | %.1f | %.2f | %.2f |\n", job.name, job.copies, 1000*t[0], 1000*t[1], t[0]/t[1], 2*t[0]/t[2])
	}
	return nil
}

// repeat writes a file that goes round and round a set, for a number of lines that
// may depend on the set's.
func (s sudokuInputs) repeat(name string, lines func(inSet int) int) (path string, err error) {
	set, err := os.ReadFile(s.set(name))
	if err != nil {
		return "", err
	}
	if len(set) == 0 || len(set)%sudokuLine != 0 {
		return "", fmt.Errorf("%s: its lines are not all of %d bytes", s.set(name), sudokuLine)
	}
	f, err := os.Create(filepath.Join(s.dir, "puzzles.txt"))
	if err != nil {
		return "", err
	}
	for left := sudokuLine * lines(len(set)/sudokuLine); left > 0 && err == nil; left -= len(set) {
		_, err = f.Write(set[:min(left, len(set))])
	}
	return f.Name(), errors.Join(err, f.Close())
}

func (s sudokuInputs) memory() error {
	if _, err := os.Stat("/proc/self/status"); err != nil {
		fmt.Println("Peak memory is measured only on Linux.")
		return nil //nolint:nilerr // The other tables stand without this one.
	}
	fmt.Println("| lines of 17-clue, on two threads | peak memory, MB |")
	fmt.Println("|--:|--:|")
	for _, lines := range []int{10_000, 1_000_000, 10_000_000} {
		file, err := s.repeat("17-clue", func(int) int { return lines })
		if err != nil {
			return err
		}
		printed, kilobytes, err := watchMemory(s.solve(file, 2))
		if err != nil {
			return err
		}
		if printed != lines || kilobytes == 0 {
			return fmt.Errorf("%d puzzles gave %d lines and a peak of %d kB", lines, printed, kilobytes)
		}
		fmt.Printf("| %d | %.1f |\n", lines, float64(kilobytes)/1024)
	}
	return nil
}

// watchMemory reads a process's peak resident size each time it takes some of its output.
func watchMemory(command []string) (lines, kilobytes int, err error) {
	cmd := exec.CommandContext(context.Background(), command[0], command[1:]...)
	out, err := cmd.StdoutPipe()
	if err != nil {
		return 0, 0, err
	}
	if err := cmd.Start(); err != nil {
		return 0, 0, err
	}
	buffer := make([]byte, 64<<10)
	for err == nil {
		now := peakKilobytes(cmd.Process)
		var n int
		n, err = out.Read(buffer)
		lines, kilobytes = lines+bytes.Count(buffer[:n], []byte{'\n'}), max(kilobytes, now)
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return lines, kilobytes, errors.Join(err, cmd.Wait())
}
