package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// A gridFile is a line of the GridPuzzle key.
type gridFile struct {
	path, family string
	answer       string  // as gridAnswers writes it
	peer         float64 // CP-SAT's seconds
}

func readGridKey(dir string) ([]gridFile, error) {
	data, err := os.ReadFile(filepath.Join(dir, "key.tsv"))
	if err != nil {
		return nil, err
	}
	var files []gridFile
	for i, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		row := strings.Split(line, "\t")
		if len(row) != 7 {
			return nil, fmt.Errorf("key.tsv, line %d: %d fields, not 7", i+2, len(row))
		}
		f := gridFile{path: filepath.Join(dir, row[0]), family: row[1], answer: gridAnswer(row[4], "["+row[5]+"]")}
		if f.peer, err = strconv.ParseFloat(row[6], 64); err != nil {
			return nil, fmt.Errorf("key.tsv, line %d: %w", i+2, err)
		}
		files = append(files, f)
	}
	return files, nil
}

// gridAnswer is the part of a result that any right solver must share.
func gridAnswer(count, solution string) string {
	if count != "1" {
		solution = ""
	}
	return count + solution + "\n"
}

func gridAnswers(output string) string {
	var answers strings.Builder
	for line := range strings.Lines(output) {
		var r struct{ Solutions, Solution json.RawMessage }
		if json.Unmarshal([]byte(line), &r) != nil {
			return ""
		}
		answers.WriteString(gridAnswer(string(r.Solutions), string(r.Solution)))
	}
	return answers.String()
}

// solveGrids times one process on the files, and checks its answers against the key.
func (b *bench) solveGrids(files ...gridFile) (float64, error) {
	command := []string{b.deduce, "grid", "solve", "--json", "--threads", "1", "--timeout", "5m"}
	var want strings.Builder
	for _, f := range files {
		command = append(command, f.path)
		want.WriteString(f.answer)
	}
	got, seconds, err := b.race(b.command(command, gridAnswers))
	if err != nil {
		return 0, err
	}
	if got != want.String() {
		return 0, fmt.Errorf("the answers differ from the key, in the run that starts with %s", files[0].path)
	}
	return seconds[0], nil
}

// A gridTotal adds up the times of some files.
type gridTotal struct {
	files               []gridFile
	peer, ours, slowest float64
}

func (t gridTotal) with(f gridFile, seconds float64) gridTotal {
	return gridTotal{append(t.files, f), t.peer + f.peer, t.ours + seconds, max(t.slowest, seconds)}
}

// grid times the GridPuzzle files beside the times of CP-SAT that their key records.
func (b *bench) grid() error {
	dir, err := corpus("grid", "gridpuzzle")
	if err != nil {
		return err
	}
	files, err := readGridKey(dir)
	if err != nil {
		return err
	}
	families, all, over := map[string]gridTotal{}, gridTotal{}, 0
	for _, f := range files {
		seconds, err := b.solveGrids(f)
		if err != nil {
			return err
		}
		if seconds > 10*f.peer+1 {
			over++
		}
		families[f.family], all = families[f.family].with(f, seconds), all.with(f, seconds)
	}
	fmt.Println("| family | files | CP-SAT, s | a process a file, s | ratio | slowest file, s | one process, s | ratio |")
	fmt.Println("|---|---|---|---|---|---|---|---|")
	names := append(slices.Sorted(maps.Keys(families)), "all")
	families["all"] = all
	for _, name := range names {
		t := families[name]
		together, err := b.solveGrids(t.files...)
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %d | %.2f | %.3f | %.1f | %.3f | %.3f | %.1f |\n",
			name, len(t.files), t.peer, t.ours, t.peer/t.ours, t.slowest, together, t.peer/together)
	}
	fmt.Printf("\nFiles over 10 times CP-SAT's time plus a second: %d\n", over)
	return nil
}
