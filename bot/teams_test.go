package bot

import (
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/internal/store/storetest"
)

// twoTeams returns the admins of a founder and of another team, each with its own schedule.
func twoTeams(r *rig, founders, others string) (owls, larks player) {
	owls, larks = r.player("admin").in("owls"), r.player("admin").in("larks")
	owls.types("/wordbot-admin schedule " + founders)
	larks.types("/wordbot-admin schedule " + others)
	owls.types("/wordbot-admin league create Friday League as Owls")
	larks.joins(owls.invites()+" as Larks", "now plays")
	return owls, larks
}

func TestADateIsHeldBackUntilItsLastTeamHasClosedIt(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 09:00")
		owls, larks := twoTeams(r, "00:00 Pacific/Kiritimati", "23:00 Pacific/Pago_Pago")
		r.waitUntil("2027-01-08 10:00")
		ann, day, ladder := owls.member("ann"), owls.day(), question(dailySubject(owls, "ladder"))
		ann.solves()
		larks.member("bob").types(ladder, "held back until 2027-01-11 10:00")

		r.waitUntil("2027-01-09 10:00")
		post, secret := r.posted("owls/daily", 2).Reply, "!"+strings.ToUpper(day.Ladder.Par[1])
		holds(t, post, secret, "!Friday League", "!Rarest")
		held := ann.presses(post, "Full recap", "Not final", "still playing", secret, "!nobody found")
		ann.types("/daily yesterday ladder", "held back")
		ann.types(ladder, "held back")

		r.restart()
		r.waitUntil("2027-01-10 10:00")
		if theirs := larks.day(); theirs.Date != "2027-01-09" || theirs.Ladder.From != day.Ladder.From {
			t.Fatalf("the later team has %s and %+v", theirs.Date, theirs.Ladder)
		}
		larks.member("ann").types("/daily hunt", "earns this team nothing")
		larks.member("bob").solves()
		larks.types("/wordbot top league", "Owls | 10 points", "Larks (us) | 10 points", "Not final")

		r.waitUntil("2027-01-11 10:00")
		ann.presses(held, "Show the answers", "nobody found", "Larks | 10 points", "!Not final")
		ann.types("/daily 2027-01-09 ladder", "!held back")
	})
}

func TestTeamsFollowTheirOwnClockChanges(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ start, saturday, closes, heldUntil string }{
		{"2027-03-27 05:00", "2027-03-27 13:00", "2027-03-28 07:00", "2027-03-28 12:00"},
		{"2027-10-30 05:00", "2027-10-30 13:00", "2027-10-31 08:00", "2027-10-31 12:00"},
	} {
		r := newRig(t, migratedCopy(t, ""), c.start)
		owls, larks := twoTeams(r, "09:00 Europe/Berlin", "09:00 America/Sao_Paulo")
		r.waitUntil(c.saturday)
		owls.types("/daily ladder", "Closes "+c.closes)
		larks.types("/daily ladder", "Closes "+c.heldUntil)
		r.waitUntil(c.closes)
		owls.presses(r.posted("owls/daily", 2).Reply, "Full recap", "answers from "+c.heldUntil)
	}
}

func TestMovingAnHourGainsATeamNothing(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admins := newLeague(r, "larks")
	owls, larks := admins[0], admins[1]
	larks.types("/wordbot-admin schedule")
	larks.types("/wordbot-admin pause")
	r.waitUntil("2027-01-09 11:00")
	// Friday is over, and Sunday has begun only in the far east.
	for _, hour := range []string{"23:00 Pacific/Honolulu", "00:00 Pacific/Kiritimati", "09:00 UTC"} {
		larks.types("/wordbot-admin schedule " + hour)
		larks.types("/wordbot-admin post")
		larks.types("/daily", "Saturday 9 January")
	}
	for range 4 {
		r.wait(12 * time.Hour)
		larks.types("/wordbot-admin schedule " + r.now().Add(-time.Minute).Format("15:04") + " UTC")
	}
	owls.types("/daily 2027-01-09 ladder", "!held back")

	larks.types("/wordbot-admin schedule 00:00 Pacific/Kiritimati")
	r.wait(larks.day().ClosesAt.Sub(r.now()))
	larks.types("/wordbot-admin schedule 23:00 Pacific/Honolulu", "came sooner")
}

func TestADateThatIsOverEarnsAJoinerNothing(t *testing.T) {
	t.Parallel()
	r := friday(t)
	owls, larks := newLeague(r)[0], r.player("admin").in("larks")
	owls.member("ann").solves()
	r.waitUntil("2027-01-09 10:00")
	larks.types("/wordbot-admin schedule 09:00 Pacific/Honolulu")
	larks.joins(owls.invites() + " as Larks")
	if larks.types("/daily", "Friday 8 January"); larks.day().League != "" {
		t.Error("the team has a puzzle whose answer is out")
	}
}

func TestATeamThatHasLeftStillHoldsBackItsLastDate(t *testing.T) {
	t.Parallel()
	r := friday(t)
	owls, larks := twoTeams(r, "11:00 UTC", "09:00 UTC")
	larks.member("ann").solves()
	ladder := question(dailySubject(larks, "ladder"))
	larks.types("/wordbot-admin league leave")
	r.waitUntil("2027-01-09 09:00")
	larks.types("/wordbot-admin league stay", "in no league")
	larks.types("/daily yesterday hunt", "held back")
	larks.member("bob").types(ladder, "held back")
	owls.member("cat").solves("10 points")
}

func TestALeaguesSeasonEndsWithItsLastTeam(t *testing.T) {
	t.Parallel()
	r := newRig(t, migratedCopy(t, ""), "2027-01-31 16:00")
	owls, larks := twoTeams(r, "09:00 UTC", "15:00 UTC")
	owls.member("ann").solves()
	r.waitUntil("2027-02-01 09:00")
	holds(t, r.posted("owls/season", 1).Reply, "champion", "!Larks")
	larks.member("bob").solves()
	larks.member("cat").solves()
	r.waitUntil("2027-02-01 15:00")
	holds(t, r.posted("owls/season", 2).Reply, "🥇 Larks | 20 points")
	holds(t, r.posted("larks/season", 1).Reply, "🥇 Larks (us) | 20 points")
}

func TestLeavingCanBeCancelled(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		admins := newLeague(r, "larks")
		owls, larks := admins[0], admins[1]
		larks.types("/wordbot-admin league stay", "not leaving")
		larks.presses(larks.types("/wordbot-admin league leave"), "Stay", "stays in the league")

		removal := owls.types("/wordbot-admin league remove larks")
		r.wait(time.Second)
		holds(t, r.posted("larks/league", 1).Reply, "founder of Friday League has removed")
		larks.types("/wordbot-admin league stay", "Only the founder")
		r.restart()
		r.wait(time.Hour)
		r.posted("larks/league", 1)
		owls.presses(removal, "Keep", "larks stays")
		r.wait(24 * time.Hour)
		holds(t, r.posted("larks/league", 2).Reply, "cancelled")

		larks.types("/wordbot-admin league leave")
		owls.types("/wordbot-admin league remove larks")
		larks.types("/wordbot-admin league stay", "Only the founder")
		owls.types("/wordbot-admin league stay larks", "larks leaves")
		r.wait(24 * time.Hour)
		larks.types("/wordbot-admin league", "in no league")
	})
}

func TestClubsOfOneGroupPlayEachOther(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin, ann := r.player("admin"), r.player("ann")
	for _, channel := range []string{"berlin", "paulo"} {
		admin.at(channel).types("/wordbot-admin club start")
	}
	berlin, paulo := admin.at("berlin"), admin.at("paulo")
	berlin.types("/wordbot-admin league create Offices as Bears")
	paulo.joins(berlin.invites()+" as Toucans", "now plays")
	admin.joins(berlin.invites()+" as Everyone", "now plays")
	ann.inClub("berlin").solves()
	ann.inClub("paulo").solves("earns this team nothing")
	admin.types("/wordbot top league", "Bears | 10 points", "Toucans | 0 points", "!berlin")

	spare := berlin.invites()
	berlin.presses(berlin.types("/wordbot-admin club end"), "End")
	paulo.types("/wordbot-admin league", "is the founder")
	r.player("admin").in("wrens").types(spare+" as Wrens", "does not work")
	r.wait(24 * time.Hour)
	paulo.types("/wordbot top league", "!Bears")
	berlin.types("/wordbot-admin club start")
	berlin.types("/wordbot-admin league", "in no league")
}

func TestAClosedDateGivesNoHelpWhileItIsInPlay(t *testing.T) {
	t.Parallel()
	r := friday(t)
	owls, larks := twoTeams(r, "09:00 UTC", "11:00 UTC")
	ann, bob := owls.member("ann"), owls.member("bob")
	ann.types("/daily ladder")
	bob.solves()
	r.waitUntil("2027-01-09 09:05")
	ann.types("/wordbot hint", "!Hint:", "being played")
	ann.types("/wordbot giveup", "left out")
	bob.types("/wordbot forget #answer:yes")
	r.wait(time.Hour)
	r.must(r.store.Prune(r.Context(), r.now()))
	larks.member("bob").solves("earns this team nothing")
}
