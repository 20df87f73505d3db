package bot

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
	"github.com/wordbot/wordbot/bot/internal/weekly"
)

const scheduleNight = "/wordbot-admin schedule night "

// nightly returns the admin of a group with a night on Fridays at 20:00 UTC, and no daily post to make.
func nightly(r *rig) player {
	admin := r.player("admin")
	admin.types("/wordbot-admin schedule 09:00 UTC")
	admin.types(scheduleNight+"friday 20:00 2 easy", "every Friday", "20:00")
	admin.types("/wordbot-admin pause", "weekly game night")
	return admin
}

func TestAWeeklyNightIsReadAsPeopleTypeIt(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin := r.player("admin")
	hours := admin.presses(admin.types(scheduleNight+"6 rounds hard", "which day"), "friday", "what time")
	admin.presses(admin.presses(hours, "20:00", "time zone"), "Europe/Berlin", "every Friday", "20:00", "Europe/Berlin", "/play night 6 hard")
	admin.types("/wordbot-admin schedule 09:00 Asia/Tokyo")
	for text, want := range map[string][]string{
		"night Fridays at 8 p.m.":             {"Friday", "20:00", "Asia/Tokyo"},
		"game night 6 easy on sat, 20h30":     {"Saturday", "20:30", "night 6 easy"},
		"tuesday night 19 3":                  {"Tuesday", "19:00", "night 3"},
		"night 3 rounds wed 9 am utc":         {"Wednesday", "09:00", "UTC", "night 3"},
		"night friday 25:00":                  {"25:00", "is not a day"},
		"night friday 20:00 13":               {"13", "is not a day"},
		"night friday 20:00 brutal":           {"brutal", "is not a day"},
		"night friday 20:00 21:00":            {"21:00", "is not a day"},
		"night friday 20:00 Europe/Rome race": {"race", "is not a day"},
		"night mon,fri 20:00":                 {"which day"},
	} {
		admin.types("/wordbot-admin schedule "+text, want...)
	}
	admin.at("other").types(scheduleNight+"sunday 18:00", "replaces the one in")
	admin.types(scheduleNight+"off", "is off")
	admin.types(scheduleNight+"off", "no weekly game night")
	r.player("ann").types(scheduleNight+"friday 20:00", "those who manage")
	admin.types("/wordbot-admin set language de")
	admin.types(scheduleNight+"Freitag um 20 Uhr", "Spieleabend", "Freitag", "20:00")
	for typed, want := range map[string]string{"": "night friday 20:00", "nig": "night off", "night tu": "night tuesday 20:00", "night fri easy": "night friday 19:00 easy"} {
		if got := weekly.Complete(typed); !slices.Contains(got, want) || len(got) > 25 {
			t.Errorf("%q suggests %q", typed, got)
		}
	}
}

func TestAWeeklyNightStartsOnceAndPausesAfterThreeEmptyOnes(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		admin, ann := nightly(r), r.player("ann")
		r.waitUntil("2027-01-08 19:49")
		r.posted("notice", 0)
		r.platform.faults = []fault{{err: chat.ErrMessageGone, arrives: true}}
		r.waitUntil("2027-01-08 19:50")
		r.restart()
		r.waitUntil("2027-01-08 19:55")
		holds(t, r.posted("notice", 1).Reply, "Game night")
		r.waitUntil("2027-01-08 20:00")
		holds(t, r.posted("/start", 1).Reply, "round 1 of 2", "Started by Wordbot")
		ann.types("/play stop", "only an admin")
		r.restart()
		r.waitUntil("2027-01-08 20:14")
		r.posted("/start", 1)
		for week := 2; week <= 6; week++ {
			r.posted("paused", 0)
			r.wait(instant(t, "2027-01-01 20:00").AddDate(0, 0, 7*week).Sub(r.now()))
			if week == 3 {
				playRound(r, ann)
				holds(t, r.posted("/start", 4).Reply, "round 2 of 2")
			}
			r.wait(time.Hour)
		}
		holds(t, r.posted("paused", 1).Reply, "Nobody came", scheduleNight+"friday 20:00 2 rounds easy")
		r.waitUntil("2027-02-19 20:00")
		r.posted("/start", 7)
		admin.types("/wordbot-admin status", "Nobody came")
		admin.types(scheduleNight + "friday 20:00")
		r.waitUntil("2027-02-26 20:00")
		r.posted("/start", 8)
		admin.types("/play stop")
	})
}

func TestAWeeklyNightKeepsItsHourOnTheWallClock(t *testing.T) {
	t.Parallel()
	r := newRig(t, migratedCopy(t, ""), "2027-03-20 12:00")
	admin := nightly(r)
	admin.types(scheduleNight + "sunday 02:30")
	admin.types("/wordbot-admin schedule 09:00 Europe/Berlin")
	admin.types("/wordbot-admin pause")
	for i, start := range []string{"2027-03-21 01:30", "2027-03-28 01:30", "2027-10-31 00:30"} {
		r.wait(instant(t, start).Sub(r.now()) - time.Second)
		r.posted("/start", i)
		r.wait(time.Second)
		admin.types("/play stop")
		r.wait(time.Hour)
		r.posted("/start", i+1)
	}
	admin.types("/wordbot-admin schedule 09:00 UTC")
	r.waitUntil("2027-10-31 02:30")
	r.posted("/start", 3)
}

func TestWhatAWeeklyNightMeetsOnItsDay(t *testing.T) {
	t.Parallel()
	refusal := fault{err: &chat.ChannelError{Code: "weekly.closed"}}
	for name, c := range map[string]struct {
		before func(*rig, player)
		at     string
		// channel is where the night starts, if it does.
		channel, status string
	}{
		"15 minutes late": {func(*rig, player) {}, "20:15", "channel", "next one"},
		"16 minutes late": {func(*rig, player) {}, "20:16", "", "next one"},
		"off":             {func(_ *rig, p player) { p.types(scheduleNight + "off") }, "20:00", "", ""},
		"closed":          {func(_ *rig, p player) { p.types("/wordbot-admin set channels #other") }, "20:00", "", "closed to games"},
		"a club":          {func(_ *rig, p player) { p.types("/wordbot-admin club start") }, "20:00", "", "become a club"},
		"refused notice":  {func(r *rig, _ player) { r.platform.faults = []fault{refusal}; r.waitUntil("2027-01-08 19:50") }, "20:00", "", "It is paused"},
		"refused game":    {func(r *rig, _ player) { r.platform.faults = []fault{refusal} }, "20:00", "", "It is paused"},
		"removed":         {func(r *rig, p player) { r.Notice(r.Context(), chat.Removed{Group: p.group}) }, "20:00", "", ""},
		"moved": {func(r *rig, p player) {
			r.Notice(r.Context(), chat.ChannelMoved{Group: p.group, From: p.channel, To: platform.ID("new")})
		}, "20:00", "new", ""},
		"back": {func(r *rig, p player) {
			r.Notice(r.Context(), chat.Removed{Group: p.group})
			r.waitUntil("2027-01-08 19:52")
			r.Notice(r.Context(), chat.Joined{Group: p.group})
		}, "20:00", "channel", ""},
		"a club's own, ended and started again": {func(r *rig, p player) {
			p.types("/wordbot-admin club start")
			p.types(scheduleNight + "friday 20:00 UTC")
			p.presses(p.types("/wordbot-admin club end"), "End")
			r.waitUntil("2027-01-08 19:52")
			p.types("/wordbot-admin club start")
		}, "20:00", "channel", "become a club"},
		"a game": {func(r *rig, p player) {
			r.waitUntil("2027-01-08 19:59")
			p.types("/play relay")
			r.waitUntil("2027-01-08 20:00")
			r.waitUntil("2027-01-08 20:01")
			r.posted("waiting", 1)
			if g := p.game(); g.Ending != store.Running || g.Kind != "relay" {
				r.Errorf("the channel's game is %+v", g)
			}
		}, "20:10", "channel", ""},
	} {
		t.Run(name, func(t *testing.T) {
			r := friday(t)
			admin := nightly(r)
			c.before(r, admin)
			r.waitUntil("2027-01-08 " + c.at)
			var channels string
			for _, post := range r.platform.posts("/start") {
				if strings.Contains(textOf(post.Reply), "round 1 of") {
					channels += post.channel.Native()
				}
			}
			if channels != c.channel {
				t.Errorf("it started in %q, want %q", channels, c.channel)
			}
			admin.at("other").types("/wordbot-admin status", c.status)
		})
	}
}
