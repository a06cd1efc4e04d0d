package cli

import (
	"strings"

	"github.com/clipperhouse/uax29/v2/graphemes"
)

// tiles draws a row. The letters after it say the same as the colours.
func (c *console) tiles(word, colours string) string {
	if !c.colour {
		return word + " " + colours
	}
	styles := map[byte]style{'G': "1;30;42", 'Y': "1;30;43", 'B': "1;97;100"}
	var b strings.Builder
	for i, g := 0, graphemes.FromString(word); i < len(colours) && g.Next(); i++ {
		b.WriteString(c.paint(styles[colours[i]], " "+g.Value()+" "))
	}
	return b.String() + " " + colours
}
