package trial

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func misses(r *Report) (labels []string) {
	for _, l := range r.Lines {
		if l.Missed {
			labels = append(labels, strings.TrimSpace(l.Label))
		}
	}
	return labels
}

func TestAuditFindsEachFaultInPosts(t *testing.T) {
	due := time.Now()
	debts := []owed{{startPost, due}, {scoreboardPost, time.Time{}}, {resultPost, due}}
	start, result := post{"Started by you", due}, post{"Word hunt · result", due.Add(postLimit)}
	scores, late := post{"Word hunt · scoreboard", due.Add(time.Hour)}, post{result.text, result.at.Add(time.Second)}
	for name, c := range map[string]struct {
		posts []post
		want  []string
	}{
		"all there":            {[]post{start, result, scores}, nil},
		"no optional post":     {[]post{start, result}, nil},
		"missed":               {[]post{start}, []string{"posts missed"}},
		"nothing at all":       {nil, []string{"posts", "posts missed"}},
		"repeated":             {[]post{start, result, start}, []string{"posts repeated"}},
		"optional post, twice": {[]post{start, scores, scores, result}, []string{"posts repeated"}},
		"out of order":         {[]post{result, start}, []string{"posts out of order, or owed to nobody"}},
		"owed to nobody":       {[]post{start, result, {"played CORD:", due}}, []string{"posts out of order, or owed to nobody"}},
		"late":                 {[]post{start, late}, []string{"longest from a post's time to its arrival"}},
	} {
		var l ledger
		var r Report
		l.audit("channel", c.posts, debts)
		l.reportPosts(&r, postLimit)
		if diff := cmp.Diff(c.want, misses(&r)); diff != "" || r.Passed() != (c.want == nil) {
			t.Errorf("%s: passed is %t, misses (-want +got):\n%s", name, r.Passed(), diff)
		}
	}
}

func TestResultsAreHeldToWhatPlayersWereTold(t *testing.T) {
	one, two := []string{"HEAL"}, []string{"TILE", "SOME"}
	for _, result := range []string{
		"🥇 <@200000000000007002>\u20025 points from 2 words\n🥈 <@200000000000007001>\u20021 point from 1 word",
		"🥇 Name of U7S002  ·  5 points from 2 words\n🥈 Player S001  ·  1 point from 1 word",
	} {
		for name, c := range map[string]struct {
			hauls []haul
			right bool
		}{
			"as told":          {[]haul{{words: one}, {words: two}, {}}, true},
			"a word in doubt":  {[]haul{{words: one, doubted: 1}, {words: one, doubted: 1}, {}}, true},
			"a word lost":      {[]haul{{words: two, doubted: 1}, {words: two}, {}}, false},
			"a player lost":    {[]haul{{words: one}, {words: two}, {words: one}}, false},
			"one counted more": {[]haul{{words: one}, {words: one}, {}}, false},
		} {
			if err := showsHauls(answer{text: result}, c.hauls); (err == nil) != c.right {
				t.Errorf("%s: got %v from %q", name, err, result)
			}
		}
	}
}

func TestOneBadCommandInAHundredIsAMiss(t *testing.T) {
	guess, accepted := command{line: "/guess heal", want: "✓ HEAL"}, answer{text: "✓ HEAL +1"}
	for name, c := range map[string]struct {
		reply  answer
		result outcome
		took   time.Duration
		want   []string
	}{
		"in time": {accepted, answered, deadline, nil},
		"late":    {accepted, answered, deadline + 1, []string{"slowest"}},
		"busy":    {answer{}, busy, 0, []string{"100 commands"}},
		"refused": {answer{text: "✗ HEAL is not on the board."}, answered, 0, []string{"100 commands"}},
	} {
		stretch := newTally()
		stretch.sent = 100
		for i := range 99 {
			stretch.record(guess, accepted, answered, time.Duration(i+1))
		}
		stretch.record(guess, c.reply, c.result, c.took)
		var r Report
		stretch.report(&r)
		if diff := cmp.Diff(c.want, misses(&r)); diff != "" || stretch.kept() != (c.want == nil) {
			t.Errorf("%s: kept is %t, misses (-want +got):\n%s", name, stretch.kept(), diff)
		}
		if median, tail := stretch.percentile(50), stretch.percentile(99); median != 50 || tail != 99 {
			t.Errorf("%s: the percentiles are %d and %d, want 50 and 99", name, median, tail)
		}
	}
}
