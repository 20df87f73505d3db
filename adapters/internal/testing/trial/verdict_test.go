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
	start, result := post{text: "Started by you", at: due}, post{text: "Word hunt · result", at: due.Add(postLimit)}
	scores, late := post{text: "Word hunt · scoreboard", at: due.Add(time.Hour)}, post{text: result.text, at: result.at.Add(time.Second)}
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
		"owed to nobody":       {[]post{start, result, {text: "played CORD:", at: due}}, []string{"posts out of order, or owed to nobody"}},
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

func TestChallengesNightsAndLeaguesAreHeldToWhatPlayersWereTold(t *testing.T) {
	const first, second = "🥇 Name of U7S001  10 points · 🟩🟩🟩 3 steps\n", "🥇 <@200000000000007002> 10 points · 🟩🟩🟩 3 steps\n"
	const winner, other = "🥇 Name of U7S001  5 points\n", "🥈 Name of U7S002  1 point\n"
	const table = "🥇 Team0x (you)  30 points\n🥈 Team12x  10 points\n"
	challenge := func(shown answer) error { return showsFinishes(shown, 2, 3) }
	teams := &league{solvers: map[string]int{"Team0x": 4, "Team12x": 1}}
	split := &league{solvers: teams.solvers, tasks: map[string]bool{"Turn COLD into WARM,": true, "Turn HEAD into TAIL,": true}}
	for name, c := range map[string]struct {
		check func(answer) error
		text  string
		right bool
	}{
		"a challenge as told":  {challenge, first + second, true},
		"a finish lost":        {challenge, first, false},
		"a finish twice":       {challenge, first + first, false},
		"a step too many":      {challenge, first + strings.Replace(second, "3 steps", "4 steps", 1), false},
		"a night as told":      {showsNightPoints, winner + other, true},
		"a player lost":        {showsNightPoints, winner, false},
		"a race counted twice": {showsNightPoints, strings.Replace(winner, "5", "10", 1) + other, false},
		"a league as told":     {teams.check, table + "This season", true},
		"a fourth player":      {teams.check, strings.Replace(table, "30", "40", 1), false},
		"only the season":      {teams.check, "This season\n" + table, false},
		"two ladders":          {split.check, table, false},
	} {
		if err := c.check(answer{text: c.text}); (err == nil) != c.right {
			t.Errorf("%s: got %v from %q", name, err, c.text)
		}
	}
}

func TestTheGuardsAnswerIsRightOnlyWhereItIsAllowed(t *testing.T) {
	for _, guarded := range []bool{true, false} {
		stretch := newTally()
		stretch.record(command{want: "steps", guarded: guarded}, answer{text: "That would give away a race"}, answered, 1)
		if right := stretch.outcomes[wrong] == 0; right != guarded {
			t.Errorf("with guarded %t the outcome is %s", guarded, stretch.counts())
		}
	}
}
