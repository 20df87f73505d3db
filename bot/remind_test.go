package bot

import (
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
)

// direct returns a player in their own conversation with the bot, which has puzzles of its own.
func (p player) direct() player { return p.in("@" + p.user.Native()) }

func TestReminderComesOnceOnADayWithNoPlay(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		ann := r.player("ann")
		r.player("admin").types(berlin + " weekdays")
		ann.presses(ann.types("/wordbot remind", "Europe/Berlin"), "18:00", "18:00 in Europe/Berlin", "2027-01-08 17:00")
		r.player("bob").types("/wordbot remind 6pm America/New_York", "2027-01-08 23:00")
		r.waitUntil("2027-01-08 16:59")
		r.posted("direct", 0)

		r.platform.faults = []fault{{err: &chat.BusyError{RetryAfter: time.Second}}, {errUnclear, true}}
		for range 4 {
			r.wait(time.Minute)
			r.restart()
		}
		ann.types("/wordbot remind 19:00")
		r.waitUntil("2027-01-08 18:00")
		holds(t, r.posted("direct/ann", 1).Reply, "Friday 8 January")
		r.waitUntil("2027-01-08 23:00")
		r.posted("direct/bob", 1)

		r.waitUntil("2027-01-09 18:00") // a day off
		r.waitUntil("2027-01-11 12:00")
		ann.solves()
		r.waitUntil("2027-01-11 18:00")
		r.waitUntil("2027-01-12 18:00")
		holds(t, r.posted("direct/ann", 2).Reply, "Tuesday 12 January", "streak stands at 1 day")
		r.waitUntil("2027-01-13 23:30") // after an outage
		r.posted("direct/ann", 2)
	})
}

func TestReminderEnds(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		end  func(player)
		sent int
		why  string
	}{
		"by its button": {func(p player) { p.direct().presses(p.rig.posted("direct", 1).Reply, "Stop", "no more") }, 1, "turned it off"},
		"when refused": {func(p player) {
			p.rig.platform.faults = []fault{{err: &chat.ChannelError{Code: "discord.dms_refused"}}}
		}, 1, "Discord does not let Wordbot message you."},
		"when idle":       {func(player) {}, 14, "two weeks"},
		"when they leave": {func(p player) { p.rig.Notice(p.rig.Context(), chat.Left{Group: p.group, User: p.user}) }, 1, "!has ended"},
		"when erased":     {func(p player) { p.types("/wordbot forget #answer:yes") }, 1, "!has ended"},
	} {
		t.Run(name, func(t *testing.T) {
			r := friday(t)
			ann := r.player("ann")
			ann.types("/wordbot remind 18:00")
			r.waitUntil("2027-01-08 18:00")
			c.end(ann)
			for range 30 {
				r.wait(24 * time.Hour)
			}
			ann.types("/wordbot remind", c.why, "Choose a time")
			ann.direct().presses(r.posted("direct", c.sent).Reply, "Play", "too old")
		})
	}
}

func TestReminderPlaysItsOwnGroupsPuzzles(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	dm := ann.direct()
	ann.name, dm.name = "Nick", "Global"
	ann.types("/daily")
	ann.types("/wordbot remind 18:00")
	r.waitUntil("2027-01-08 17:59")
	dm.types("/daily ladder")
	r.waitUntil("2027-01-08 18:00")
	reminder := r.posted("direct", 1).Reply
	par, ownPar := ann.day().Ladder.Par, dm.day().Ladder.Par

	dm.types("/wordbot hint", strings.ToUpper(ownPar[0]))
	dm.sends(chat.Messaged, "zzzz", strings.ToUpper(ownPar[0]))
	r.wait(time.Second)
	r.player("bob").direct().presses(reminder, "Play", "too old")
	dm.presses(reminder, "Play the ladder", strings.ToUpper(par[0]), "!your own")
	position := dm.sends(chat.Messaged, par[1]+".", "✓ "+strings.ToUpper(par[1]))
	dm.sends(chat.Opening, button(t, position, "Guess").Action.String(), strings.ToUpper(par[0])+">"+strings.ToUpper(par[1]))

	r.wait(time.Second)
	dm.types("/daily ladder", strings.ToUpper(ownPar[0]), "your own")
	dm.sends(chat.Messaged, ownPar[1], "✓ "+strings.ToUpper(ownPar[1]))
	r.wait(time.Second)
	dm.presses(position, "Undo", "Took back "+strings.ToUpper(par[1]))
	dm.types("/guess "+strings.Join(par, " "), "10 points")
	ann.types("/wordbot top", "Nick | 10 points")
	dm.types("/wordbot top", "Nobody")
	dm.types("/wordbot stats", "10 points")
	dm.types("/play relay cat dog")
	dm.sends(chat.Messaged, "cot", "Ladder relay", "✓ COT")
}

func TestAMistakesButtonsStayWithTheRemindersGroup(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	ann.types("/wordbot remind 18:00")
	r.waitUntil("2027-01-08 18:00")
	position := ann.direct().presses(r.posted("direct", 1).Reply, "Play the ladder", "!your own")
	r.waitUntil("2027-01-09 12:00")
	closed := ann.direct().presses(position, "Hint", "has closed")
	today := ann.direct().presses(closed, "Play today's", "!your own")
	holds(t, today, strings.ToUpper(ann.day().Ladder.From))
}

func TestBareWordIsAGuess(t *testing.T) {
	t.Parallel()
	r := friday(t)
	dm := r.player("ann").direct()
	dm.sends(chat.Messaged, "hello", "Today's ladder", "Today's hunt")
	dm.sends(chat.Messaged, dm.day().Ladder.Par[1], "Daily ladder", "✓")
	dm.presses(dm.sends(chat.Messaged, "Stats?", "✗"), "/wordbot stats", "Your stats")
	dm.sends(chat.Messaged, "/wordbot undo", "Took back")
	r.wait(24 * time.Hour)
	dm.sends(chat.Messaged, "morning", "Saturday 9 January", "Today's hunt")
}

func TestSecondReminderDoesNotInterruptTheFirstsPuzzle(t *testing.T) {
	t.Parallel()
	r := friday(t)
	here, there, dm := r.player("ann"), r.player("ann").in("elsewhere"), r.player("ann").direct()
	here.types("/wordbot remind 18:00")
	there.types("/wordbot remind 18:05")
	r.waitUntil("2027-01-08 18:00")
	dm.sends(chat.Messaged, "hello", "Today's ladder")
	r.waitUntil("2027-01-08 18:05")
	holds(t, r.posted("direct", 2).Reply, "#elsewhere-channel")
	dm.sends(chat.Messaged, here.day().Ladder.Par[1], "✓")

	dm.types("/wordbot remind off", "no more reminders")
	dm.types("/wordbot remind off", "no reminder running")
	r.waitUntil("2027-01-09 18:05")
	r.posted("direct", 2)
}

func TestReminderFollowsItsGroupsZone(t *testing.T) {
	t.Parallel()
	r := friday(t)
	r.player("ann").types("/wordbot remind 18:00", "!day before")
	r.player("admin").types("/wordbot-admin schedule 09:00 Asia/Tokyo")
	r.waitUntil("2027-01-08 18:00")
	r.posted("direct", 0)
	r.waitUntil("2027-01-09 09:00")
	r.posted("direct", 1)
	r.player("ann").types("/wordbot remind 08:00", "day before")
}
