package bot

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
	"github.com/wordbot/wordbot/bot/upkeep"
)

// startsClubs makes clubs of some channels, each named with any language after it.
func (p player) startsClubs(channels ...string) {
	for _, channel := range channels {
		name, language, _ := strings.Cut(channel, " ")
		p.at(name).types("/wordbot-admin club start " + language)
	}
}

func (p player) endsClub() {
	p.sends(chat.Pressed, "/wordbot-admin club #answer:yes")
}

func TestTheGuardCoversEveryClubForEverybody(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		admin, ann, eve := r.player("admin"), r.player("ann"), r.player("eve")
		admin.startsClubs("secret", "other", "berlin de", "wien de")
		for _, p := range []player{ann, ann.at("secret"), ann.at("berlin")} {
			p.types("/daily ladder")
		}
		if rounds, err := r.store.Read(t.Context(), ann.group).GuardedRounds(ann.user, r.now()); err != nil || len(rounds) != 3 {
			t.Errorf("the guard reads %d days, want each of the 3 once: %v", len(rounds), err)
		}
		own, secret := question(dailySubject(ann, "ladder")), question(dailySubject(ann.inClub("secret"), "ladder"))
		eve.at("other").types(own, "(private)", "in another channel")
		eve.at("wien").types(question(dailySubject(ann.inClub("berlin"), "ladder")), "(private)", "in einem anderen Kanal")
		eve.types(question(dailySubject(ann.inClub("berlin"), "hunt")), "(private)", "in another channel")
		eve.types("/play solo "+secret[1:], "too close", "another channel")
		eve.presses(eve.types(secret, "another channel", "!secret", "!club", "!Play it"), "Show me anyway", "(private)", "step")
		eve.types(secret, "(private)", "touches a puzzle in another channel")
		eve.inClub("secret").solves("nranked")
		eve.solves("10 points")
		// Ann's direct messages are guarded for a club that she has never played in.
		eve.at("other").types("/daily ladder")
		ann.direct().types(question(dailySubject(ann.inClub("other"), "ladder")), "another channel")

		ann.at("secret").types("/play relay cold warm", "starting")
		eve.types("/ladder cold warm", "another channel", "Ask again later", "!relay")
		admin.at("secret").endsClub()
		r.player("dan").isPublic(true, "/ladder cold warm")
		// The club could be started again today.
		r.player("dan").presses(r.player("dan").types(secret, "another channel"), "Show me anyway", "(private)", "step")
		admin.startsClubs("secret")
		r.player("dan").inClub("secret").solves("nranked")
	})
}

// BenchmarkGuardedSolver times /ladder beside clubs that each have their dailies open.
func BenchmarkGuardedSolver(b *testing.B) {
	for _, clubs := range []int{0, 50} {
		r := friday(b)
		ann := r.player("ann")
		ann.types("/daily")
		for i := range clubs {
			r.player("admin").startsClubs(fmt.Sprint(i))
			ann.at(fmt.Sprint(i)).types("/daily")
		}
		ask := func() { ann.send(ann.request("/ladder hit cog")) }
		b.Run(fmt.Sprint(clubs, " clubs"), func(b *testing.B) {
			ask()
			for b.Loop() {
				ask()
			}
			b.ReportMetric(float64(len(r.statements(ask))), "statements")
		})
	}
}

func TestABanAndForgetReachEveryClub(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		admin, ann, bob := r.player("admin"), r.player("ann"), r.player("bob")
		admin.startsClubs("a", "b", "ended")
		places := []player{bob, bob.inClub("a"), bob.inClub("ended")}
		for _, p := range places {
			p.solves()
		}
		onTables := func(want string) {
			t.Helper()
			for _, p := range places {
				ann.at(p.channel.Native()).types("/wordbot top", want)
			}
		}
		admin.at("ended").endsClub()
		bob.at("a").types("/wordbot remind 18:00")
		bob.at("a").types("/play challenge ladder")
		linkWorks := bob.inClub("a").link()

		admin.at("b").types("/wordbot-admin ban <@bob>", "is banned", "every channel")
		admin.startsClubs("ended", "later")
		onTables("!bob")
		for _, channel := range []string{"channel", "a", "b", "ended", "later"} {
			bob.at(channel).types("/daily", "banned you")
			admin.at(channel).types("/wordbot-admin status", "Banned: @bob")
		}
		r.wait(time.Minute)
		if holds(t, r.posted("challenge", 1).Reply, "!Play"); linkWorks() {
			t.Error("the club's link still works")
		}
		admin.at("later").types("/wordbot-admin unban <@bob>", "may play again")
		admin.types("/wordbot-admin unban <@bob>", "not banned")
		onTables("bob")
		bob.at("a").types("/wordbot remind", "took you off")

		admin.at("a").types("/wordbot-admin remove <@bob>")
		ann.at("a").types("/wordbot top", "!bob")
		ann.types("/wordbot top", "bob")

		admin.types("/wordbot-admin ban <@bob>")
		bob.at("b").types("/wordbot forget #answer:yes")
		if groups, err := r.store.GroupsOf(t.Context(), bob.user); err != nil || len(groups) > 0 {
			t.Errorf("%v still know Bob: %v", groups, err)
		}
		bob.at("a").types("/daily", "banned you")

		linkWorks = ann.inClub("a").link()
		if r.Notice(t.Context(), chat.Left{Group: ann.group, User: ann.user}); linkWorks() {
			t.Error("a leaver's link to a club still works")
		}
	})
}

func TestClubsFollowTheGroupsModeration(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin, ann := r.player("admin"), r.player("ann")
	const solver, public = "/ladder hit cog", "/wordbot top"
	admin.types("/wordbot-admin set solvers private", "!club")
	admin.types("/wordbot-admin set channels #channel", "!club")
	admin.at("a").types("/wordbot-admin club start", "not on your list")
	admin.startsClubs("b")
	ann.at("a").isPublic(false, solver)
	admin.at("b").types("/wordbot-admin set solvers off", "this club only")
	admin.types("/wordbot-admin set solvers public", "clubs too")
	ann.at("a").isPublic(true, solver)
	ann.at("b").types(solver, "off here")
	admin.types("/wordbot-admin set own off")
	ann.at("a").types("/play race cold warm", "not posted here")

	for _, step := range []struct{ in, set, says, open string }{
		{"channel", "add #c", "did not name", "channel a b c"},
		{"a", "remove here", "did not name", "channel b c"},
		{"channel", "#channel #a", "keep their dailies", "channel a"},
		{"b", "here", "this club only", "channel a b"},
		{"channel", "here", "keep their dailies", "channel"},
		{"a", "all", "this club only", "channel a"},
		{"channel", "all", "every channel", "channel a b c"},
	} {
		admin.at(step.in).types("/wordbot-admin set channels "+step.set, step.says)
		for _, channel := range []string{"channel", "a", "b", "c"} {
			ann.at(channel).isPublic(strings.Contains(" "+step.open+" ", " "+channel+" "), public)
		}
	}
}

func TestPlayEndsWhenItsChannelChangesHands(t *testing.T) {
	t.Parallel()
	for _, starts := range []bool{true, false} {
		r := friday(t)
		admin, bob := r.player("admin"), r.player("bob")
		owner := admin
		if !starts {
			admin.startsClubs("channel")
			owner = admin.inClub("channel")
		}
		bob.types("/play challenge ladder")
		bob.at("apart").types("/play relay")
		admin.types("/play night easy")
		r.wait(owner.game().StartsAt.Sub(r.now()))
		// The admin leads, and must not forfeit as if they had stopped the game.
		words := answers(owner)
		bob.types("/guess "+words[0], "✓")
		admin.types(guessAll(words[:len(words)-1]), "✓")
		if starts {
			admin.types("/wordbot-admin club start", "results stand")
		} else {
			admin.endsClub()
		}
		r.wait(time.Minute)
		if g := owner.game(); g.Ending != store.Stopped || g.Night.Round != 1 || bob.at("apart").game().Ending != store.Running {
			t.Errorf("the night's last game is %+v, and the other channel's %+v", g, bob.at("apart").game())
		}
		r.posted("/result", 1)
		r.posted("/podium", 1)
		holds(t, r.posted("challenge", 1).Reply, "!Play")
		bob.types("/play relay", "starting")
	}
}

func TestAThreadsGameEndsOnceItIsFoundInAClub(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann").at("thread")
	ann.types("/play relay")
	r.player("admin").startsClubs("channel")
	press := ann.request(button(r, r.posted("/start", 1).Reply, "Play").Action.String())
	press.Source, press.Parent = chat.Pressed, platform.ID("channel")
	ann.finish(press, []string{"has become a club"})
	r.posted("/result", 1)
}

func TestTheOperatorSeesAndErasesClubsWithTheirGroup(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		admin, ann := r.player("admin"), r.player("ann")
		admin.startsClubs("a", "b")
		ann.solves()
		ann.inClub("b").solves()
		admin.at("b").endsClub()
		r.wait(time.Hour)
		ann.in("other").solves()
		r.wait(time.Hour)
		r.player("bob").inClub("a").solves()
		groups, err := upkeep.OpenGroups(t.Context(), r.options.Database)
		r.must(err)
		defer groups.Close()
		lists := func(want string) {
			t.Helper()
			list, err := groups.List(t.Context())
			r.must(err)
			got := ""
			for _, g := range list {
				got += fmt.Sprintln(g.ID, g.Kind, g.Parent, g.Players, g.LastActivity.Hour(), g.Ended, g.Blocked)
			}
			if got != want {
				t.Errorf("the groups are\n%swant\n%s", got, want)
			}
		}
		const other = "test:other server  1 13 false false\n"
		r.must(groups.Block(t.Context(), ann.group))
		ann.at("a").types("/daily", "blocked")
		lists("test:group server  2 14 false true\ntest:group~a club test:group 1 14 false true\ntest:group~b club test:group 1 12 true true\n" + other)
		r.must(groups.Unblock(t.Context(), ann.group))
		r.must(groups.Erase(t.Context(), ann.inClub("a").group))
		lists(other + "test:group server  1 12 false false\ntest:group~b club test:group 1 12 true false\n")
		r.must(groups.Erase(t.Context(), ann.group))
		lists(other)
	})
}

func TestACopyCarriesClubs(t *testing.T) {
	t.Parallel()
	address, r := storetest.Postgres(t), friday(t)
	r.player("admin").startsClubs("a de")
	r.player("ann").inClub("a").solves()
	backup := storetest.SQLite(t)
	r.must(store.Backup(t.Context(), r.options.Database, backup))
	r.must(store.Copy(t.Context(), backup, address))
	newRig(t, address, "2027-01-08 13:00").player("bob").at("a").types("/wordbot top", "ann", "10 Punkte")
}
