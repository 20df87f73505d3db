package trial

import (
	"os"
	"os/exec"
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
	expected := []expectedPost{{startPost, due}, {scoreboardPost, time.Time{}}, {resultPost, due}}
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
		l.audit("channel", c.posts, expected)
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
			found []finds
			right bool
		}{
			"as told":          {[]finds{{words: one}, {words: two}, {}}, true},
			"a word in doubt":  {[]finds{{words: one, doubted: 1}, {words: one, doubted: 1}, {}}, true},
			"a word lost":      {[]finds{{words: two, doubted: 1}, {words: two}, {}}, false},
			"a player lost":    {[]finds{{words: one}, {words: two}, {words: one}}, false},
			"one counted more": {[]finds{{words: one}, {words: one}, {}}, false},
		} {
			if err := showsFinds(answer{text: result}, c.found); (err == nil) != c.right {
				t.Errorf("%s: got %v from %q", name, err, result)
			}
		}
	}
}

func TestChallengesNightsAndLeaguesAreHeldToWhatPlayersWereTold(t *testing.T) {
	const first, second = "🥇 Name of U7S001  10 points · 🟩🟩🟩 3 steps\n", "🥇 <@200000000000007002> 10 points · 🟩🟩🟩 3 steps\n"
	const winner, other = "🥇 Name of U7S001  5 points\n", "🥈 Name of U7S002  1 point\n"
	const table = "🥇 Team0x (you)  30 points\n🥈 Team12x  10 points\n"
	challenge := func(shown answer) error { return showsFinishes(shown, 2, 3) }
	relay := func(shown answer) error { return showsRelay(shown, []string{"cat", "cot", "dot", "dog"}, 2) }
	teams := &league{solvers: map[string]int{"Team0x": 4, "Team12x": 1}}
	split := &league{solvers: teams.solvers, tasks: map[string]bool{"Turn COLD into WARM,": true, "Turn HEAD into TAIL,": true}}
	for name, c := range map[string]struct {
		check func(answer) error
		text  string
		right bool
	}{
		"a relay as played":    {relay, "CAT → COT → DOT → DOG\nAnn played DOT, and so DOG.", true},
		"a post left behind":   {relay, "CAT → COT → DOG\nAnn played COT: closer.", false},
		"a rung lost":          {relay, "CAT → DOT → DOG\nAnn played DOT, and so DOG.", false},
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

func TestEveryMomentMustBeHit(t *testing.T) {
	for _, missed := range []moment{afterPost, duringMove, beforePost, afterMove} {
		for landings, want := range [][]string{{string(missed)}, {string(missed)}, nil} {
			aimed := aims{}
			for _, at := range moments() {
				for kill := range 4 {
					aimed.add(at, at != missed || kill < landings)
				}
			}
			var r Report
			aimed.report(&r)
			if diff := cmp.Diff(want, misses(&r)); diff != "" {
				t.Errorf("%d of 4 landed %s (-want +got):\n%s", landings, missed, diff)
			}
		}
	}
}

func TestABotThatExitsByItselfIsNoKill(t *testing.T) {
	exited := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^$")
	if err := exited.Run(); err != nil {
		t.Fatal(err)
	}
	bot := &process{system: exited.Process, ended: make(chan struct{})}
	close(bot.ended)
	for _, at := range moments() {
		if _, err := new(trap).killAt(t.Context(), bot, slack{}, at); err == nil {
			t.Errorf("%s: no error", at)
		}
	}
}

func TestFaultsExcuseNoReminder(t *testing.T) {
	for came, want := range map[int]bool{36: true, 35: false} {
		var r Report
		if reportReminders(&r, came, 36); r.Passed() != want {
			t.Errorf("%d of 36 came, and passed is %t", came, r.Passed())
		}
	}
}
