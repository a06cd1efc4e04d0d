package cli

import (
	"bufio"
	"errors"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A lineReader reads a person's lines, with editing and history, or those of a pipe.
type lineReader struct {
	// interactive is set if a person is typing.
	interactive bool
	lines       int // read so far

	out     *console
	fd      int
	editor  *term.Terminal // nil unless both ends are terminals
	scanner *bufio.Scanner
}

func (a *app) newLineReader(out *console) *lineReader {
	r := &lineReader{out: out, scanner: bufio.NewScanner(transform.NewReader(a.stdin, unicode.BOMOverride(transform.Nop)))}
	if file, ok := a.stdin.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		r.interactive, r.fd, r.scanner = true, int(file.Fd()), bufio.NewScanner(file)
	}
	if r.interactive && out.terminal {
		r.editor = term.NewTerminal(struct {
			io.Reader
			io.Writer
		}{a.stdin, out}, "")
	}
	return r
}

// read returns the next line. At the end of the input, and at Ctrl-C or Ctrl-D in the editor, the error is io.EOF.
func (r *lineReader) read(prompt string) (string, error) {
	r.lines++
	if r.editor != nil {
		return r.edit(prompt)
	}
	if r.interactive {
		r.out.printf("%s", prompt)
	}
	if r.scanner.Scan() {
		line, _, _ := strings.Cut(r.scanner.Text(), "#")
		return line, nil
	}
	if err := r.scanner.Err(); err != nil {
		return "", &inputError{err}
	}
	return "", io.EOF
}

// An inputError means that no more can be read.
type inputError struct{ cause error }

func (e *inputError) Error() string {
	if errors.Is(e.cause, bufio.ErrTooLong) {
		return "standard input has a line past the limit of 64 KiB"
	}
	return "reading standard input: " + e.cause.Error()
}

// edit keeps the terminal raw only while it reads, so that Ctrl-C can stop a search.
func (r *lineReader) edit(prompt string) (string, error) {
	old, err := term.MakeRaw(r.fd)
	if err != nil {
		return "", &inputError{err}
	}
	defer func() { _ = term.Restore(r.fd, old) }()
	_ = r.editor.SetSize(r.out.size())
	r.editor.SetPrompt(prompt)
	line, err := r.editor.ReadLine()
	if errors.Is(err, io.EOF) {
		r.out.printf("\r\n")
	} else if err != nil {
		err = &inputError{err}
	}
	return line, err
}
