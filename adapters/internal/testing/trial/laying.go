package trial

import (
	"maps"
	"slices"
	"strings"
	"time"
)

const (
	// One of a crowd's commands in layEvery lays a board, and one in hardEvery a hard one.
	layEvery, hardEvery = 50, 500
	// refusalLimit is how soon a member must learn that their words cannot be laid.
	refusalLimit = time.Second
	// firstLayer is a seat past the hunters and the pages, whose guesses must fit no solo.
	firstLayer = 200

	soloHeading, layingRefused = "Solo theme", "Replace it"
)

// hardWords are lists that are long, or whose words are so alike that most boards trace one twice.
var hardWords = []string{
	"bake cake lake rake make take wake fake sake hake",
	"elephant giraffe penguin dolphin leopard ostrich buffalo gorilla cheetah walrus",
	"bake cake lake rake",
	"banana bandana cabana savanna nirvana havana montana iguana piranha lasagna",
}

// layCommand asks for a solo, since a group may have only ten challenges. Both are laid alike.
func (c *crowd) layCommand() command {
	if c.sent%hardEvery < layEvery {
		return ownThemeCommand(strings.Fields(hardWords[c.sent/hardEvery%len(hardWords)]), true)
	}
	if c.sent/layEvery%2 == 0 {
		return ownThemeCommand(somePets(c.random), false)
	}
	level := pick(c.random, []struct {
		name  string
		tiles int
	}{{"easy", 30}, {"medium", 36}, {"hard", 48}})
	return command{line: "/play solo theme " + level.name, lays: true, isRight: func(a answer) bool {
		_, letters := a.tiles()
		return a.says(soloHeading) && len(letters) == level.tiles
	}}
}

// ownThemeCommand must be answered with an exact board. Hard words may instead be refused, with one of them named.
func ownThemeCommand(words []string, hard bool) command {
	return command{line: ownTheme("solo", words), lays: true, hard: hard, isRight: func(a answer) bool {
		if a.says(layingRefused) {
			return hard && slices.ContainsFunc(words, func(word string) bool { return strings.Contains(strings.ToLower(a.text), word) })
		}
		_, err := exactBoard(a, words)
		return err == nil
	}}
}

// reportLaying shows what laying takes, and how the commands of other groups fare during a hard one.
func reportLaying(r *Report, exchanges []*exchange, live func(group int) []livePuzzle) {
	var easy, hard, meanwhile []*exchange
	busyUntil, slowestRefusal, refused := map[int]time.Time{}, time.Duration(0), 0
	for _, x := range exchanges {
		maps.DeleteFunc(busyUntil, func(_ int, until time.Time) bool { return x.due.After(until) })
		_, own := busyUntil[x.from.group]
		switch {
		case x.hard:
			hard, busyUntil[x.from.group] = append(hard, x), x.due.Add(x.took)
		case x.lays:
			easy = append(easy, x)
		case len(busyUntil) > 0 && !own:
			meanwhile = append(meanwhile, x)
		}
		if x.lays && x.reply.says(layingRefused) {
			refused, slowestRefusal = refused+1, max(slowestRefusal, x.took)
		}
	}
	r.figure("  boards that are easy to lay", "%v", judge(easy, live))
	if len(hard) == 0 {
		return
	}
	r.figure("  hard ones", "%v; %d refused", judge(hard, live), refused)
	r.within("    the slowest refusal", slowestRefusal, refusalLimit)
	if len(meanwhile) > 0 {
		r.figure("    other groups' commands meanwhile", "%v", judge(meanwhile, live))
	}
}
