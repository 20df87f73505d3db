package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// prose returns the lines of a reply, without its boards and its controls.
func prose(reply chat.Reply) []string {
	reply.Blocks = slices.DeleteFunc(slices.Clone(reply.Blocks), func(block chat.Block) bool {
		switch block.(type) {
		case chat.Board, chat.Buttons:
			return true
		}
		return false
	})
	return strings.Split(textOf(reply), "\n")[1:]
}

func hasLines(t *testing.T, reply chat.Reply, want int) {
	t.Helper()
	if got := len(prose(reply)); got != want {
		t.Errorf("want %d lines, got %d:\n%s", want, got, textOf(reply))
	}
}

// launching is a platform that has an Activity.
type launching struct {
	*stubPlatform
	chat.Launcher
}

func (launching) ActivityID() string { return "activity" }

// The post follows a season's end and a change of language, and has the Activity, in a league whose team has a crowd of players.
func TestThePostPutsTodayFirstInEveryLanguage(t *testing.T) {
	t.Parallel()
	for _, code := range text.Languages() {
		t.Run(code, func(t *testing.T) {
			r := newRig(t, migratedCopy(t, ""), "2027-01-31 12:00")
			r.commands.Mornings.Outbox.Adapters[platform] = launching{stubPlatform: r.platform}
			admins := newLeague(r, "larks")
			owls, larks := admins[0], admins[1]
			larks.types("/wordbot-admin schedule 09:00 UTC")
			for i := range 9 {
				p := larks.member(fmt.Sprint("lark-", i))
				p.solves()
				p.types("/daily hunt")
				p.types(guessAll(larks.day().Hunt.Everyday[:1+i]))
			}
			owls.types("/wordbot-admin set language " + code)
			r.waitUntil("2027-02-01 09:00")
			r.posted("larks/season/2027-01", 1)
			post := r.posted("larks/daily/2027-02-01", 1).Reply
			holds(t, post, "🥇", "Friday League", "🔥", "#launch:", "#answer:2027-01-31")
			// A role's mention takes one line more.
			lines := prose(post)
			if at := slices.Index(lines, strings.ToUpper(larks.day().Ladder.From+" "+larks.day().Ladder.To)); at < 0 || at >= 3 || len(lines) > 9 || post.Language != code {
				t.Errorf("the post in %q has %d lines, and its ladder is at %d:\n%s", post.Language, len(lines), at, textOf(post))
			}
			hasLines(t, larks.types("/wordbot help"), 5)
		})
	}
}

func TestTheRecapOpensDaysLaterAndHeedsHiding(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann, bob := r.player("ann"), r.player("bob")
	r.player("admin").types(berlin)
	ann.solves()
	from := strings.ToUpper(ann.day().Ladder.From)
	r.waitUntil("2027-01-09 08:00")
	post := r.posted("daily", 1).Reply
	holds(t, post, "Yesterday: 🥇 @ann · 10 points", "!par ladder", "!one letter", "!neighbouring")
	r.waitUntil("2027-01-14 08:00")
	r.restart()
	bob.presses(post, "Full recap", "(private)", "On Friday 8 January 1 player", "🥇 @ann", "par ladder", from+">")
	ann.types("/wordbot hide")
	bob.presses(post, "Full recap", "🥇 someone", "!@ann")
}

func TestRulesAreForSomebodyNew(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann, bob := r.player("ann"), r.player("bob")
	ann.solves()
	ann.types("/daily hunt", "neighbouring tiles") // it is still her first day
	r.wait(24 * time.Hour)
	bob.types("/daily ladder", "one letter at a time")
	bob.types("/guess zzzzzzzz", "✗", "!one letter at a time", "!Closes")
	bob.types("/play", "builds one ladder")

	ann.types("/daily", "!one letter", "!neighbouring", "!/guess")
	ann.presses(ann.types("/play", "!builds one ladder"), "Rules", "builds one ladder")
	ann.presses(ann.types("/daily ladder", "!one letter", "Closes"), "Rules", "one letter at a time")
	day := ann.day()
	hasLines(t, ann.types("/guess "+day.Ladder.Par[1], "✓", "1 step so far", "!Rules"), 4)
	ann.types("/wordbot hint", "💡", "1 hint", "!Another hint")
	ann.presses(ann.types("/daily hunt", "!neighbouring", "×4"), "Rules", "neighbouring tiles")
	hasLines(t, ann.types("/guess "+day.Hunt.Everyday[0], "✓", "1 of"), 5)
	ann.types(guessAll(day.Hunt.Everyday[2:]), "Streak: 2 days")
	ann.types("/guess zzzz", "✗", "!Streak")
}

func TestHelpLeadsToTheRestByButtons(t *testing.T) {
	t.Parallel()
	ann := friday(t).player("ann")
	help := ann.types("/wordbot help")
	for label, want := range map[string]string{"Today's": "Today's ladder", "Start a game": "What would you like", "Rules": "one letter", "All commands": "/wordbot-admin"} {
		ann.presses(help, label, want)
	}
}
