package sudoku9

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/deduce/deduce/internal/testenv"
)

func parse(line string) (g Grid) {
	for i := range g {
		if line[i] != '.' {
			g[i] = line[i] - '0'
		}
	}
	return g
}

func corpusLines(t testing.TB, name string) []string {
	t.Helper()
	data, err := os.ReadFile(testenv.Corpus(t, "sudoku", name+".txt"))
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(data))
}

func TestPublishedCounts(t *testing.T) {
	for _, path := range Available() {
		s := path.New()
		for i, line := range corpusLines(t, "solution-counts") {
			fields := strings.Split(line, ":")
			puzzle := parse(fields[0])
			r, err := s.Solve(t.Context(), &puzzle, 1_000_000)
			if err != nil || strconv.Itoa(r.Count) != fields[1] || r.Count == 1 && r.Solutions[0] != parse(fields[2]) {
				t.Errorf("%s, line %d: got %v, %v; want %v", path.Name, i+1, r, err, fields[1:])
			}
		}
	}
}
