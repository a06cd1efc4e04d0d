//go:build !purego

package kernel

import "testing"

// The other tests compare whatever is available, and would pass without it.
func TestNEONComesFirst(t *testing.T) {
	if name := Available()[0].Name; name != "neon" {
		t.Errorf("the first kernel is %s", name)
	}
}
