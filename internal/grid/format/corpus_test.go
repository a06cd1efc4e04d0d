package format_test

import (
	"os"
	"strconv"
	"testing"

	"github.com/deduce/deduce/internal/grid/format"
	"github.com/deduce/deduce/internal/testenv"
)

func TestGridPuzzleFiles(t *testing.T) {
	for _, row := range testenv.Table(t, "grid", "gridpuzzle", "key.tsv") {
		data, err := os.ReadFile(testenv.Corpus(t, "grid", "gridpuzzle", row[0]))
		if err != nil {
			t.Fatal(err)
		}
		p, err := format.Parse(string(data))
		if err != nil {
			t.Errorf("%s: %v", row[0], err)
		} else if string(p.Family) != row[1] || strconv.Itoa(p.Rows) != row[2] || strconv.Itoa(p.Cols) != row[3] {
			t.Errorf("%s: got a %dx%d %s, want %v", row[0], p.Rows, p.Cols, p.Family, row[1:4])
		}
	}
}

func TestTathamIDs(t *testing.T) {
	for _, row := range testenv.Table(t, "grid", "tatham.tsv") {
		bare, err := format.Parse(row[3])
		if err != nil {
			t.Errorf("%s: %v", row[3], err)
		} else if named, err := format.Parse(row[0] + ":" + row[3]); err != nil || !named.Equal(bare) {
			t.Errorf("%s: naming the game changes the puzzle: %v", row[3], err)
		}
	}
}
