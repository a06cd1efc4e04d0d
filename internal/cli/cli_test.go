package cli

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/deduce/deduce/internal/wordle/game"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"deduce": func() { os.Exit(Main()) }})
}

// Each script is a transcript of real use. "exits N" runs a command that must end
// with that code.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				err := ts.Exec(args[1], args[2:]...)
				if exit, ok := errors.AsType[*exec.ExitError](err); !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
					ts.Fatalf("got %v, want exit status %s", err, args[0])
				}
			},
		},
	})
}

func TestByteSize(t *testing.T) {
	for value, want := range map[string]byteSize{
		"1GiB": 1 << 30, "512m": 512 << 20, "1.5 GB": 1.5e9, "4096": 0, "2097152": 2 << 20, "lots": 0, "-1G": 0, "0": 0, "1e30": 0, "2 parsecs": 0,
	} {
		var got byteSize
		if err := got.Set(value); got != want || (err == nil) != (want > 0) {
			t.Errorf("%q: got %d, %v", value, got, err)
		}
	}
}

func TestProgressLine(t *testing.T) {
	for want, p := range map[string]game.Progress{
		"4s: working": {},
		"4s: 9 of 12,972 guesses done, best so far salet at 7,920": {Done: 9, Of: 12972, Unit: "guess", Best: "salet", Total: 7920},
		"4s: 400 of 2,000 answers done, about 16s left":            {Done: 400, Of: 2000, Unit: "answer"},
	} {
		if got := progressLine(p, 4*time.Second); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
