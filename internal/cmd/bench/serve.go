package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/deduce/deduce/internal/wordle/lists"
	"github.com/deduce/deduce/internal/wordle/rules"
)

const (
	clients  = 50
	loadTime = time.Minute
)

// A kind of request, with how often in a hundred it is sent.
type requestKind struct {
	name  string
	share int
	make  func(r *rand.Rand) (path, body string)

	statuses map[int]int
	waits    []time.Duration
}

func requestKinds() []*requestKind {
	const sudoku = "4..........9174.35...2...7...5.2...37.......9..2.5...1.86.4..9.5.739..1..1.5....."
	words := lists.BuiltIn(lists.OriginalAnswers).Words
	rows := func(r *rand.Rand, n int) string {
		answer, played := encode(words[r.IntN(len(words))].Key), make([]string, n)
		for i := range played {
			guess := words[r.IntN(len(words))].Key
			played[i] = `"` + guess + ":" + rules.Score(encode(guess), answer).Text(len(guess)) + `"`
		}
		return `{"rows":[` + strings.Join(played, ",") + `]}`
	}
	oneOf := func(pairs ...string) func(*rand.Rand) (string, string) {
		return func(r *rand.Rand) (string, string) {
			i := 2 * r.IntN(len(pairs)/2)
			return pairs[i], pairs[i+1]
		}
	}
	return []*requestKind{
		{name: "advice after two rows", share: 30, make: func(r *rand.Rand) (string, string) { return "wordle/suggest", rows(r, 2) }},
		{name: "advice after one row", share: 10, make: func(r *rand.Rand) (string, string) { return "wordle/suggest", rows(r, 1) }},
		{name: "hint", share: 30, make: oneOf("grid/hint", `{"puzzle":"`+sudoku+`"}`, "grid/hint", `{"puzzle":"`+sudoku+`","moves":"r2c2=2"}`)},
		{name: "impossible", share: 15, make: oneOf("wordle/suggest", `{"rows":["crane:GGGGY"]}`, "grid/hint", `{"puzzle":"123"}`, "grid/generate", `{"size":"4","se":"9.0"}`)},
		{name: "oversized", share: 10, make: oneOf("grid/solve", `{"puzzle":"`+strings.Repeat(".", 300<<10)+`"}`)},
		{name: "endless search", share: 5, make: oneOf("wordle/solve", `{"answers":"all"}`, "wordle/solve", `{"answers":"all","guess":"fuzzy"}`)},
	}
}

// serve puts a server under load, and fails if it stops answering or answers 500.
func (b *bench) serve() (err error) {
	server := exec.CommandContext(context.Background(), b.deduce, "serve", "--addr", "127.0.0.1:0", "--json")
	server.Stderr = os.Stderr
	out, err := server.StdoutPipe()
	if err = errors.Join(err, server.Start()); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, server.Process.Signal(os.Interrupt), server.Wait()) }()
	var at struct{ URL string }
	if err := json.NewDecoder(out).Decode(&at); err != nil {
		return err
	}

	l := load{url: at.URL + "/api/v1/", kinds: requestKinds(), client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: clients}}}
	var all sync.WaitGroup
	for i, end := 0, time.Now().Add(loadTime); i < clients; i++ {
		all.Go(func() {
			for r := rand.New(rand.NewPCG(uint64(i), 0)); time.Now().Before(end); {
				l.send(r)
			}
		})
	}
	var resident []string
	for range 6 {
		time.Sleep(loadTime / 6)
		resident = append(resident, strconv.Itoa(residentKilobytes(server.Process)>>10))
	}
	all.Wait()
	l.print()
	fmt.Printf("\nResident memory every ten seconds, MiB: %s\n", strings.Join(resident, ", "))
	return l.err
}

type load struct {
	url    string
	client *http.Client

	mu    sync.Mutex
	kinds []*requestKind
	err   error
}

func (l *load) send(r *rand.Rand) {
	kind := l.kinds[0]
	for i, left := 1, r.IntN(100)-kind.share; left >= 0; i, left = i+1, left-kind.share {
		kind = l.kinds[i]
	}
	path, body := kind.make(r)
	start := time.Now()
	status, err := l.post(path, body)
	l.mu.Lock()
	defer l.mu.Unlock()
	if err == nil && status >= http.StatusInternalServerError && status != http.StatusServiceUnavailable {
		err = fmt.Errorf("%s answers %d", path, status)
	}
	if kind.statuses == nil {
		kind.statuses = map[int]int{}
	}
	if kind.statuses[status]++; err != nil {
		l.err = err
	}
	kind.waits = append(kind.waits, time.Since(start))
}

func (l *load) post(path, body string) (status int, err error) {
	request, err := http.NewRequestWithContext(context.Background(), http.MethodPost, l.url+path, strings.NewReader(body))
	if err != nil {
		return 0, err
	}
	response, err := l.client.Do(request)
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	_, err = io.Copy(io.Discard, response.Body)
	return response.StatusCode, err
}

func (l *load) print() {
	fmt.Println("| request | answers, by status | median, ms | 99th percentile, ms |\n|---|---|--:|--:|")
	for _, k := range l.kinds {
		var counts []string
		for _, status := range slices.Sorted(maps.Keys(k.statuses)) {
			counts = append(counts, fmt.Sprintf("%d × %d", k.statuses[status], status))
		}
		if slices.Sort(k.waits); len(k.waits) > 0 {
			fmt.Printf("| %s | %s | %d | %d |\n", k.name, strings.Join(counts, ", "), k.waits[len(k.waits)/2].Milliseconds(), k.waits[len(k.waits)*99/100].Milliseconds())
		}
	}
}
