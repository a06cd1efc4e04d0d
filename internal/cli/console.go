package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"

	"golang.org/x/term"
)

// A console is an output stream. It keeps its first error, for Main to report.
type console struct {
	file     *os.File
	terminal bool // one that obeys escape codes
	colour   bool
	err      error
	// rows, if set, is how many more lines fit; the rest are dropped.
	rows *int
}

func newConsole(f *os.File) *console {
	terminal := term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb" && enableEscapes(f)
	return &console{file: f, terminal: terminal, colour: terminal && os.Getenv("NO_COLOR") == ""}
}

func (c *console) Write(p []byte) (int, error) {
	if c.rows != nil {
		if *c.rows -= bytes.Count(p, []byte("\n")); *c.rows < 0 {
			return len(p), nil
		}
	}
	n, err := c.file.Write(p)
	if c.err == nil {
		c.err = err
	}
	return n, err
}

func (c *console) printf(format string, args ...any) { _, _ = fmt.Fprintf(c, format, args...) }

func (c *console) printJSON(v any) {
	if err := json.NewEncoder(c).Encode(v); c.err == nil {
		c.err = err
	}
}

// A style is the parameters of an ANSI escape code.
type style string

const (
	good    style = "1;32"
	bad     style = "1;31"
	warning style = "1;33"
)

func (c *console) paint(s style, text string) string {
	if !c.colour {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

func (c *console) size() (width, height int) {
	if w, h, err := term.GetSize(int(c.file.Fd())); err == nil && w > 0 && h > 0 {
		return w, h
	}
	return 80, 24
}

// redraw clears the terminal and draws on it, leaving out what does not fit.
func (c *console) redraw(draw func()) {
	_, height := c.size()
	c.printf("\x1b[H\x1b[2J\x1b[?7l")
	c.rows = new(height - 1)
	draw()
	c.rows = nil
	c.printf("\x1b[?7h")
}
