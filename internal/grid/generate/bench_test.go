package generate_test

import (
	"strings"
	"testing"

	"github.com/deduce/deduce/internal/grid/generate"
)

func BenchmarkGenerate(b *testing.B) {
	for _, name := range []string{
		"sudoku-9-any", "sudoku-9-hard", "sudoku-16-medium", "killer-9-easy", "killer-9-hard", "kenken-6-easy", "kenken-6-hard", "futoshiki-5-easy",
		"futoshiki-5-medium", "towers-6-easy", "towers-6-hard", "kakuro-10-hard", "hidato-8-hard", "slitherlink-10-easy", "slitherlink-10-hard",
	} {
		b.Run(name, func(b *testing.B) {
			words := strings.Split(name, "-")
			r := generate.Request{Family: words[0], Size: words[1], Level: words[2]}
			if err := generate.Batch(b.Context(), r, b.N, 1, func(generate.Made) error { return nil }); err != nil {
				b.Fatal(err)
			}
		})
	}
}
