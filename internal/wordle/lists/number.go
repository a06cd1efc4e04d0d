package lists

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

// bare strips what spreadsheets put around and among the digits of a number.
func bare(cell string) string {
	return strings.Map(func(r rune) rune {
		switch r {
		case ' ', '\u00a0', '\u202f', '\u2009', '\'', '’', '_':
			return -1
		case '−', '–':
			return '-'
		}
		return r
	}, unquote(strings.TrimPrefix(strings.TrimSpace(cell), "=")))
}

func looksNumeric(cell string) bool {
	cell = bare(cell)
	return strings.ContainsAny(cell, "0123456789") && strings.Trim(cell, "0123456789.,eE+-%()") == ""
}

// decimalMark says which mark a number shows to be the decimal one, or returns 0 if it has
// none, or could be read both ways, as 1,234 can.
func decimalMark(number string) byte {
	last := strings.LastIndexAny(number, ".,")
	if last < 0 {
		return 0
	}
	mark, whole, fraction := number[last], number[:last], number[last+1:]
	switch {
	case strings.IndexByte(whole, mark) >= 0:
		return '.' + ',' - mark
	case len(fraction) != 3 || strings.Trim(fraction, "0123456789") != "" || len(whole) > 3 || whole == "" || whole[0] == '0':
		return mark
	}
	return 0
}

// parseWeight reads a number whose decimal mark is known. The other mark must part thousands.
func parseWeight(cell string, decimal byte) (float64, error) {
	unreadable := errors.New("is not a number")
	number, isPercent := strings.CutSuffix(bare(cell), "%")
	if !looksNumeric(number) {
		return 0, unreadable
	}
	if strings.HasPrefix(number, "(") && strings.HasSuffix(number, ")") {
		number = "-" + number[1:len(number)-1]
	}
	whole, fraction, _ := strings.Cut(number, string(decimal))
	thousands := strings.Split(whole, string('.'+','-decimal))
	for _, group := range thousands[1:] {
		if len(group) != 3 {
			return 0, errors.New("has another decimal mark than the lines before")
		}
	}
	if number = strings.Join(thousands, ""); fraction != "" {
		number += "." + fraction
	}
	weight, err := strconv.ParseFloat(number, 64)
	switch {
	case errors.Is(err, strconv.ErrRange), weight > math.MaxFloat32:
		return 0, errors.New("is too large")
	case err != nil:
		return 0, unreadable
	case weight < 0:
		return 0, errors.New("is negative; weights run from 0 up")
	case isPercent:
		return weight / 100, nil
	}
	return weight, nil
}
