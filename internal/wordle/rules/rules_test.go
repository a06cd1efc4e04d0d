package rules

import (
	"strings"
	"testing"
)

func word(s string) *Word {
	var letters []Letter
	for _, r := range s {
		letters = append(letters, Letter(r))
	}
	return new(NewWord(letters...))
}

func TestScoreRepeatedLetters(t *testing.T) {
	for _, c := range []string{
		"puppy upper YYGBB", "error rover YYBYG", "onion union BGGGG", "tatty stout YBYBB",
		"melee level BGYGB", "daddy added YYGYB", "eerie where YBYBG", "llama hello YYBBB",
		"mamma maxim GGYBB", "speed abide BBYBY", "sassy grass YYBGB", "allay label YYYBB",
		"eel lee YGY", "mississippi possibility BYGGGBBYYBB",
	} {
		f := strings.Fields(c)
		if got := Score(word(f[0]), word(f[1])).Text(len(f[0])); got != f[2] {
			t.Errorf("%s against %s: got %s, want %s", f[0], f[1], got, f[2])
		}
	}
}

func TestHardMode(t *testing.T) {
	for _, c := range []struct{ guess, colours, legal, illegal string }{
		{"moody", "BGYBB", "robot color wooly loopy moody", "rough outdo"},
		{"stout", "BGYBY", "otter stout", "other total"},
		{"geese", "BYYBB", "ember", "alert"},
	} {
		row := &Row{*word(c.guess), FeedbackOf(c.colours)}
		for w := range strings.FieldsSeq(c.legal + " " + c.illegal) {
			if got, want := Hard.Allows(row, word(w)), strings.Contains(c.legal, w); got != want {
				t.Errorf("%s after %s:%s: allowed is %v", w, c.guess, c.colours, got)
			}
			if !Normal.Allows(row, word(w)) {
				t.Errorf("normal mode forbids %s", w)
			}
		}
		if Ultra.Allows(row, &row.Guess) {
			t.Errorf("ultra mode allows %s again", c.guess)
		}
	}
}

func TestImpossibleRows(t *testing.T) {
	// Every word of four letters over an alphabet large enough for any pattern.
	var words []Word
	for n := range Letter(5 * 5 * 5 * 5) {
		words = append(words, NewWord(n%5, n/5%5, n/25%5, n/125))
	}
	for _, guess := range words {
		shown := map[Feedback]bool{}
		for _, answer := range words {
			shown[Score(&guess, &answer)] = true
		}
		for f := range Win(4) + 1 {
			if why := (&Row{guess, f}).Impossible(); (why == "") != shown[f] {
				t.Fatalf("%v %s: shown is %v, reason %q", guess.Letters(), f.Text(4), shown[f], why)
			}
		}
	}
}

func TestSplitRow(t *testing.T) {
	for _, row := range []string{
		"crane:BYBBG", "crane=bybbg", "crane:01002", "crane:.y-_G", "crane:xYXxg", "crane: BYBBG ",
		"crane:⬛🟨⬛⬛🟩", "crane:⬜\ufe0f🟦⬜⬜🟧",
	} {
		if w, colours, err := SplitRow(row); w != "crane" || colours != "BYBBG" || err != nil {
			t.Errorf("%q: got %q, %q, %v", row, w, colours, err)
		}
	}
	for row, want := range map[string]string{"crane": "no colours", "crane:BYBBR": `'R' is not a colour`} {
		if _, _, err := SplitRow(row); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", row, err)
		}
	}
}

func FuzzSplitRow(f *testing.F) {
	f.Add("crane:⬛y1.G")
	f.Fuzz(func(t *testing.T, row string) {
		if _, colours, err := SplitRow(row); err == nil && len(colours) <= MaxLength {
			if back := FeedbackOf(colours).Text(len(colours)); back != colours {
				t.Errorf("%q became %q", colours, back)
			}
		}
	})
}
