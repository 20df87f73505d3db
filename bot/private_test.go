package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/games"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
)

// The suite that every private game passes in the modes beside the daily.

// lastRound returns what the solo or the challenge that the player opened last is about.
func lastRound(p player) rules.Subject {
	last, err := p.rig.store.Read(p.rig.Context(), p.group).LatestActivity(chat.Request{User: p.user})
	p.rig.must(err)
	return p.rig.subject(round.SoloRef(*last.Solo), last.Solo.Puzzle)
}

func guessAll(words []string) string {
	return "/guess " + strings.Join(words[:min(len(words), 100)], " ")
}

// fullMarks is how a game words a finish. A weekly one has no points to show.
func fullMarks(name string) string {
	if games.Rules().Named(round.Weekly, name) != nil {
		return "Solved"
	}
	return "points"
}

func TestEverySoloIsPrivateAndLeadsToAnother(t *testing.T) {
	t.Parallel()
	eachIn(t, round.Solo, func(r *rig, name string) {
		ann, bob := r.player("ann"), r.player("bob")
		for _, line := range r.Complete(chat.Completion{Command: "play", Text: "solo " + name}) {
			ann.types("/play "+line, "(private)", "Solo "+name)
		}
		ann.presses(ann.types("/play solo "+name+" hard 2m", "no clock"), "solo "+name+" hard", "Solo "+name)
		opened := ann.types("/play "+name+" solo easy", "Solo "+name)
		words := lastRound(ann).Solutions[0]
		bob.presses(opened, "Hint", "no longer kept")
		ann.types("/wordbot hint", "💡")
		r.restart()
		r.wait(29 * 24 * time.Hour)
		done := ann.types(guessAll(words), fullMarks(name), "!Streak")
		ann.presses(done, "Another", "Solo "+name, "!Another")
		if slices.Equal(lastRound(ann).Solutions[0], words) {
			r.Error("the next solo is the same")
		}
		ann.types("/wordbot giveup", strings.ToUpper(lastRound(ann).Solutions[0][0]))
		ann.types("/wordbot stats", "played no daily")
		r.posted("", 0)
	})
}

func TestARedeliveredSoloStartsOnce(t *testing.T) {
	t.Parallel()
	ann := friday(t).player("ann")
	request := ann.request("/play solo ladder")
	if first, second := textOf(ann.send(request)), textOf(ann.send(request)); first != second {
		t.Errorf("first:\n%s\nsecond:\n%s", first, second)
	}
}

func TestOldSolosMakeRoom(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	var opened []chat.Reply
	for range 6 {
		r.wait(time.Second)
		opened = append(opened, ann.types("/play solo ladder"))
	}
	ann.presses(opened[0], "Hint", "no longer kept")
	ann.presses(opened[1], "Hint", "💡")
	r.must(r.store.Prune(t.Context(), r.now().Add(30*24*time.Hour)))
	ann.presses(opened[1], "Hint", "no longer kept")
}

func TestAGuessFindsASoloBesideAGameAndADaily(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	ann.types("/daily hunt")
	ann.types("/play relay head tail")
	ann.types("/play solo ladder lead gold", "Solo ladder")
	ann.types("/guess load", "Solo ladder", "✓ LOAD")
	ann.types("/guess heal", "relay", "✓ HEAL")
	ann.types("/guess goad", "Solo ladder", "points")
	ann.types("/guess "+ann.day().Hunt.Everyday[0], "Daily hunt", "✓")
}

func TestEveryChallengeRunsFromPostToResult(t *testing.T) {
	t.Parallel()
	eachIn(t, round.Challenge, func(r *rig, name string) {
		ann, bob, cat := r.player("ann"), r.player("bob"), r.player("cat")
		r.platform.faults = []fault{{errUnclear, true}}
		ann.types("/play challenge "+name+" easy", "(private)", "on its way")
		r.wait(5 * time.Second)
		post := r.posted("challenge", 1).Reply
		bob.presses(post, "Play", "(private)", "Set by @ann")
		subject := lastRound(bob)
		words := subject.Solutions[0]
		holds(r, post, "(public)", "!"+strings.ToUpper(words[0]))
		bob.types(guessAll(words), strings.Replace(fullMarks(name), "points", "10 points", 1))
		bob.types(question(subject), "(private)", "touches a challenge")
		cat.presses(cat.types(question(subject), "unranked in it"), "anyway", "(private)")
		cat.presses(cat.types("/play", "Challenge 1"), "challenge 1", "unranked in this")
		cat.types(guessAll(words))
		ann.presses(post, "Play")
		if strings.Contains(textOf(ann.types("/wordbot hint")), "to earn a hint") {
			ann.types(guessAll(otherWords(r, subject)[:3]))
			ann.types("/wordbot hint")
		}
		ann.types(guessAll(words))
		r.restart()
		r.wait(5 * time.Second)
		score := map[string]string{"points": "10 points", "Solved": "🟦"}[fullMarks(name)]
		holds(r, r.posted("challenge", 1).Reply, "🥇 @bob | "+score, "🥈 @ann", "!@cat", "!"+strings.ToUpper(words[0]))
		bob.types("/play race", "starting")
		r.wait(25 * time.Hour)
		r.restart()
		r.wait(time.Hour)
		holds(r, r.posted("challenge", 2).Reply, "result", "🥇 @bob")
		holds(r, r.platform.posts("challenge")[0].Reply, "has closed", "!Play")
		cat.presses(post, "Play", "has closed")
		cat.types(question(subject), "(public)")
		bob.types("/wordbot top all", "Nobody has daily points", "!win")
	})
}

func TestAFinishedSoloBecomesAChallenge(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann, bob := r.player("ann"), r.player("bob")
	ann.types("/play solo ladder lead gold")
	done := ann.types("/guess load goad")
	bob.presses(done, "Challenge", "no longer kept")
	ann.presses(done, "Challenge", "on its way")
	ann.presses(done, "Challenge", "already")
	holds(t, r.posted("challenge", 1).Reply, "LEAD", "🥇 @ann", "!LOAD")
	for _, line := range []string{"/play solo ladder lead gold", "/play race gold lead", "/play challenge ladder lead gold"} {
		bob.types(line, "too close to a challenge")
	}
	ann.types("/wordbot forget #answer:yes")
	r.wait(25 * time.Hour)
	holds(t, r.posted("challenge", 1).Reply, "Set by someone", "!ann")
}

func TestChallengesAreBoundedAndCanBeStopped(t *testing.T) {
	t.Parallel()
	r := friday(t)
	for i := range 10 {
		r.wait(time.Second)
		r.player(fmt.Sprint("player-", i/2)).types("/play challenge ladder", "on its way")
	}
	first, ann := r.player("player-0"), r.player("ann")
	first.types("/play challenge hunt", "at most 2")
	ann.types("/play challenge hunt", "at most 10")
	ann.presses(ann.types("/play stop", "No game"), "stop challenge", "Only @player-4")
	first.types("/play stop challenge", "closed the challenge")
	r.player("admin").types("/play stop challenge", "closed the challenge")
	ann.cannotPost = &chat.ChannelError{Code: "slack.not_invited"}
	ann.types("/play challenge hunt", "Invite it with /invite @Wordbot")
	ann.group = chat.PersonalGroup(ann.user)
	ann.presses(ann.types("/play challenge hunt"), "solo hunt", "Solo hunt")
	r.wait(2 * time.Second)
	r.posted("challenge", 10)
}

func TestEveryEarlierDayResumesAndChangesNoRecord(t *testing.T) {
	t.Parallel()
	eachIn(t, round.Earlier, func(r *rig, name string) {
		ann := r.player("ann")
		opened := ann.types("/daily " + name)
		words := dailySubject(ann, name).Solutions[0]
		ann.types("/guess " + words[0])
		r.wait(24 * time.Hour)
		record := func() string { return textOf(ann.types("/wordbot stats")) + textOf(ann.types("/wordbot top all")) }
		before := record()
		ann.presses(ann.presses(opened, "Hint", "has closed"), "unranked", "Friday 8 January", strings.ToUpper(words[0]))
		ann.types("/guess "+words[1], "✓", "Friday 8 January")
		for _, line := range []string{"yesterday " + name, name + " 2027-01-08", "Friday's " + name, name + ", 8th of January"} {
			ann.types("/daily "+line, "Friday 8 January", "unranked", strings.ToUpper(words[1]))
		}
		ann.types("/wordbot giveup", strings.ToUpper(words[len(words)-1]))
		ann.presses(ann.types("/daily 2026-12-24"), name, "Thursday 24 December", "unranked")
		ann.types("/wordbot hint", "💡", "24 December")
		if after := record(); after != before {
			r.Errorf("before:\n%s\nafter:\n%s", before, after)
		}
		ann.types("/daily #daily:2026-12-24/"+name, "has closed")
		ann.types("/daily 2027-01-09 "+name, "Closes", "!unranked")
		ann.types("/daily 2020-01-01 "+name, "a year")
	})
}

func TestNoDayToComeCanBeOpened(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	r.player("admin").types(berlin + " mon,wed,fri")
	r.waitUntil("2027-01-11 08:00")
	r.wait(2 * time.Hour) // Wednesday's puzzles are made by now
	for _, line := range []string{"tomorrow", "2027-01-13 hunt", "#earlier:2027-01-13/hunt", "#earlier:2027-01-11/hunt"} {
		ann.types("/daily "+line, "still to come")
	}
	for _, date := range []string{"2027-01-11", "2027-01-13"} {
		ann.types("/wordbot giveup #earlier:"+date+"/ladder", "no such puzzle")
	}
	ann.presses(ann.types("/daily sunday", "day off"), "2027-01-08", "Friday 8 January")
	ann.types("/daily yesterday ladder", "Friday 8 January")
}

func TestARedeliveredChallengeIsPostedOnce(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	request := ann.request("/play challenge hunt")
	ann.send(request)
	ann.presses(ann.send(request), "Play", "Set by @ann")
	r.posted("challenge", 1)
}
