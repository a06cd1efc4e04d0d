//go:build !purego

package kernel

import (
	"os"
	"regexp"
	"testing"
)

// One generator writes both kernels, and a processor that runs both would not notice a mix-up.
func TestAVX2NeedsNoAVX512(t *testing.T) {
	source, err := os.ReadFile("avx2_amd64.s")
	if err != nil {
		t.Fatal(err)
	}
	if foreign := regexp.MustCompile(`AVX512\w*|\b([XY](1[6-9]|[23]\d)|[ZK]\d+)\b`).Find(source); foreign != nil {
		t.Errorf("the AVX2 kernel uses %s", foreign)
	}
}
