package wordtest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Corpus returns the path of a file of published Wordle data, which is not part of
// the project. It skips the test if the data is absent, or fails it where skips are
// not allowed.
func Corpus(t *testing.T, elements ...string) string {
	t.Helper()
	root := os.Getenv("DEDUCE_CORPUS")
	if root == "" {
		const reason = "DEDUCE_CORPUS does not name a folder of published results; see docs/testing.md"
		if os.Getenv("DEDUCE_NO_SKIP") != "" {
			t.Fatal(reason)
		}
		t.Skip(reason)
	}
	return filepath.Join(append([]string{root, "data", "wordle"}, elements...)...)
}

// Full reports whether to check all of the corpus, which takes minutes, and not
// only a quick part.
func Full() bool { return os.Getenv("DEDUCE_FULL") != "" }

// Table reads a tab-separated file of the corpus, less its header.
func Table(t *testing.T, elements ...string) [][]string {
	t.Helper()
	data, err := os.ReadFile(Corpus(t, elements...))
	if err != nil {
		t.Fatal(err)
	}
	var rows [][]string
	for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		rows = append(rows, strings.Split(line, "\t"))
	}
	if len(rows) == 0 {
		t.Fatalf("%s is empty", filepath.Join(elements...))
	}
	return rows
}
