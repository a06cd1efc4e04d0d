// Package text reads files as people save them and writes text for people to read.
package text

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// ReadAll reads to the end, unless that is past the limit.
func ReadAll(r io.Reader, limit int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	if err == nil && int64(len(data)) > limit {
		return nil, fmt.Errorf("larger than the limit of %d MiB", limit>>20)
	}
	return data, err
}

// Decode turns a file into UTF-8 with no byte order mark and "\n" for every line
// end, less any Markdown fence. It recognises UTF-8, UTF-16 and UTF-32. Anything else is read in the given
// code page, and the note says so.
func Decode(data []byte, fallback *charmap.Charmap) (decoded, note string, err error) {
	enc := wideEncoding(data)
	if enc == nil && !utf8.Valid(data) {
		if line, mixed := damagedUTF8(data); mixed {
			return "", "", fmt.Errorf("line %d: not valid UTF-8, though other lines are; save the file as UTF-8", line)
		}
		enc, note = fallback, fmt.Sprintf("not UTF-8, so read as %s", fallback)
	}
	if enc != nil {
		if data, err = enc.NewDecoder().Bytes(data); err != nil {
			return "", "", err
		}
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return "", "", errors.New("not a text file; save it as plain text or CSV")
	}
	// Files joined end to end have a byte order mark in the middle, and some old
	// editors end a file with Ctrl-Z.
	decoded = strings.TrimRight(strings.ReplaceAll(string(data), "\ufeff", ""), "\x1a")
	for _, end := range []string{"\r\r\n", "\r\n", "\r", "\u0085", "\u2028", "\u2029"} {
		decoded = strings.ReplaceAll(decoded, end, "\n")
	}
	return unfence(decoded), note, nil
}

// wideEncoding recognises UTF-16 and UTF-32 by the byte order mark or, without one,
// UTF-16 by the zero bytes that its line ends and Latin letters have.
func wideEncoding(data []byte) encoding.Encoding {
	little, big := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe\x00\x00")), bytes.HasPrefix(data, []byte("\x00\x00\xfe\xff")):
		return utf32.UTF32(utf32.BigEndian, utf32.UseBOM)
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return little
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return big
	}
	var zeros [2]int
	sample := data[:min(len(data), 512)]
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch least := len(sample) / 32; {
	case zeros[1] > least && zeros[1] > 4*zeros[0]:
		return little
	case zeros[0] > least && zeros[0] > 4*zeros[1]:
		return big
	}
	return nil
}

// damagedUTF8 finds the first line that is not UTF-8, and reports whether most of
// the lines that go beyond ASCII are.
func damagedUTF8(data []byte) (first int, mixed bool) {
	balance, number := 0, 0
	for line := range bytes.Lines(data) {
		number++
		if !utf8.Valid(line) {
			if balance--; first == 0 {
				first = number
			}
		} else if utf8.RuneCount(line) < len(line) {
			balance++
		}
	}
	return first, balance >= 0
}

// unfence blanks the lines of a Markdown code fence around pasted text.
func unfence(decoded string) string {
	if !strings.Contains(decoded, "```") {
		return decoded
	}
	return regexp.MustCompile("(?m)^[ \t]*```\\w*[ \t]*$").ReplaceAllString(decoded, "")
}

// JSONBody reports whether the text starts as JSON does, comment lines aside, and
// returns it with those lines blank.
func JSONBody(decoded string) (string, bool) {
	for rest, blank := decoded, 0; ; blank++ {
		line, below, more := strings.Cut(rest, "\n")
		switch line = strings.TrimSpace(line); {
		case strings.HasPrefix(line, "{"), strings.HasPrefix(line, "["):
			return strings.Repeat("\n", blank) + rest, true
		case !more, line != "" && !strings.HasPrefix(line, "#") && !strings.HasPrefix(line, "//"):
			return "", false
		}
		rest = below
	}
}

// Lines yields the lines of decoded text with their numbers, from 1.
func Lines(decoded string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.SplitSeq(decoded, "\n") {
			if number++; !yield(number, line) {
				return
			}
		}
	}
}

// A LineCounter turns offsets into line numbers.
type LineCounter struct {
	Text         string
	offset, line int
}

// At is the line that holds the byte before the offset. Offsets should not fall.
func (c *LineCounter) At(offset int64) int {
	end := min(max(int(offset)-1, c.offset), len(c.Text))
	c.line += strings.Count(c.Text[c.offset:end], "\n")
	c.offset = end
	return c.line + 1
}
