package lists

import (
	"io"
	"regexp"
	"strings"

	"github.com/deduce/deduce/internal/text"
	"github.com/deduce/deduce/internal/wordle/spell"
)

// ReadPast is Read for a history of answers, which may give each a date in words and a
// puzzle number. It also reads JSON objects that have the answers under a key such as "solution".
func ReadPast(name string, r io.Reader, language spell.Language) (*List, error) {
	return readTidied(name, r, language, undate)
}

// undate turns dates and puzzle numbers into figures, which the parser passes over. A month
// needs a day and something more beside it, because march is an answer too.
func undate(content string) string {
	if body, isJSON := text.JSONBody(content); isJSON && strings.Contains(body, "{") {
		return answersOfJSON(body)
	}
	if !strings.ContainsAny(content, "0123456789") {
		return content
	}
	const (
		month   = `(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?`
		weekday = `(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b\.?`
		day     = `\d{1,2}(?:st|nd|rd|th)?\b`
		gap     = `[ \x{a0}/.-]+`
		year    = `(?:19|20)\d\d\b`
	)
	for _, pattern := range []string{
		`\b` + day + `(?:` + gap + `|\x20of\x20)` + month + `,?` + gap + `(?:` + year + `|\d\d\b)`,
		`\b` + month + gap + day + `,?` + gap + year,
		`\d[T ]\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[ \x{202f}]?[ap]m\b| ?UTC\b)?`,
		`(?:\b(?:wordle|puzzle|day|no\.?) ?)?#\d+|\b(?:wordle|puzzle|day|no\.) \d[\d,]*`,
		`(?m)^[ \t]*` + month + ` ` + year + `:?[ \t]*$`,
	} {
		content = regexp.MustCompile(`(?i)`+pattern).ReplaceAllLiteralString(content, "0")
	}
	// A date without its year, or a weekday, needs another word on its line.
	loose := regexp.MustCompile(`(?i)\b` + month + gap + day + `|\b` + day + gap + month + `|\b` + weekday)
	letter, lone := regexp.MustCompile(`\pL`), regexp.MustCompile(`^[\s"]*0[\s",;]*$`)
	lines := strings.Split(content, "\n")
	for i, line := range lines {
		for {
			at := loose.FindStringIndex(line)
			if at == nil || !letter.MatchString(line[:at[0]]+line[at[1]:]) {
				break
			}
			line = line[:at[0]] + "0" + line[at[1]:]
		}
		if lone.MatchString(line) {
			line = "" // a date by itself heads the answers below it
		}
		lines[i] = strings.NewReplacer("(", " ", ")", " ", "–", " ", "—", " ", "0:", "0 ").Replace(line)
	}
	return strings.Join(lines, "\n")
}

// answersOfJSON leaves on each line only the answers that it has.
func answersOfJSON(body string) string {
	answer := regexp.MustCompile(`(?i)"(?:solution|answer|word|\d{4}-\d\d-\d\d|\d+)"\s*:\s*"(\pL[^"\\]*)"`)
	lines := strings.Split(body, "\n")
	for i, line := range lines {
		var words []string
		for _, match := range answer.FindAllStringSubmatch(line, -1) {
			words = append(words, match[1])
		}
		lines[i] = strings.Join(words, " ")
	}
	return strings.Join(lines, "\n")
}
