package cli

import (
	"fmt"
	"sync"
	"time"

	"github.com/deduce/deduce/internal/text"
	"github.com/deduce/deduce/internal/wordle/game"
)

// A meter keeps the latest progress, and shows it on a terminal once the work has
// taken a second.
type meter struct {
	mu     sync.Mutex
	latest game.Progress
}

func (m *meter) update(p game.Progress) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.latest = p
}

func (m *meter) read() game.Progress {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.latest
}

// show draws the meter until the returned function is called, which erases it.
func (m *meter) show(c *console) (erase func()) {
	if !c.terminal {
		return func() {}
	}
	started, done := time.Now(), make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() {
		for wait := time.Second; ; wait = time.Second / 4 {
			select {
			case <-done:
				if wait < time.Second {
					c.printf("\r\x1b[K")
				}
				return
			case <-time.After(wait):
				line := []rune(progressLine(m.read(), time.Since(started)))
				width, _ := c.size()
				c.printf("\r%s\x1b[K", string(line[:min(len(line), width-1)]))
			}
		}
	})
	return sync.OnceFunc(func() {
		close(done)
		drawing.Wait()
	})
}

func progressLine(p game.Progress, elapsed time.Duration) string {
	line := elapsed.Round(time.Second).String() + ": "
	switch {
	case p.Done == 0:
		return line + "working"
	case p.Of == 0:
		return line + text.Count(p.Done, p.Unit) + " done"
	}
	if p.Unit == "" {
		line += fmt.Sprintf("%d%% done", 100*p.Done/p.Of)
	} else {
		line += fmt.Sprintf("%s of %s done", text.Number(p.Done), text.Count(p.Of, p.Unit))
	}
	if p.Mean > 0 {
		line += fmt.Sprintf(", best so far %s at %.4f", p.Best, p.Mean)
	} else if p.Best != "" {
		line += fmt.Sprintf(", best so far %s at %s", p.Best, text.Number(p.Total))
	}
	// The first few take far longer than the rest, and would mislead.
	if fresh := p.Done - p.Resumed; fresh > 0 && 50*fresh >= p.Of-p.Resumed {
		left := time.Duration(float64(elapsed) * float64(p.Of-p.Done) / float64(fresh))
		line += ", about " + max(time.Second, left.Round(time.Second)).String() + " left"
	}
	return line
}
