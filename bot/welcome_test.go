package bot

import (
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
)

func invite(r *rig, group string) {
	r.Notice(r.Context(), chat.Invited{Group: platform.ID(group), Channel: platform.ID("channel")})
	r.wait(0)
}

func TestGroupIsWelcomedOnce(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		r.player("ann").types("/daily")
		r.platform.faults = []fault{{errUnclear, true}}
		for range 3 {
			invite(r, "group")
			r.restart()
			r.wait(10 * time.Hour)
		}
		r.wait(8 * 24 * time.Hour)
		r.must(r.store.Prune(t.Context(), r.now()))
		invite(r, "group")
		r.posted("welcome", 1)

		r.platform.faults = []fault{{err: &chat.ChannelError{Code: "slack.not_invited"}}}
		invite(r, "closed")
		r.wait(time.Hour)
		r.posted("closed/welcome", 0)
	})
}

func TestGroupThatTheFirstReleaseServedIsNotWelcomed(t *testing.T) {
	t.Parallel()
	r := newRig(t, restore(t, "testdata/format-1.db"), fixtureEnd, ownSecret)
	invite(r, "group")
	invite(r, "new")
	r.posted("group/welcome", 0)
	r.posted("new/welcome", 1)
}

func TestWelcomeLeadsToAPuzzleAndToASchedule(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin, ann := r.player("admin"), r.player("ann")
	invite(r, "group")
	welcome := r.posted("welcome", 1).Reply
	ann.presses(welcome, "Play", "(private)", "Today's ladder")
	ann.presses(welcome, "Post it daily", "(private)", "who manage")
	times := admin.presses(admin.presses(welcome, "Post it daily", "time zone"), "Europe/Berlin", "what time")
	admin.presses(admin.presses(times, "08:00", "08:00 in Europe/Berlin"), "Post now")
	r.posted("daily", 1)
}

func TestOnlyTheDailyPostPingsTheChosenRole(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin := r.player("admin")
	r.player("ann").types("/wordbot-admin set ping @Puzzlers", "who manage")
	admin.types("/wordbot-admin set ping", "Name a setting")
	admin.types("/wordbot-admin set ping @everyone", "not a role")
	admin.types("/wordbot-admin set ping @Staff", "may not notify")
	admin.presses(admin.types("/wordbot-admin set pnig @Puzzlers", "no setting"), "set ping @Puzzlers", "will mention", "!may not")
	admin.types("/wordbot-admin status", "mentions test:Puzzlers")
	admin.types(berlin)
	admin.types("/wordbot-admin post")
	admin.types("/play relay")
	if post, start := r.posted("daily", 1), r.posted("start", 1); post.Ping != "test:Puzzlers" || start.Ping != "" {
		t.Errorf("the post pings %q, and the game %q", post.Ping, start.Ping)
	}
	admin.types("/wordbot-admin set ping OFF", "nobody")
	r.wait(24 * time.Hour)
	if post := r.posted("daily", 2); post.Ping != "" {
		t.Errorf("the post still pings %q", post.Ping)
	}
}

func TestHomeShowsTheDayAndBeginsNothing(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	home := ann.sends(chat.Visited, "", "Today's ladder", "Today's hunt", "start a streak", "Nobody has daily points")
	ann.types("/guess cord", "not playing")
	ann.presses(home, "Play the ladder", "Daily ladder")
	ann.solves()
	ann.sends(chat.Visited, "", "Streak: 1 day", "You: 🟩", "🥇 @ann")
}

func TestResultIsSharedAgainOnlyWhenItHasChanged(t *testing.T) {
	t.Parallel()
	ann := friday(t).player("ann")
	ann.solves()
	ann.types("/wordbot share", "(public)")
	ann.rig.restart()
	ann.types("/wordbot share #daily:2027-01-08/ladder", "(private)", "already")
	ann.types("/daily hunt")
	ann.types("/guess " + ann.day().Hunt.Everyday[0])
	ann.types("/wordbot share", "(public)")
	ann.inChannel("another").types("/wordbot share", "(public)")
	ann.types("/wordbot share", "already")
}
