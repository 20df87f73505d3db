package bot

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const berlin = "/wordbot-admin schedule 09:00 Europe/Berlin"

var errUnclear = errors.New("the connection was cut")

func TestPostGoesOutOnceAtItsTime(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		admin := r.player("admin")
		admin.types(berlin, "(private)", "due 2027-01-09 08:00:00", "Post now")
		r.waitUntil("2027-01-09 07:59")
		r.posted("daily", 0)
		if day, err := r.store.Read(t.Context(), admin.group).Day("2027-01-09"); err != nil || day == nil {
			t.Fatalf("the puzzles were not made ahead: %v", err)
		}
		r.wait(time.Minute)
		holds(t, r.posted("daily/2027-01-09", 1).Reply, "(public)", "Saturday 9 January", "Closes 2027-01-10 08:00:00")
		r.restart()
		admin.types("/wordbot-admin post", "has gone out already")
		r.wait(time.Hour)
		r.posted("daily", 1)
	})
}

func TestPostOpensTheDayEarly(t *testing.T) {
	t.Parallel()
	r := newRig(t, migratedCopy(t, ""), "2027-01-08 05:00")
	admin, ann := r.player("admin"), r.player("ann")
	scheduled := admin.types(berlin, "due 2027-01-08 08:00:00")
	ann.types("/daily ladder", "Thursday 7 January")
	admin.presses(scheduled, "Post now", "Friday 8 January")
	ann.types("/wordbot hint", "Thursday 7 January", "has closed", "unranked")
	admin.types("/wordbot-admin status", "due 2027-01-09 08:00:00", "has gone out")
	r.waitUntil("2027-01-09 07:00")
	r.posted("daily", 1)
}

func TestChangeOfScheduleNeverRepeatsADate(t *testing.T) {
	t.Parallel()
	for change, due := range map[string]string{
		"18:00 Europe/Berlin":          "2027-01-09 17:00",
		"07:00 Europe/Berlin":          "2027-01-09 06:00",
		"09:00 Pacific/Honolulu":       "2027-01-09 19:00",
		"09:00 Pacific/Auckland":       "2027-01-08 20:00",
		"00:30 Pacific/Auckland":       "2027-01-09 11:30", // the 9th began there half an hour ago
		"09:00 Europe/Berlin weekdays": "2027-01-11 08:00",
	} {
		t.Run(change, func(t *testing.T) {
			r := friday(t)
			admin := r.player("admin")
			admin.types(berlin)
			admin.types("/wordbot-admin post")
			admin.types("/wordbot-admin schedule "+change, "due "+due)
			r.wait(instant(t, due).Sub(r.now()) - time.Second)
			r.posted("daily", 1)
			r.wait(time.Second)
			r.posted("daily", 2)
			r.posted("daily/2027-01-08", 1)
		})
	}
}

func TestClosedDayIsNotReopenedByAZoneToTheWest(t *testing.T) {
	t.Parallel()
	r := newRig(t, migratedCopy(t, ""), "2027-01-07 23:00")
	admin := r.player("admin")
	admin.types("/daily ladder", "Thursday 7 January")
	r.wait(2 * time.Hour)
	admin.types("/wordbot-admin schedule 09:00 America/Los_Angeles", "due 2027-01-08 17:00:00")
	admin.types("/daily ladder", "Friday 8 January")
}

func TestAfterDowntimeOnlyTodaysPostGoesOut(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ schedule, back, want string }{
		{"09:00 UTC", "2027-01-12 22:00", "2027-01-12"},
		{"09:00 UTC", "2027-01-12 05:00", ""},
		{"23:30 UTC", "2027-01-12 00:10", "2027-01-11"},
		{"09:00 UTC weekdays", "2027-01-17 12:00", ""},
	} {
		t.Run(c.schedule+" until "+c.back, func(t *testing.T) {
			r := friday(t)
			r.player("admin").types("/wordbot-admin schedule " + c.schedule)
			r.waitUntil(c.back)
			r.posted("daily/"+c.want, min(len(c.want), 1))
			r.posted("daily", min(len(c.want), 1))
		})
	}
}

func TestPostSurvivesFailures(t *testing.T) {
	t.Parallel()
	lost, failed := fault{errUnclear, true}, fault{errUnclear, false}
	for name, c := range map[string]struct {
		faults    []fault
		noHistory bool
		posts     int
		status    string
	}{
		"the answer is lost":     {[]fault{lost}, false, 1, "tried again"},
		"it fails":               {[]fault{failed}, false, 1, "tried again"},
		"it is rate limited":     {[]fault{{err: &chat.BusyError{RetryAfter: time.Second}}}, true, 1, "No post has failed"},
		"history is refused":     {[]fault{lost}, true, 2, "may have gone out twice"},
		"and it is lost again":   {[]fault{lost, lost, lost}, true, 2, "or not at all"},
		"it fails, then is lost": {[]fault{failed, lost}, false, 1, "tried again"},
	} {
		t.Run(name, func(t *testing.T) {
			r := friday(t)
			admin := r.player("admin")
			r.platform.faults, r.platform.noHistory = c.faults, c.noHistory
			admin.types(berlin)
			admin.types("/wordbot-admin post")
			r.wait(5 * time.Second)
			r.posted("daily", c.posts)
			for range 3 {
				r.restart()
				r.wait(time.Minute)
			}
			r.posted("daily", c.posts)
			admin.types("/wordbot-admin status", c.status, "January has gone out")
		})
	}
}

func TestLostChannelPausesTheSchedule(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin, ann := r.player("admin"), r.player("ann")
	admin.types(berlin)
	ann.solves()
	r.platform.faults = []fault{{err: &chat.ChannelError{Code: "discord.channel_deleted"}}}
	r.wait(24 * time.Hour)
	ann.types("/daily", "paused. The channel has been deleted.")
	admin.types("/wordbot-admin status", "is paused", "The channel has been deleted.")
	r.wait(48 * time.Hour)
	r.posted("daily", 0)

	admin.types(berlin)
	r.wait(24 * time.Hour)
	r.posted("daily", 1)
	ann.solves("Streak: 2 days", "!paused")
}

func TestPauseStopsPostsUntilTheNextSchedule(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin := r.player("admin")
	admin.types("/wordbot-admin pause", "no schedule")
	admin.types(berlin)
	admin.types("/wordbot-admin pause", "paused", berlin)
	r.wait(24 * time.Hour)
	r.posted("daily", 0)
	admin.in("group").types(berlin)
	r.wait(24 * time.Hour)
	if got := r.posted("daily", 1).channel; got != "test:group-channel" {
		t.Errorf("the post went to %s", got)
	}
}

func TestScheduleNamesTheMissingPermission(t *testing.T) {
	t.Parallel()
	admin := friday(t).player("admin")
	admin.cannotPost = &chat.ChannelError{Code: "discord.cannot_send"}
	admin.types(berlin, "without Send Messages", "Nothing was changed")
	admin.types("/wordbot-admin post", "without Send Messages")
	admin.types("/wordbot-admin status", "no schedule")
}

func TestOnlyAdminsAdminister(t *testing.T) {
	t.Parallel()
	r := friday(t, func(o *Options) { o.Admins = []string{"installer"} })
	topics := r.commands.Table.HelpTopics()
	for _, c := range topics[len(topics)-1].Subcommands {
		line := c.Path + " " + c.Example
		r.player("ann").types("/"+line, "(private)", "your id, ann,", "WORDBOT_ADMINS")
		if c.Path != "wordbot-admin export" { // a bare /export is the player's own
			r.player("ann").types("/"+strings.TrimPrefix(line, "wordbot-admin "), "WORDBOT_ADMINS")
		}
	}
	r.player("installer").types(berlin, "next post")
}

func TestSmallDictionaryIsExplained(t *testing.T) {
	t.Parallel()
	small, err := lexicon.New(strings.Fields("cold cord card ward warm"), nil, "en")
	if err != nil {
		t.Fatal(err)
	}
	admin := friday(t, func(o *Options) { o.Lexicon = small }).player("admin")
	admin.types("/daily", "too few everyday words")
	admin.types("/play race 5 letters", "too few everyday words")
	admin.types("/play hunt", "too few everyday words")
	admin.types(berlin)
	admin.types("/wordbot-admin status", "paused", "too few everyday words")
	admin.types("/ladder cold warm", "COLD>CORD>CARD>WARD>WARM")
}

func TestRemovedGroupIsErasedAfterThirtyDays(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		groups := []string{"removed", "left-unseen", "back", "only-solves", "other-shard", "@ann"}
		for _, group := range groups {
			r.player("ann").in(group).solves()
		}
		r.player("admin").in("removed").types(berlin)
		r.player("admin").in("back").types(berlin)
		r.Notice(t.Context(), chat.Roster{Platform: platform, Groups: []chat.ID{"test:removed"}, Covers: func(g chat.ID) bool { return g != "test:other-shard" }})
		r.Notice(t.Context(), chat.Removed{Group: "test:removed"})
		r.wait(29 * 24 * time.Hour)
		r.posted("daily", 0)
		r.must(r.eraseOld(t.Context()))
		r.Notice(t.Context(), chat.Joined{Group: "test:back"})
		r.player("bob").in("only-solves").types("/ladder hit cog")
		r.posted("back/daily", 1)

		r.wait(24 * time.Hour)
		r.must(r.eraseOld(t.Context()))
		for i, group := range groups {
			r.player("ann").in(group).types("/wordbot stats", map[bool]string{true: "no daily", false: "10 points"}[i < 2])
		}
	})
}

func TestScheduleFollowsAMovedChannel(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin := r.player("admin")
	admin.types(berlin)
	r.Notice(t.Context(), chat.ChannelMoved{Group: admin.group, From: admin.channel, To: "test:new"})
	r.wait(24 * time.Hour)
	if got := r.posted("daily", 1).channel; got != "test:new" {
		t.Errorf("the post went to %s", got)
	}
}

func TestScheduleInAnotherChannelNamesTheOneItLeaves(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin, elsewhere := r.player("admin"), r.player("admin")
	elsewhere.channel = platform.ID("other")
	admin.types(berlin)
	if again := textOf(admin.types(berlin)); strings.Contains(again, "no longer") {
		t.Errorf("the post stayed where it was, but the reply is %q", again)
	}
	elsewhere.types("/wordbot-admin status", "posted in #channel")
	elsewhere.types(berlin, "posted in this channel", "no longer go to #channel")
	admin.types("/wordbot-admin pause", "It was in #other")
}

func TestDayThatAnAdminCutsShortBreaksNoStreak(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ at, command, want string }{
		{"2027-01-10 00:30", "post", "closed early"},
		{"2027-01-10 08:00", "schedule 09:00 UTC", "due 2027-01-10 09:00"},
		{"2027-01-10 10:00", "schedule 09:00 UTC", "due 2027-01-11 09:00"},
	} {
		t.Run(c.command+" at "+c.at, func(t *testing.T) {
			r := friday(t)
			admin, ann := r.player("admin"), r.player("ann")
			admin.types("/wordbot-admin schedule 21:00 UTC")
			r.waitUntil("2027-01-08 21:00")
			ann.solves()
			r.waitUntil("2027-01-09 21:00")
			r.waitUntil(c.at)
			admin.types("/wordbot-admin "+c.command, c.want)
			r.waitUntil("2027-01-10 12:00")
			ann.solves("Streak: 2 days")
		})
	}
}

func TestFirstScheduleKeepsStreaks(t *testing.T) {
	t.Parallel()
	r := friday(t)
	r.player("ann").solves()
	r.wait(24 * time.Hour)
	r.player("admin").types("/wordbot-admin schedule 09:00 UTC weekdays")
	r.player("ann").types("/wordbot stats", "Streak: 1 day")
}

func TestRecapPassesOverADayThatWasOnlyOpened(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	ann.solves()
	r.wait(24 * time.Hour)
	ann.types("/daily")
	r.wait(24 * time.Hour)
	r.player("admin").types("/wordbot-admin post")
	holds(t, r.posted("daily", 1).Reply, "Friday 8 January: 🥇 @ann")
}

func TestPlayShowsThatTheBotIsBack(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin := r.player("admin")
	r.Notice(t.Context(), chat.Removed{Group: admin.group})
	admin.types(berlin)
	r.wait(31 * 24 * time.Hour)
	r.must(r.eraseOld(t.Context()))
	r.posted("daily", 1)
	admin.types("/wordbot-admin status", "next post")
}

func TestPostIsRepeatedAtMostOnceWhereMarksAreDropped(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin := r.player("admin")
	admin.types("/wordbot-admin status", "!invisible mark")
	r.platform.dropsMarks = true
	admin.types("/wordbot-admin status", "drops the invisible mark", "No post has failed")
	r.platform.faults = []fault{{errUnclear, true}, {errUnclear, true}, {errUnclear, true}}
	admin.types("/wordbot-admin post")
	for range 5 {
		r.restart()
		r.wait(time.Minute)
	}
	r.posted("daily", 2)
	r.platform.dropsMarks = false
	admin.types("/wordbot-admin status", "no answer, and the platform drops the invisible mark", "!history")
}
