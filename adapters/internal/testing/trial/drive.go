package trial

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"
)

// tally is what became of a stretch of commands.
type tally struct {
	mu       sync.Mutex
	began    time.Time
	sent     int
	outcomes map[outcome]int
	examples map[outcome]string
	// latencies are those of the answered commands, sorted once the stretch is over.
	latencies                      []time.Duration
	moves, pictured, wantedPicture int
	// guarded counts the questions that the spoiler guard rightly held back.
	guarded int
	// slowSeconds holds when, from the start, the commands were sent that took over a second.
	slowSeconds map[int]bool
}

func newTally() *tally {
	return &tally{began: time.Now(), outcomes: map[outcome]int{}, examples: map[outcome]string{}, slowSeconds: map[int]bool{}}
}

// drive sends commands on a fixed timetable, however slowly they are answered,
// while more returns true of the number sent. It returns when all have their outcome.
func (c *crowd) drive(ctx context.Context, perSecond int, more func(sent int) bool) (*tally, error) {
	t := newTally()
	var waiting sync.WaitGroup
	var err error
	for ; err == nil && more(t.sent); t.sent++ {
		// Latency counts from here, so that falling behind the timetable hides nothing.
		due := t.began.Add(time.Duration(t.sent) * time.Second / time.Duration(perSecond))
		time.Sleep(time.Until(due))
		var next command
		if next, err = c.next(ctx); err == nil {
			waiting.Go(func() { t.send(ctx, c.platform, next, due) })
			err = ctx.Err()
		}
	}
	waiting.Wait()
	slices.Sort(t.latencies)
	return t, err
}

func upTo(commands int) func(int) bool { return func(sent int) bool { return sent < commands } }

func (t *tally) send(ctx context.Context, p platform, c command, due time.Time) {
	if c.hunt != nil {
		defer c.hunt.guesses.Done()
	}
	reply, result := try(ctx, p, c.from, c.line)
	t.record(c, reply, result, time.Since(due))
}

func (t *tally) record(c command, reply answer, result outcome, took time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if result == answered && c.guarded && reply.says("That would give away") {
		t.guarded++
	} else if result == answered && !reply.says(c.want) {
		result = wrong
	}
	if t.outcomes[result]++; result != answered {
		t.examples[result] = fmt.Sprintf("%s got %q", c.line, reply.text)
		return
	}
	t.latencies = append(t.latencies, took)
	if took > time.Second {
		t.slowSeconds[int((time.Since(t.began)-took)/time.Second)] = true
	}
	if c.hunt != nil {
		t.moves++
	}
	if c.picture {
		t.wantedPicture++
	}
	if reply.pictured {
		t.pictured++
	}
}

func (t *tally) percentile(p int) time.Duration {
	if len(t.latencies) == 0 {
		return 0
	}
	return t.latencies[(len(t.latencies)*p+99)/100-1]
}

// kept reports whether every command was answered in time.
func (t *tally) kept() bool { return t.outcomes[answered] == t.sent && t.percentile(100) <= deadline }

func (t *tally) counts() string {
	var counts []string
	for _, o := range slices.Sorted(maps.Keys(t.outcomes)) {
		counts = append(counts, fmt.Sprint(t.outcomes[o], " ", o))
	}
	return strings.Join(counts, ", ")
}

func (t *tally) String() string {
	return fmt.Sprintf("%s; median %s, 99th percentile %s, slowest %s", t.counts(), brief(t.percentile(50)), brief(t.percentile(99)), brief(t.percentile(100)))
}

// require adds a line that must hold, with an example of each way that a command failed.
func (t *tally) require(r *Report, holds bool, label, value string) {
	r.Lines = append(r.Lines, Line{Label: label, Value: value, Missed: !holds, Examples: slices.Sorted(maps.Values(t.examples))})
}

func (t *tally) report(r *Report) {
	t.require(r, t.outcomes[answered] == t.sent, fmt.Sprint(t.sent, " commands"), t.counts())
	r.figure("  moves accepted", "%d", t.moves)
	if t.guarded > 0 {
		const mostGuarded = 0.05 // more would flatter the figures
		r.require(float64(t.guarded) <= mostGuarded*float64(t.sent), "  held back by the spoiler guard", "%d", t.guarded)
	}
	r.figure("  answers with a picture", "%d (%d asked for one)", t.pictured, t.wantedPicture)
	r.figure("  median, 99th percentile", "%s, %s", brief(t.percentile(50)), brief(t.percentile(99)))
	r.within("  slowest", t.percentile(100), deadline)
	if len(t.slowSeconds) > 0 {
		r.figure("  answers took over 1 s in the seconds", "%v", slices.Sorted(maps.Keys(t.slowSeconds)))
	}
}
