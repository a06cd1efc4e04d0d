// Package ladder puts all techniques in one order, the cheapest first.
package ladder

import (
	"cmp"
	"slices"

	"github.com/deduce/deduce/internal/grid/technique"
	"github.com/deduce/deduce/internal/grid/technique/basic"
)

// All lists every rung.
func All() []technique.Technique {
	all := slices.Concat(
		basic.Table(),
	)
	slices.SortStableFunc(all, func(a, b technique.Technique) int { return cmp.Compare(a.Cost, b.Cost) })
	return all
}
