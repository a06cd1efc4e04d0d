package text

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Number writes an integer with commas between its thousands.
func Number(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Significant rounds to six significant digits.
func Significant(x float64) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', 6, 64), 64)
	return rounded
}

// Percent writes a chance. Only certainty is 0% or 100%.
func Percent(chance float64) string {
	switch percent := 100 * chance; {
	case percent > 0 && percent < 0.01:
		return "<0.01%"
	case percent > 0 && percent < 0.095:
		return strconv.FormatFloat(percent, 'f', 2, 64) + "%"
	case percent > 99.9 && percent < 100:
		return ">99.9%"
	case percent > 0 && percent < 9.95, percent >= 99.5 && percent < 100:
		return strconv.FormatFloat(percent, 'f', 1, 64) + "%"
	default:
		return strconv.FormatFloat(percent, 'f', 0, 64) + "%"
	}
}

// Bar draws a share of the width, rounded up so that only none shows as none.
func Bar(n, of, width int) string { return strings.Repeat("█", (width*n+of-1)/of) }

// Count writes a number with its noun: "1 guess", "2,315 answers".
func Count(n int, noun string) string {
	switch {
	case n == 1:
		return "1 " + noun
	case strings.HasSuffix(noun, "s"):
		return Number(n) + " " + noun + "es"
	default:
		return Number(n) + " " + noun + "s"
	}
}

// Some lists the items, or the first few and how many more there are.
func Some(items []string, few int) string {
	if len(items) <= few+1 {
		return strings.Join(items, ", ")
	}
	return strings.Join(items[:few], ", ") + " and " + Number(len(items)-few) + " more"
}

// Quote quotes a user's text for a message, and shortens it if it is long.
func Quote(s string) string {
	const longest = 60
	if strings.Contains(s, "@") {
		s = Redact(s) // before the end that marks its password is cut off
	}
	if utf8.RuneCountInString(s) > longest {
		s = string([]rune(s)[:longest]) + "…"
	}
	return strconv.Quote(s)
}

// Redact hides the password in any URL or connection string of a message.
func Redact(s string) string {
	s = regexp.MustCompile(`((?:://|\b)[^:/@\s]*:)(?:[^/\\\s]\S*|/[^/\s]\S*)@`).ReplaceAllString(s, "${1}xxxxx@")
	return regexp.MustCompile(`(?i)(password=)('[^']*'|[^&\s"]*)`).ReplaceAllString(s, "${1}xxxxx")
}

// Printable replaces the characters that a terminal would obey, but for line ends and tabs.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return utf8.RuneError
		}
		return r
	}, s)
}
