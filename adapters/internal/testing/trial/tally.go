package trial

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

// tally sums up some exchanges.
type tally struct {
	sent     int
	outcomes map[outcome]int
	examples map[outcome]string
	// latencies are sorted, and are those of the right answers.
	latencies   []time.Duration
	slowestBusy time.Duration
	// These count right answers. Those that the spoiler guard held back need no picture.
	moves, guarded, wantedPicture, pictured int
	// slowSeconds holds when, from the start, the commands were sent that took over a second.
	slowSeconds map[int]bool
}

// judge checks each answer. The guard's answer is right only where one of the group's live puzzles calls for it.
func judge(exchanges []*exchange, live func(group int) []livePuzzle) *tally {
	t := &tally{sent: len(exchanges), outcomes: map[outcome]int{}, examples: map[outcome]string{}, slowSeconds: map[int]bool{}}
	for _, x := range exchanges {
		result := x.result
		switch {
		case result == busy:
			t.slowestBusy = max(t.slowestBusy, x.took)
		case result != answered:
		case x.isRight(x.reply):
			t.countRight(x)
		case (x.ladder != nil || x.board != "") && x.reply.says(guardPhrase) &&
			slices.ContainsFunc(live(x.from.group), func(l livePuzzle) bool { return l.guards(x.command, x.due, x.due.Add(x.took)) }):
			t.guarded++
		default:
			result = wrong
		}
		t.outcomes[result]++
		if result != answered {
			t.examples[result] = fmt.Sprintf("%s got %q", x.line, x.reply.text)
			continue
		}
		t.latencies = append(t.latencies, x.took)
		if x.took > time.Second {
			t.slowSeconds[int(x.due.Sub(exchanges[0].due)/time.Second)] = true
		}
	}
	slices.Sort(t.latencies)
	return t
}

func (t *tally) countRight(x *exchange) {
	if x.move {
		t.moves++
	}
	if x.picture {
		t.wantedPicture++
	}
	if x.picture && x.reply.pictured {
		t.pictured++
	}
}

func (t *tally) percentile(p int) time.Duration {
	if len(t.latencies) == 0 {
		return 0
	}
	return t.latencies[(len(t.latencies)*p+99)/100-1]
}

func (t *tally) allAnswered() bool { return t.outcomes[answered] == t.sent }

// held reports whether every command was answered in time, with any picture that it should have.
func (t *tally) held() bool {
	return t.allAnswered() && t.percentile(100) <= deadline && t.pictured == t.wantedPicture
}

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

// require adds a line that must hold. If it does not, it shows an example of each way that a command failed.
func (t *tally) require(r *Report, holds bool, label, value string) {
	line := Line{Label: label, Value: value, Missed: !holds}
	if !holds {
		line.Examples = slices.Sorted(maps.Values(t.examples))
	}
	r.Lines = append(r.Lines, line)
}

// report requires every answer to be right and in time, and so many of them to have their picture.
func (t *tally) report(r *Report, leastPictures int) {
	t.require(r, t.allAnswered(), fmt.Sprint(t.sent, " commands"), t.counts())
	r.figure("  moves accepted", "%d", t.moves)
	r.figure("  rightly held back by the spoiler guard", "%d", t.guarded)
	r.require(t.pictured >= leastPictures, "  answers with their picture", "%d of %d (at least %d)", t.pictured, t.wantedPicture, leastPictures)
	r.figure("  median, 99th percentile", "%s, %s", brief(t.percentile(50)), brief(t.percentile(99)))
	r.within("  slowest", t.percentile(100), deadline)
	if len(t.slowSeconds) > 0 {
		r.figure("  answers took over 1 s in the seconds", "%v", slices.Sorted(maps.Keys(t.slowSeconds)))
	}
}
