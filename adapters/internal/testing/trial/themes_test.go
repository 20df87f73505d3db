package trial

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

const refusal = "`cat` could be traced in two ways. " + layingRefused + "."

func TestLaidBoardsAreHeldToTheirWords(t *testing.T) {
	words := []string{"cat", "dog", "hen"}
	easy, hard := ownThemeCommand(words, false), ownThemeCommand(words, true)
	for name, c := range map[string]struct {
		command command
		reply   answer
		right   bool
	}{
		"as text":              {easy, answer{text: "Ours\n```\n. C A T\nD O G .\nH E N .\n```"}, true},
		"as a picture":         {easy, answer{described: "A letter board of 3 rows. Rows: . C A T; D O G .; H E N .."}, true},
		"a tile too many":      {easy, answer{text: "X C A T\nD O G .\nH E N ."}, false},
		"a word that is cut":   {easy, answer{text: "C . A T\nD O G .\nH E N ."}, false},
		"a word traced twice":  {ownThemeCommand([]string{"cat", "tog"}, false), answer{text: "C A T\nG O T"}, false},
		"no board":             {hard, answer{text: soloHeading}, false},
		"easy words refused":   {easy, answer{text: refusal}, false},
		"hard words refused":   {hard, answer{text: refusal}, true},
		"with no word's fault": {hard, answer{text: layingRefused}, false},
	} {
		if got := c.command.isRight(c.reply); got != c.right {
			t.Errorf("%s: right is %t", name, got)
		}
	}
}

func TestThemesAndBansAreHeldToWhatPlayersWereTold(t *testing.T) {
	const second, third = "🥇 Name of U7S002  🔵🔵🔵🔵🔵 5 of 5 words\n", "🥈 <@200000000000007003> 🔵🔵⚪⚪⚪ 2 of 5 words\n"
	const named, hidden = "🥇 Name of U7S001  10 points in 1 day\n", "🥇 someone  10 points in 1 day\n"
	result := func(shown answer) error { return showsThemeFinds(shown, map[string]int{"002": 5, "003": 2}) }
	position := func(shown answer) error { return showsWords(shown, foundShown, []string{"pony", "gecko"}) }
	post := func(shown answer) error { return hidesWords(shown, []string{"pony"}) }
	for name, c := range map[string]struct {
		check func(answer) error
		text  string
		right bool
	}{
		"finds as told":       {position, "Found: PONY, GECKO\nOther words: COKE.", true},
		"a find lost":         {position, "Found: GECKO", false},
		"a find twice":        {position, "Found: PONY, PONY, GECKO", false},
		"a result as told":    {result, second + third, true},
		"one with less":       {result, second + strings.Replace(third, "2 of", "1 of", 1), false},
		"the author ranked":   {result, second + third + strings.Replace(second, "S002", "S001", 1), false},
		"a post of tiles":     {post, "P O N Y", true},
		"a post with a word":  {post, "Ours: PONY", false},
		"a table as it is":    {namesOnlyTheFirst, named + hidden, true},
		"a ban lost":          {namesOnlyTheFirst, named + hidden + strings.Replace(named, "S001", "S002", 1), false},
		"a hidden score lost": {namesOnlyTheFirst, named, false},
	} {
		if err := c.check(answer{text: c.text}); (err == nil) != c.right {
			t.Errorf("%s: got %v from %q", name, err, c.text)
		}
	}
}

func TestLayingIsReportedWithOtherGroupsCommandsMeanwhile(t *testing.T) {
	began := time.Now()
	for took, want := range map[time.Duration][]string{refusalLimit: nil, refusalLimit + 1: {"the slowest refusal"}} {
		hard := &exchange{command: ownThemeCommand([]string{"cat"}, true), due: began, took: took, reply: answer{text: refusal}, result: answered}
		others := guesses(3, accepted, answered, time.Millisecond)
		others[0].due = began // in the same group
		others[1].due, others[1].from.group = began, 1
		others[2].due, others[2].from.group = began.Add(2*took), 1
		var r Report
		reportLaying(&r, append([]*exchange{hard}, others...), nil)
		if diff := cmp.Diff(want, misses(&r)); diff != "" || !strings.HasPrefix(r.Lines[len(r.Lines)-1].Value, "1 answered") {
			t.Errorf("(-want +got):\n%s\n%s", diff, &r)
		}
	}
}
