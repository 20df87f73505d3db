package bot

import (
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
)

func TestEveryDailyIsGuardedWhereverItsPlayerAsks(t *testing.T) {
	t.Parallel()
	eachIn(t, round.Daily, func(r *rig, name string) {
		ann, bob := r.player("ann"), r.player("bob")
		ann.types("/daily " + name)
		subject := dailySubject(ann, name)
		ann.in("another").types(question(subject), "(private)", "not finished in another group")
		bob.in("another").types(question(subject), "(public)")
		direct := ann.in("@ann")
		direct.presses(direct.types(question(subject), "!Play"), "anyway", "(private)")
		ann.types(guessAll(subject.Solutions[0]), "unranked", "!10 points")
		ann.in("another").types(question(subject), "(private)", "another of your groups")
		direct.solves("10 points")
	})
}

func TestTheGuardFollowsARegularForThirtyDays(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		r.player("ann").types("/daily")
		r.player("cat").types("/play solo ladder")
		r.player("dan").types("/play race")
		for _, want := range []string{"not finished", "(public)"} {
			r.wait(29 * 24 * time.Hour)
			r.player("bob").types("/daily")
			for _, name := range []string{"ann", "cat", "dan"} {
				r.player(name).in("another").types(question(dailySubject(r.player("bob"), "ladder")), want)
			}
		}
	})
}

func TestTheGuardFollowsAPlayerToChallengesAndGames(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		ann, bob, direct := r.player("ann"), r.player("bob"), r.player("ann").in("@ann")
		direct.types("/play solo ladder lead gold")
		bob.types("/play challenge ladder lead gold")
		ann.presses(ann.types("/play"), "challenge 1")
		direct.types("/wordbot hint", "no hint just now")
		direct.types("/wordbot giveup", "left out", "!GOAD")
		for _, line := range []string{"/play solo ladder gold lead", "/play relay lead gold", "/play challenge ladder lead gold"} {
			ann.in("another").types(line, "(private)", "too close")
		}
		direct.presses(direct.types("/ladder lead gold"), "anyway", "GOAD")
		ann.types("/guess load goad", "unranked in this challenge")

		bob.types("/play race hit cog")
		direct.types("/ladder hit cog", "give away a race")
		ann.in("another").types("/play race hit cog", "too close")
		r.player("cat").in("another").types("/play race hit cog", "starting")
	})
}

func TestTheGuardOutlastsForgettingUntilThePuzzlesClose(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		ann, direct := r.player("ann"), r.player("ann").in("@ann")
		ann.types("/daily")
		ann.types(erase)
		direct.types(question(dailySubject(ann, "ladder")), "not finished")
		r.wait(24 * time.Hour)
		direct.types(question(r.player("bob").opensWeek("theme")), "not finished")
		r.waitUntil("2027-01-11 12:00")
		r.player("bob").types("/daily")
		direct.types(question(dailySubject(ann, "ladder")), "(public)")
	})
}

func TestTheGuardFollowsAPlayerToALeaguesDayThatTheirGroupHasNotOpened(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admins := newLeague(r, "larks")
	ann, direct := admins[1].member("ann"), r.player("ann").in("@ann")
	ann.solves()
	r.skip(24 * time.Hour)
	admins[0].send(admins[0].request("/daily"))
	asked := direct.send(direct.request(question(dailySubject(admins[0], "ladder"))))
	direct.presses(asked, "anyway")
	ann.solves("unranked")
}

func TestALadderHintInAnotherTeamCounts(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		admins := newLeague(newRig(t, database, "2027-01-08 12:00"), "larks")
		owls, larks := admins[0], admins[1]
		hint := func(p player) { p.types("/daily ladder"); p.types("/wordbot hint", "💡") }

		owls.member("ann").types("/daily ladder")
		hint(larks.member("ann"))
		hint(larks.member("ann"))
		owls.member("ann").solves("6 points", "!earns this team nothing")
		larks.member("ann").solves("6 points")
		owls.types("/wordbot top league", "Owls (us) | 6 points", "larks | 0 points")

		hint(larks.member("bob"))
		owls.member("bob").solves("8 points", "earns this team nothing")

		owls.member("cat").solves("10 points")
		hint(larks.member("cat"))
		owls.member("cat").types("/daily ladder", "10 points")

		hint(larks.member("dan"))
		larks.member("dan").types(erase)
		owls.member("dan").solves("unranked", "!10 points")

		owls.member("eve").types("/daily ladder")
		larks.member("eve").types("/daily ladder")
		finishOverPar(larks.member("eve"), owls.day().Ladder.Par)
		owls.member("eve").solves("earns this team nothing")
	})
}

func TestAHuntHintInAnotherTeamVoidsAWordThatIsStillToFind(t *testing.T) {
	t.Parallel()
	admins := newLeague(friday(t), "larks")
	for name, want := range map[string]string{"before": "9 points", "after": "10 points", "gives-up": "unranked"} {
		here, there := admins[0].member(name), admins[1].member(name)
		here.types("/daily hunt")
		words := here.day().Hunt.Everyday
		shortest := words[0]
		var longer []string
		for _, word := range words[1:] {
			if len(word) < len(shortest) {
				word, shortest = shortest, word
			}
			longer = append(longer, word)
		}
		if name == "after" {
			here.types(guessAll(longer))
		}
		there.types("/daily hunt")
		there.types("/wordbot hint", "💡")
		if name == "gives-up" {
			there.types(guessAll(longer))
			there.types("/wordbot giveup")
		}
		here.types(guessAll(append(longer, shortest)), want)
	}
}

func TestADailysHintHeedsNoOtherGroup(t *testing.T) {
	r := friday(t)
	ann := r.player("ann")
	ann.types("/daily ladder")
	ladder := ann.day().Ladder
	r.player("bob").in("other").types("/play challenge ladder "+ladder.From+" "+ladder.To, "on its way")
	ann.in("other").types("/daily hunt")
	ann.types("/wordbot hint", "!no hint")
	ann.types("/guess "+strings.Join(ladder.Par, " "), "8 points")
}
