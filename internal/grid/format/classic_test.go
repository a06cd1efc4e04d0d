package format_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/deduce/deduce/internal/grid/format"
)

// readFast reads as the command does: many at once where it can.
func readFast(s string, batch int, stored bool) []format.Item {
	var items []format.Item
	r, _ := format.NewReader(strings.NewReader(s), format.Options{Stored: stored})
	for grids := make([]format.Classic, batch); ; {
		if n := r.Classics(grids); n > 0 {
			for i := range n {
				items = append(items, format.Item{Puzzle: format.ClassicPuzzle(&grids[i])})
			}
		} else if item, more := r.Next(); more {
			items = append(items, item)
		} else {
			return items
		}
	}
}

func checkFastPath(t *testing.T, s string, want []format.Item) {
	t.Helper()
	for _, stored := range []bool{false, true} {
		got := readFast(s, 7, stored)
		checkSame(t, "many at once", got, want)
		if !slices.EqualFunc(got, want, func(a, b format.Item) bool { return a.Err == nil || b.Err == nil || a.Err.Error() == b.Err.Error() }) {
			t.Errorf("got the errors %+v, want %+v", got, want)
		}
	}
}

func TestClassicsAgreeWithNext(t *testing.T) {
	var b strings.Builder
	for place := range len(puzzleP) {
		for c := 1; c < 256; c += 1 + place%4 {
			b.WriteString(puzzleP[:place] + string([]byte{byte(c)}) + puzzleP[place+1:] + []string{"\n", "\r\n", ",x\n", "\n\n# c\n"}[c%4])
		}
	}
	checkFastPath(t, b.String(), read(t, b.String()))
}

func TestEveryByteIsReadRightly(t *testing.T) {
	for place := range len(puzzleP) {
		for c := range 256 {
			line := puzzleP[:place] + string([]byte{byte(c)}) + puzzleP[place+1:] + "\n"
			r, _ := format.NewReader(strings.NewReader(line), format.Options{})
			var grids [1]format.Classic
			value := strings.IndexByte("123456789", byte(c)) + 1
			isCell := value > 0 || strings.IndexByte(".0_*xX-?", byte(c)) >= 0
			if n := r.Classics(grids[:]); (n == 1) != isCell || n == 1 && int(grids[0][place]) != value {
				t.Fatalf("%q: got %d puzzles, %v", line, n, grids[0])
			}
		}
	}
}

func TestClassicsDoNotAllocate(t *testing.T) {
	r, _ := format.NewReader(&endless{text: puzzleP + "\nid," + puzzleP + " 7.1\r\n"}, format.Options{Stored: true})
	grids := make([]format.Classic, 1000)
	if allocations := testing.AllocsPerRun(10, func() {
		if n := r.Classics(grids); n != len(grids) {
			t.Fatalf("read %d", n)
		}
	}); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
