package format

import (
	"errors"
	"fmt"
	"math/bits"
	"strings"
	"unicode/utf16"

	"github.com/deduce/deduce/internal/text"
)

// lz-string is LZW over UTF-16 units, which enter the table as they first occur. The
// stream is six bits to a character, and holds each number low bit first.

const base64Digits = letters + "abcdefghijklmnopqrstuvwxyz" + digits + "+/"

// The codes that name no entry of the table.
const (
	lzByte = iota
	lzWide
	lzEnd
	lzEntries
)

type bitReader struct {
	data  string
	place int
	err   error
}

func (r *bitReader) read(width int) (n int) {
	for bit := range width {
		if r.place/6 >= len(r.data) {
			r.err = errors.New("the link is cut short")
			return lzEnd
		}
		digit := strings.IndexByte(base64Digits, r.data[r.place/6])
		if digit < 0 {
			r.err = fmt.Errorf("the link is damaged at %s", text.Quote(r.data[r.place/6:]))
			return lzEnd
		}
		n |= digit >> (5 - r.place%6) & 1 << bit
		r.place++
	}
	return n
}

func lzDecompress(data string) (string, error) {
	// Every entry is a stretch of the output: the string before, and one unit more.
	type stretch struct{ start, length int }
	var (
		in       = bitReader{data: data}
		out      []uint16
		table    = make([]stretch, lzEntries)
		previous stretch
	)
	for {
		current := stretch{start: len(out)}
		switch code := in.read(bits.Len(uint(len(table)))); {
		case in.err != nil:
			return "", in.err
		case code == lzEnd:
			return string(utf16.Decode(out)), nil
		case code < lzEnd:
			out = append(out, uint16(in.read(8<<code)))
			table = append(table, stretch{current.start, 1})
		case code < len(table):
			out = append(out, out[table[code].start:][:table[code].length]...)
		case code == len(table) && previous.length > 0:
			out = append(append(out, out[previous.start:]...), out[previous.start])
		default:
			return "", errors.New("the link is damaged")
		}
		if len(out) > MaxUnpacked {
			return "", fmt.Errorf("the link unpacks to more than the limit of %s", text.Count(MaxUnpacked, "character"))
		}
		if current.length = len(out) - current.start; previous.length > 0 {
			table = append(table, stretch{previous.start, previous.length + 1})
		}
		previous = current
	}
}

func lzCompress(s string) string {
	type entry struct {
		prefix int // -1 for a single unit
		unit   uint16
	}
	var (
		out     []byte
		written int
		table   = map[entry]int{}
		size    = lzEntries // of the reader's table
	)
	write := func(n, width int) {
		for bit := range width {
			if written%6 == 0 {
				out = append(out, 0)
			}
			out[written/6] |= byte(n >> bit & 1 << (5 - written%6))
			written++
		}
	}
	units, previous := utf16.Encode([]rune(s)), -1
	for len(units) > 0 {
		width, first := bits.Len(uint(size)), units[0]
		code, known := table[entry{-1, first}]
		if !known {
			code, table[entry{-1, first}] = size, size
			size++
		}
		if previous >= 0 {
			table[entry{previous, first}] = size
			size++
		}
		for units = units[1:]; known && len(units) > 0 && table[entry{code, units[0]}] != 0; units = units[1:] {
			code = table[entry{code, units[0]}]
		}
		if wide := min(int(first>>8), lzWide); known {
			write(code, width)
		} else {
			write(wide, width)
			write(int(first), 8<<wide)
		}
		previous = code
	}
	write(lzEnd, bits.Len(uint(size)))
	write(0, 6-written%6)
	for i, digit := range out {
		out[i] = base64Digits[digit]
	}
	return string(out) + "==="[:-len(out)&3]
}
