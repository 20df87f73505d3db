package bot

import (
	"fmt"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
)

// at returns the player in another channel of their group.
func (p player) at(channel string) player {
	p.channel = platform.ID(channel)
	return p
}

// inClub returns a player whose helpers, such as day and solves, read the club of a channel.
func (p player) inClub(channel string) player {
	p = p.at(channel)
	p.group = chat.ClubOf(p.group, p.channel)
	return p
}

func (r *rig) stored(group chat.ID) bool {
	exists, err := r.store.Read(r.Context(), group).Exists()
	r.must(err)
	return exists
}

func TestAClubHasItsOwnLanguageHourAndTables(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 06:00")
		admin, ann := r.player("admin"), r.player("ann")
		admin.types("/wordbot-admin schedule 09:00 UTC")
		admin.types("/wordbot-admin club", "No channel is a club")
		german := admin.at("deutsch")
		started := german.types("/wordbot-admin club start Deutsch", "ist jetzt ein", "Deutsch")
		hours := german.presses(german.presses(started, "Täglich"), "Europe/Berlin")
		german.presses(hours, "08:00", "08:00", "Europe/Berlin")

		r.waitUntil("2027-01-08 07:00")
		if post := r.posted("daily", 1); post.channel != german.channel || post.Language != "de" {
			t.Errorf("the club's post is %+v", post)
		}
		r.waitUntil("2027-01-08 09:00")
		if post := r.posted("daily", 2); post.channel != admin.channel || post.Language == "de" {
			t.Errorf("the group's post is %+v", post)
		}
		ann.inClub("deutsch").solves()
		ann.at("deutsch").types("/wordbot top", "ann")
		ann.at("elsewhere").types("/wordbot top", "!ann")
		admin.types("/wordbot-admin club", "Deutsch · 08:00 Europe/Berlin · 1 player")

		inThread := ann.at("thread").request("/wordbot top")
		inThread.Parent = german.channel
		holds(t, ann.send(inThread), "ann")
		german.types("/wordbot-admin club start", "schon ein Club")
	})
}

func TestAnEndedClubComesBackForThirtyDays(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		admin, ann := r.player("admin").at("own"), r.player("ann")
		end := func() {
			admin.presses(admin.types("/wordbot-admin club end", "End this club?"), "End the club", "has ended")
		}
		admin.types("/wordbot-admin club end", "not a club")
		admin.types("/wordbot-admin club start")
		admin.types("/wordbot-admin schedule 09:00 UTC")
		ann.inClub("own").solves()
		admin.types("/wordbot-admin club #answer:yes", "End this club?")
		admin.presses(admin.types("/wordbot-admin club end"), "Keep it", "goes on")
		end()
		admin.types("/wordbot top all", "!ann")
		r.wait(29 * 24 * time.Hour)
		r.must(r.store.Prune(t.Context(), r.now()))
		r.posted("daily", 0)

		admin.types("/wordbot-admin club start", "again", "09:00")
		admin.types("/wordbot top all", "ann")
		r.wait(24 * time.Hour)
		r.posted("daily", 1)
		end()
		r.must(r.store.Prune(t.Context(), r.now().Add(store.EndedClubLife)))
		if r.stored(ann.inClub("own").group) || !r.stored(ann.group) {
			t.Error("the club is kept, or its group is not")
		}
		admin.types("/wordbot-admin club start", "is now a")
	})
}

func TestAScheduleInASecondChannelOffersAClub(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin := r.player("admin")
	admin.types("/wordbot-admin schedule 09:00 Europe/Berlin weekdays", "!club")
	second := admin.at("second")
	moved := second.types("/wordbot-admin schedule 08:00 America/Sao_Paulo", "no longer go to", "club")
	started := second.presses(moved, "Start a club here instead", "is now a", "08:00", "America/Sao_Paulo", "is back in")
	second.presses(started, "Português", "português")
	second.presses(second.types("/wordbot-admin club start en", "já é um clube"), "set idioma en", "English")
	admin.types("/wordbot-admin status", "this channel", "09:00", "Europe/Berlin", "Monday to Friday")

	// The group's own channel can be a club too, and the group then has no post.
	admin.types("/wordbot-admin club start", "is now a", "09:00", "now paused")
	r.waitUntil("2027-01-11 08:00")
	before := len(r.platform.posts("daily"))
	r.waitUntil("2027-01-11 11:00")
	r.waitUntil("2027-01-12 08:00")
	r.posted("daily", before+2)
	admin.at("third").types("/wordbot-admin status", "has become a club")
}

func TestClubsAreBoundedAndCostAMoveNothing(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin := r.player("admin")
	moveCost := func(p player) int {
		p.types("/daily ladder")
		return len(r.statements(func() { p.send(p.request("/wordbot hint")) }))
	}
	moveCost(r.player("first"))
	alone := moveCost(r.player("ann"))
	for i := range 50 {
		admin.at(fmt.Sprint(i)).types("/wordbot-admin club start", "is now a")
	}
	admin.at("more").types("/wordbot-admin club start", "50 clubs at most")
	admin.direct().types("/wordbot-admin club start", "Type this in the channel")
	moveCost(r.player("first").at("7"))
	if group, club := moveCost(r.player("bob")), moveCost(r.player("bob").at("7")); group != alone || club != alone {
		t.Errorf("a hint runs %d statements with no club, %d beside 50 and %d in one", alone, group, club)
	}
}

func TestClubsFollowTheirGroupOutAndBack(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		admin := r.player("admin")
		club := admin.inClub("channel").group
		admin.types("/wordbot-admin club start")
		admin.types("/wordbot-admin schedule 09:00 UTC")
		roster := func(groups ...chat.ID) {
			r.Notice(t.Context(), chat.Roster{Platform: platform, Groups: groups, Covers: func(chat.ID) bool { return true }})
		}
		roster(admin.group)
		r.wait(24 * time.Hour)
		r.posted("daily", 1)
		roster()
		r.wait(24 * time.Hour)
		r.posted("daily", 1)
		roster(admin.group)
		r.wait(0)
		r.posted("daily", 2)

		r.Notice(t.Context(), chat.ChannelMoved{Group: admin.group, From: admin.channel, To: platform.ID("moved")})
		admin.at("moved").types("/wordbot-admin status", "this channel", "09:00")
		roster()
		r.wait(removalGrace + time.Hour)
		if roster(); r.stored(club) {
			t.Error("the club has outlasted its group")
		}
	})
}

func TestAHiddenStarterIsNotNamedToTheNext(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	ann.types("/wordbot hide")
	ann.types("/play race", "starting")
	r.player("bob").types("/play race", "someone", "!@ann")
}
