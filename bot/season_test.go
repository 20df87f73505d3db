package bot

import (
	"testing"
	"time"
)

func TestASeasonCountsTheBestDaysAndIsCrownedOnce(t *testing.T) {
	longSimulation(t)
	r := newRig(t, migratedCopy(t, ""), "2027-01-30 12:00")
	admin, ann, bob, cat, dan := r.player("admin"), r.player("ann"), r.player("bob"), r.player("cat"), r.player("dan")
	admin.types("/wordbot-admin schedule 09:00 UTC")
	hinted := func(p player) {
		p.types("/daily ladder")
		p.types("/wordbot hint")
		p.solves()
	}
	hinted(cat)
	r.wait(24 * time.Hour)
	for day := 1; day <= 28; day++ {
		r.wait(24 * time.Hour)
		if hinted(bob); day <= 20 {
			ann.solves()
		}
		if day%7 == 0 {
			cat.solves()
		}
		if day == 10 {
			bob.types("/daily hunt")
			bob.types("/guess " + bob.day().Hunt.Everyday[len(bob.day().Hunt.Everyday)-1])
			dan.types("/daily hunt")
			dan.types("/guess " + dan.day().Hunt.Everyday[0])
		}
	}
	holds(t, r.posted("season", 1).Reply, "January 2027", "@cat is the champion")
	ann.types("/wordbot top month", "🥇 @ann | 200 points in 20 days · best 20 days: 200", "🥈 @bob | 224 points in 28 days · best 20 days: 160")

	r.skip(9 * 24 * time.Hour)
	r.platform.faults = []fault{{errUnclear, true}}
	for range 4 {
		r.restart()
		r.wait(12 * time.Hour)
	}
	holds(t, r.posted("season", 2).Reply, "February 2027", "@ann is the champion, with 200 points",
		"Most improved: @cat, up 32 points", "Longest streak: @bob, with 28 days", "which only @dan found")
	ann.types("/wordbot stats", "champion of February 2027")
	cat.types("/wordbot stats", "most improved in February 2027 and champion of January 2027")
	bob.types("/wordbot top champions", "🏆 @ann | February 2027, 200 points\n🏆 @cat | January 2027")
	ann.types("/wordbot forget #answer:yes")
	bob.types("/wordbot top champions", "!@ann")
}

func TestAGroupWithNoPostsStillHasChampions(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	ann.solves()
	r.waitUntil("2027-04-01 12:00")
	ann.types("/daily")
	r.wait(time.Hour)
	ann.types("/wordbot top champions", "@ann | January 2027")
	r.posted("", 0)
}

func TestARelaysWinIsCountedApart(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann, bob := r.player("ann"), r.player("bob")
	ann.types("/play relay")
	ann.types("/guess " + answers(ann)[0])
	bob.types(guessAll(answers(ann)[1:2]))
	for _, word := range answers(ann)[2:] {
		r.wait(30 * time.Second)
		ann.types("/guess " + word)
	}
	bob.types("/play race")
	playRound(r, bob, ann)
	for _, period := range []string{"week", "all"} {
		ann.types("/wordbot top "+period, "🥇 @bob | 1 win, and 1 as a relay team\n🥈 @ann | 1 win as a relay team")
	}
}
