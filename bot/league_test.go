package bot

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
	"github.com/wordbot/wordbot/solver/lexicon"
)

var invitation = regexp.MustCompile(`/wordbot-admin league join \w+`)

// invites returns the line that another group's admin types to join.
func (p player) invites() string {
	return invitation.FindString(textOf(p.types("/wordbot-admin league invite")))
}

// newLeague returns the admins of a founder that posts at 09:00 UTC, and of groups that have joined it.
func newLeague(r *rig, others ...string) (admins []player) {
	founder := r.player("admin").in("owls")
	founder.types("/wordbot-admin schedule 09:00 UTC")
	founder.types("/wordbot-admin league create Friday League as Owls", "league join", "(private)")
	for _, name := range others {
		admins = append(admins, r.player("admin").in(name))
		admins[len(admins)-1].joins(founder.invites()+" as "+name, "now plays in Friday League", "never a player's name")
	}
	return append([]player{founder}, admins...)
}

func (p player) member(name string) player { return p.rig.player(name).in(p.group.Native()) }

func TestALeagueSharesItsPuzzlesAndOnlyTotals(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		admins := newLeague(r, "larks")
		owls, larks := admins[0], admins[1]
		larks.presses(larks.types("/wordbot-admin schedule 9am UTC weekdays", "Only the league's founder"), "schedule 09:00 UTC", "posted in this channel")
		for i := range 6 {
			owls.member(fmt.Sprint("owl-", i)).solves()
		}
		both := larks.member("owl-0")
		lark := larks.member("lark")
		lark.types(question(dailySubject(owls, "ladder")), "(private)", "not finished")
		lark.solves()
		lark.types("/daily hunt")
		lark.types(guessAll(owls.day().Hunt.Everyday), "10 points")
		both.solves("10 points", "earns this team nothing")
		lark.types("/wordbot top league", "🥇 Owls | 30 points\n🥈 larks (us) | 20 points", "!owl-", "!@")

		r.restart()
		r.waitUntil("2027-01-09 09:00")
		holds(t, r.posted("larks/daily", 1).Reply, "Friday League: 🥈 larks (us) · 20 points", "!owl-1")
		lark.presses(r.posted("larks/daily", 1).Reply, "Full recap", "The teams of Friday League", "🥇 Owls | 30 points", "!owl-1")
		if a, b := owls.day(), larks.day(); a.Ladder.From != b.Ladder.From || !a.ClosesAt.Equal(b.ClosesAt) || a.Date != "2027-01-09" {
			t.Errorf("the teams have %+v and %+v", a.Ladder, b.Ladder)
		}
		lark.solves("Streak: 2 days")
		lark.types("/wordbot top league", "🥇 larks (us) | 10 points", "This season\n🥇 Owls | 30 points\n🥇 larks (us) | 30 points")
	})
}

func TestInvitations(t *testing.T) {
	t.Parallel()
	r := friday(t)
	owls, larks, wrens := newLeague(r)[0], r.player("admin").in("larks"), r.player("admin").in("wrens")
	line, stale := owls.invites(), owls.invites()
	larks.member("ann").types(line+" as Larks", "manage this")
	asked := larks.types(line, "What is your team", "same puzzles", "never a player's name")
	larks.types(line+" as owls", "Another team")
	larks.types(line+" as "+strings.Repeat("x", 41), "at most 40")
	for word := range lexicon.English().OffensiveWords().Words(4) {
		larks.types(line+" as The "+word+" club", "doesn't play")
	}
	asked = larks.sends(chat.Pressed, button(t, asked, "Name the team").Action.String()+" *The* Larks @everyone")
	larks.presses(asked, "Join", "now plays in Friday League as *The* Larks @everyone")
	larks.types(stale+" as Again", "only one league")
	wrens.types(line+" as Wrens", "does not work")
	r.wait(7 * 24 * time.Hour)
	for range 5 {
		wrens.types(stale+" as Wrens", "does not work")
	}
	line = larks.invites()
	wrens.types(line+" as Wrens", "Too many")
	r.wait(time.Hour)
	wrens.joins("/wordbot-admin league join `"+strings.ToLower(line)+"` as Wrens", "now plays")
}

func TestALeagueHasAtMostFiftyTeams(t *testing.T) {
	t.Parallel()
	r := friday(t)
	var names []string
	for i := range 48 {
		names = append(names, fmt.Sprint("team-", i))
	}
	admins := newLeague(r, names...)
	last, spare := admins[0].invites(), admins[0].invites()
	r.player("admin").in("last").joins(last+" as Last", "now plays")
	r.player("admin").in("spare").types(spare+" as Spare", "at most 50")
	admins[48].types("/wordbot top league", "Page 1 of 5", "team-47 (us)")
}

func TestJoiningAndLeavingBreakNoStreak(t *testing.T) {
	longSimulation(t)
	for _, c := range []struct{ league, own string }{
		{"09:00 UTC", ""}, {"09:00 UTC mon,wed,fri", ""}, {"00:30 Pacific/Auckland", ""}, {"23:00 Pacific/Honolulu", ""},
		{"00:30 Pacific/Auckland", "23:00 Pacific/Honolulu"}, {"23:00 Pacific/Honolulu", "00:30 Pacific/Auckland"},
	} {
		for _, opened := range []bool{true, false} {
			t.Run(fmt.Sprint(c, opened), func(t *testing.T) {
				r := friday(t)
				owls, larks := r.player("admin").in("owls"), r.player("admin").in("larks")
				owls.types("/wordbot-admin schedule " + c.league)
				owls.types("/wordbot-admin league create Friday League")
				if c.own != "" {
					larks.types("/wordbot-admin schedule " + c.own)
					larks.types("/wordbot-admin pause")
				}
				ann, streak := larks.member("ann"), 0
				playAndWait := func() {
					streak++
					ann.solves(fmt.Sprintf("Streak: %d day", streak))
					r.wait(ann.day().ClosesAt.Sub(r.now()))
				}
				playAndWait()
				r.wait(time.Minute)
				if opened {
					ann.types("/daily")
				}
				larks.joins(owls.invites() + " as Larks")
				playAndWait()
				playAndWait()
				owls.types("/daily")
				larks.types("/wordbot-admin league leave", "leaves the league")
				if day := larks.day(); day.League == "" || day.Date == owls.day().Date && day.Ladder.From != owls.day().Ladder.From {
					t.Error("the team does not have the league's puzzle")
				}
				playAndWait()
				playAndWait()
				larks.types("/wordbot top league", "in no league")
				r.wait(48 * time.Hour)
				owls.types("/wordbot top league", "!Larks")
			})
		}
	}
}

func TestOnlyTheFounderChangesALeague(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admins := newLeague(r, "larks", "wrens")
	owls, larks, wrens := admins[0], admins[1], admins[2]
	for _, line := range []string{"set puzzles hunt", "set days weekdays", "set language fr", "league remove wrens"} {
		larks.types("/wordbot-admin "+line, "Only the league's founder")
	}
	larks.types("/wordbot-admin settings", "Friday League", "!set puzzles", "!set language")
	larks.types("/wordbot-admin schedule", "09:00")
	larks.member("ann").types("/daily ladder")
	r.waitUntil("2027-01-09 08:00")
	owls.types("/wordbot-admin post", "Friday 8 January")
	owls.types("/wordbot-admin pause")
	owls.types("/wordbot-admin set puzzles ladder")
	owls.types("/wordbot-admin schedule 11:00 UTC")
	owls.types("/wordbot-admin pause")
	larks.member("ann").types("/wordbot hint", "💡")
	larks.member("ann").types("/daily", "Closes 2027-01-09 09:00")
	r.waitUntil("2027-01-09 09:00")
	holds(t, r.posted("larks/daily", 1).Reply, "Today's ladder", "!Today's hunt")
	r.waitUntil("2027-01-09 11:00")
	r.posted("owls/daily", 1)

	owls.presses(owls.types("/wordbot-admin league remove"), "wrens", "wrens leaves")
	owls.types("/wordbot-admin league leave")
	larks.types("/wordbot-admin set puzzles both", "the ladder and the hunt")
	r.wait(24 * time.Hour)
	wrens.types("/wordbot-admin league", "in no league")
	larks.types("/wordbot-admin league", "is the founder", "(1)")
	larks.types("/wordbot-admin league leave")
	r.wait(24 * time.Hour)
	owls.types("/wordbot-admin league create Another", "league join")
}

func TestNoTeamsWordsChangeALeaguesPuzzleInItsFavour(t *testing.T) {
	t.Parallel()
	first := friday(t)
	unchanged := newLeague(first, "larks")[0]
	unchanged.types("/daily")
	day := unchanged.day()

	r := friday(t)
	admins := newLeague(r, "larks")
	owls, larks := admins[0], admins[1]
	larks.types("/wordbot-admin deny " + day.Ladder.Par[1])
	larks.types("/wordbot-admin deny " + day.Hunt.Everyday[0])
	owls.types("/daily ladder")
	if got := owls.day(); slices.Contains(got.Ladder.Par, day.Ladder.Par[1]) || got.Hunt.IsEveryday(day.Hunt.Everyday[0]) {
		t.Errorf("a denied word is in %v or %v", got.Ladder.Par, got.Hunt.Everyday)
	}
	made := "q" + owls.day().Ladder.From[1:]
	owls.types("/wordbot-admin allow "+made, "now counts")
	owls.types("/guess "+made, "✗", "does not count in a league", "!Suggest")
}

func TestALateJoinerCannotSpoilTheLeaguesDay(t *testing.T) {
	t.Parallel()
	r := friday(t)
	owls, larks := r.player("admin").in("owls"), r.player("admin").in("larks")
	owls.member("ann").solves()
	owls.types("/wordbot-admin league create Friday League as Owls")
	larks.types("/daily")
	larks.joins(owls.invites()+" as Larks", "next puzzles")
	larks.types(question(dailySubject(owls, "ladder")), "(private)")
	larks.member("bob").solves()
	larks.types("/wordbot top league", "Owls | 10 points", "Larks (us) | 0 points")
}

func TestALeaguesDayOutlastsAChangeOfItsCalendar(t *testing.T) {
	t.Parallel()
	for _, change := range []string{"schedule 09:00 UTC tue,thu", "set days mon,wed"} {
		r := friday(t)
		admins := newLeague(r, "larks")
		owls, wrens := admins[0], r.player("admin").in("wrens")
		admins[1].member("bob").solves()
		r.waitUntil("2027-01-15 12:00")
		owls.types("/daily")
		owls.types("/wordbot-admin " + change)
		wrens.joins(owls.invites()+" as Wrens", "today's puzzles")
		for _, team := range []player{admins[1], wrens} {
			if team.types("/daily", "Friday 15 January"); team.day().League == "" {
				t.Errorf("after %q, %s has puzzles of its own", change, team.group)
			}
		}
	}
}

func TestATeamKeepsPointsThatCameBeforeAnAnswerWasShownElsewhere(t *testing.T) {
	t.Parallel()
	admins := newLeague(friday(t), "larks")
	inOwls, inLarks := admins[0].member("ann"), admins[1].member("ann")
	inOwls.solves()
	inLarks.presses(inLarks.types(question(dailySubject(inOwls, "ladder"))), "anyway")
	inOwls.types("/daily ladder")
	inOwls.types("/daily hunt", "earns this team nothing")
	inOwls.types(guessAll(inOwls.day().Hunt.Everyday))
	inOwls.types("/wordbot top league", "Owls (us) | 10 points")
}

func TestATeamThatLeavesKeepsItsSeasonAndItsCalendar(t *testing.T) {
	t.Parallel()
	r := newRig(t, migratedCopy(t, ""), "2027-01-31 12:00")
	admins := newLeague(r, "larks", "wrens")
	owls, larks, wrens := admins[0], admins[1], admins[2]
	larks.types("/wordbot-admin schedule")
	for _, p := range []player{owls.member("ann"), larks.member("bob"), larks.member("cat")} {
		p.solves()
	}
	larks.types("/wordbot-admin league leave")
	wrens.types("/wordbot-admin league leave")
	r.waitUntil("2027-02-01 09:00")
	holds(t, r.posted("owls/season", 1).Reply, "🥇 larks | 20 points")
	holds(t, r.posted("larks/season", 1).Reply, "🥇 larks (us) | 20 points")
	owls.types("/wordbot-admin schedule 03:00 Asia/Tokyo mon")
	wrens.types("/wordbot-admin status", "every day at 09:00")
	larks.joins(owls.invites()+" as Back", "now plays")
}

func TestAnAnswerFromOneTeamEarnsAnotherNothing(t *testing.T) {
	t.Parallel()
	admins := newLeague(friday(t), "larks")
	owls, larks := admins[0], admins[1]
	owls.member("ann").types("/daily ladder")
	larks.member("ann").types("/daily ladder")
	larks.member("ann").types("/wordbot giveup")
	owls.member("ann").solves("earns this team nothing")
	owls.member("bob").solves()
	owls.member("bob").types("/wordbot forget #answer:yes")
	larks.member("bob").solves("earns this team nothing")
	larks.types("/wordbot top league", "larks (us) | 0 points")
}
