package bot

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
	"github.com/wordbot/wordbot/bot/upkeep"
)

// beside opens the rig's database as the command line does.
func (r *rig) beside() *store.Store {
	db, err := store.OpenBeside(r.Context(), r.options.Database)
	r.must(err)
	r.Cleanup(func() { r.must(db.Close()) })
	return db
}

func (r *rig) listed(id string) (upkeep.Group, error) {
	groups, err := upkeep.OpenGroups(r.Context(), r.options.Database)
	r.must(err)
	defer groups.Close()
	return groups.Find(r.Context(), id)
}

func TestABlockedGroupGetsOneSentenceAndNoPosts(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00", func(o *Options) { o.Contact = "help@example.com" })
		admin, ann, db := r.player("admin"), r.player("ann"), r.beside()
		admin.types("/wordbot-admin schedule 09:00 UTC")
		ann.solves()
		ann.types("/wordbot remind 18:00")
		r.waitUntil("2027-01-09 18:00")
		reminder := r.posted("direct/ann", 1).Reply
		admin.types("/play challenge ladder")
		admin.types("/play relay cold warm", "starting")
		sent, dailies := len(r.platform.posts("")), len(r.platform.posts("daily"))

		r.must(db.Block(t.Context(), ann.group, r.now()))
		refused := func(reply chat.Reply) {
			t.Helper()
			if holds(t, reply, "(private)", "blocked", "help@example.com"); len(reply.Blocks) != 1 {
				t.Errorf("the refusal is %s", textOf(reply))
			}
		}
		for _, line := range []string{"/daily", "/ladder hit cog", "/wordbot-admin post", "/nonsense"} {
			if ran := r.statements(func() { refused(admin.send(admin.request(line))) }); len(ran) != 1 {
				t.Errorf("%s ran %.70s", line, ran)
			}
		}
		refused(r.HandlePage(t.Context(), ann.request("/guess cord")))
		refused(ann.direct().presses(reminder, "ladder"))
		ann.direct().sends(chat.Messaged, "cord", "!blocked")
		r.Notice(t.Context(), chat.Invited{Group: ann.group, Channel: ann.channel})
		r.waitUntil("2027-01-10 18:00")
		r.waitUntil("2027-01-11 08:00")
		r.posted("", sent)

		r.must(db.Unblock(t.Context(), ann.group, r.now()))
		r.wait(0)
		r.posted("/result", 1)
		r.waitUntil("2027-01-11 09:00")
		r.posted("daily", dailies+1)
		r.waitUntil("2027-01-11 18:00")
		r.posted("direct/ann", 2)
		ann.types("/wordbot top all", "10 points")

		r.must(errors.Join(db.Block(t.Context(), ann.group, r.now()), db.Erase(t.Context(), ann.group)))
		refused(ann.types("/daily"))
		if g, err := r.listed("group"); !g.Blocked || !g.Erased || g.Players != 0 {
			t.Errorf("the erased group is %+v, %v", g, err)
		}
		r.Notice(t.Context(), chat.Removed{Group: ann.group})
		r.Notice(t.Context(), chat.Joined{Group: ann.group})
		refused(ann.types("/daily"))
		r.must(db.Unblock(t.Context(), ann.group, r.now()))
		ann.solves("Streak: 1 day")
	})
}

func TestALeagueOutlastsABlockedOrErasedTeam(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		admins, db := newLeague(r, "larks", "wrens"), r.beside()
		owls, larks, wrens := admins[0], admins[1], admins[2]
		owls.solves()
		line := owls.invites()
		r.must(db.Block(t.Context(), owls.group, r.now()))
		larks.types("/wordbot top league", "wrens", "!Owls")
		larks.types("/wordbot-admin league remove nobody", "!Only the league's founder")
		r.player("admin").in("jays").types(line+" as Jays", "does not work")
		r.must(db.Unblock(t.Context(), owls.group, r.now()))
		larks.types("/wordbot top league", "Owls | 10 points")
		larks.types("/wordbot-admin league remove nobody", "Only the league's founder")

		r.must(db.Erase(t.Context(), owls.group))
		larks.types("/wordbot-admin schedule 10:00 UTC", "!Only the league's founder")
		team, err := r.listed("larks")
		r.must(err)
		if league, err := r.listed(string(team.League)); league.Kind != upkeep.League || league.Teams != 2 || league.Name != "Friday League" {
			t.Errorf("the league is %+v, %v", league, err)
		}
		wrens.types("/daily ladder")
		r.must(db.Erase(t.Context(), team.League))
		wrens.solves("10 points")
		r.waitUntil("2027-01-09 10:00")
		larks.solves("10 points")

		larks.types("/wordbot-admin league create Solo League as Larks")
		team, err = r.listed("larks")
		r.must(errors.Join(err, db.Erase(t.Context(), larks.group)))
		if _, err := r.listed(string(team.League)); team.League == "" || !errors.Is(err, upkeep.ErrUnknownGroup) {
			t.Errorf("looking for the league %q with no team gave %v", team.League, err)
		}
	})
}

func TestAGroupIsListedWithItsPlayersActivityAndFailure(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		r.player("admin").types("/wordbot-admin schedule 09:00 UTC")
		r.player("ann").solves()
		r.waitUntil("2027-01-10 12:00")
		r.player("bob").types("/daily ladder")
		r.waitUntil("2027-01-10 14:00")
		r.player("bob").types("/guess " + strings.Join(r.player("bob").day().Ladder.Par, " "))
		played := r.now()
		r.platform.faults = []fault{{err: errUnclear}}
		r.waitUntil("2027-01-11 09:00")
		failed := r.now()
		r.wait(2 * time.Hour)
		g, err := r.listed("test:group")
		r.must(err)
		if g.Players != 2 || !g.LastActivity.Equal(played) || !g.LastFailure.At.Equal(failed) || !strings.Contains(g.LastFailure.Reason, "11 January did not go through") {
			t.Errorf("the group is %+v, with %+v", g, g.LastFailure)
		}
	})
}

func TestListingLeavesAnEarlierFormatAsItIs(t *testing.T) {
	t.Parallel()
	file := restore(t, "testdata/format-5.db")
	before, _ := os.ReadFile(file)
	_, err := upkeep.OpenGroups(t.Context(), file)
	if after, _ := os.ReadFile(file); err == nil || !strings.Contains(err.Error(), "earlier release") || !bytes.Equal(before, after) {
		t.Errorf("opening gave %v, or changed the file", err)
	}
}
