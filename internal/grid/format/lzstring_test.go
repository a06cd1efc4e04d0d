package format

import (
	"strings"
	"testing"
)

func TestCompressionRoundTrips(t *testing.T) {
	for _, s := range []string{"", "a", "aaaaaaaaaaaa", "abababab数独😀数独😀", strings.Repeat(`{"value":1},{},`, 3000)} {
		if got, err := lzDecompress(lzCompress(s)); err != nil || got != s {
			t.Errorf("%.40q: got %.40q, %v", s, got, err)
		}
	}
}

func TestUnpackedSizeIsLimited(t *testing.T) {
	if _, err := Parse("f-puzzles.com/?load=" + lzCompress(strings.Repeat(" ", 2*MaxUnpacked))); err == nil || !strings.Contains(err.Error(), "limit of 1,048,576") {
		t.Errorf("got %v", err)
	}
}
