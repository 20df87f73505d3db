package trial

import (
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/solver/ladder"
)

func TestSolversAreHeldToTheRightAnswer(t *testing.T) {
	const (
		route = "HIT to COG: 3 steps, 4 words. There are 2 shortest ladders.\nHIT → [HOT](<https://example.com/wiki/x>)† → COT → COG"
		list  = "317 words worth 643 points on this 3×3 board"
	)
	hit, ankh := ladderCommand(ladder.Query{From: "hit", To: "cog"}), ladderCommand(ladder.Query{From: "ankh", To: "cold"})
	edited := func(from, to string) string { return strings.ReplaceAll(route, from, to) }
	for name, c := range map[string]struct {
		isRight check
		text    string
		want    bool
	}{
		"a ladder":              {hit.isRight, route, true},
		"another as short":      {hit.isRight, edited("COT", "HOG"), true},
		"only the word":         {hit.isRight, "Try `/ladder hit cog`", false},
		"other ends":            {hit.isRight, edited("HIT", "HAT"), false},
		"a path to another end": {hit.isRight, edited("→ COG", "→ COB"), false},
		"wrong steps":           {hit.isRight, edited("3 steps", "4 steps"), false},
		"a wrong count":         {hit.isRight, edited("are 2", "are 12"), false},
		"a longer path":         {hit.isRight, edited("COT", "DOT → DOG"), false},
		"a leap":                {hit.isRight, edited("COT", "DOG"), false},
		"no word":               {hit.isRight, edited("HOT](<https://example.com/wiki/x>)† → COT", "HIG] → CIG"), false},
		"no path":               {hit.isRight, strings.Split(route, "\n")[0], false},
		"wrongly none":          {hit.isRight, "There is no ladder from HIT to COG.", false},
		"rightly none":          {ankh.isRight, "There is no ladder from ANKH to COLD.", true},
		"none for other ends":   {ankh.isRight, "There is no ladder from ANKH to WARM.", false},

		"a word":           {traceCommand("ab/cd", "abd").isRight, "ABD is on this 2×2 board", true},
		"a word missed":    {traceCommand("ab/cd", "abd").isRight, "ABD is not on this 2×2 board", false},
		"a word imagined":  {traceCommand("ab/cd", "ad").isRight, "AD is on this 2×2 board", false},
		"a list":           {listCommand("str/eae/dlp").isRight, list, true},
		"too many words":   {listCommand("str/eae/dlp").isRight, "1" + list, false},
		"too few points":   {listCommand("str/eae/dlp").isRight, strings.Replace(list, "643", "642", 1), false},
		"wrongly no words": {listCommand("str/eae/dlp").isRight, "There are no words of three or more letters", false},
		"rightly no words": {listCommand("tt/tt").isRight, "There are no words of three or more letters", true},

		"a move on the page":  {acceptsMove, `{"play":{"verdicts":[{"kind":"bonus"}]}}`, true},
		"a refusal on it":     {acceptsMove, `{"play":{"verdicts":[{"kind":"refused"}]}}`, false},
		"no verdict, as busy": {acceptsMove, `{"blocks":[]}`, false},
	} {
		if got := c.isRight(answer{text: c.text}); got != c.want {
			t.Errorf("%s: right is %t for %q", name, got, c.text)
		}
	}
}

func TestTheGuardsAnswerIsRightOnlyWhereItApplies(t *testing.T) {
	now := time.Now()
	question, theme := ladderCommand(ladder.Query{From: "hit", To: "cog"}), liveTheme(answer{text: "K A B C\nL D E F\nM G H I"})
	for name, c := range map[string]struct {
		command command
		live    livePuzzle
		want    bool
	}{
		"a shared end":        {question, livePuzzle{ends: [2]string{"cog", "zip"}}, true},
		"near both ends":      {question, livePuzzle{ends: [2]string{"hut", "dog"}}, true},
		"near one end":        {question, livePuzzle{ends: [2]string{"hut", "zip"}}, false},
		"live meanwhile":      {question, livePuzzle{ends: [2]string{"hit", "cog"}, from: now.Add(time.Second / 2), until: now.Add(time.Second / 2)}, true},
		"not yet live":        {question, livePuzzle{ends: [2]string{"hit", "cog"}, from: now.Add(time.Minute)}, false},
		"over":                {question, livePuzzle{ends: [2]string{"hit", "cog"}, until: now.Add(-time.Second)}, false},
		"a piece of a theme":  {listCommand("abcxdefxghixxxxx"), theme, true},
		"a piece turned":      {listCommand("gdaxhebxifcxxxxx"), theme, true},
		"too small a piece":   {listCommand("abcxdexxxxxxxxxx"), theme, false},
		"its letters apart":   {listCommand("aeixcgbxhdfxxxxx"), theme, false},
		"a ladder in a theme": {question, theme, false},
		"a board in a ladder": {listCommand("hit/cog"), livePuzzle{ends: [2]string{"hit", "cog"}}, false},
	} {
		held := &exchange{command: c.command, due: now, took: time.Second, reply: answer{text: guardPhrase + " a race"}, result: answered}
		got := judge([]*exchange{held}, func(int) []livePuzzle { return []livePuzzle{c.live} })
		if got.allAnswered() != c.want || (got.guarded == 1) != c.want {
			t.Errorf("%s: got %s, with %d guarded", name, got.counts(), got.guarded)
		}
	}
}
