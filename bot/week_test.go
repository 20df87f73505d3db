package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/games"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// The suite that every weekly game passes.

// opensWeek opens a week's puzzle, and returns what it is about.
func (p player) opensWeek(text string, want ...string) rules.Subject {
	p.rig.Helper()
	p.types("/daily "+text, want...)
	return lastRound(p)
}

// without returns wants for [holds] by which none of a puzzle's words is shown.
func without(s rules.Subject) (absent []string) {
	for _, word := range s.Solutions[0] {
		absent = append(absent, "!"+strings.ToUpper(word))
	}
	return absent
}

func eachWeekly(t *testing.T, start string, test func(r *rig, name string)) {
	t.Parallel()
	for _, name := range games.Rules().Names(round.Weekly) {
		storetest.Each(t, func(t *testing.T, database string) { test(newRig(t, database, start), name) })
	}
}

func TestEveryWeeklyGameRunsFromMondayToMonday(t *testing.T) {
	eachWeekly(t, "2027-01-04 06:00", func(r *rig, name string) {
		ann, bob, cat := r.player("ann"), r.player("bob"), r.player("cat")
		r.player("admin").types(berlin)
		r.waitUntil("2027-01-04 08:00")
		monday := r.posted("daily/2027-01-04", 1).Reply
		ann.presses(monday, "Weekly", "(private)", "Monday 4 January", "no points")
		week := lastRound(ann)
		words := week.Solutions[0]
		holds(r, monday, append(without(week), week.Title)...)
		ann.types("/guess "+words[0], "✓", "left")

		r.waitUntil("2027-01-07 08:00")
		r.restart()
		thursday := r.posted("daily/2027-01-07", 1).Reply
		holds(r, thursday, "!"+week.Title)
		bob.presses(thursday, "Weekly", week.Title)
		bob.types(guessAll(words[1:]))
		done := ann.types(guessAll(words[1:]), "Solved", "!points", "!Streak")
		ann.presses(done, "Share", append(without(week), "(public)", "@ann", fmt.Sprint(len(words), " of ", len(words)))...)
		bob.types("/wordbot share", "(public)", "⬜", fmt.Sprint(len(words)-1, " of ", len(words)))
		ann.presses(done, "Ranking", append(without(week), "(private)", "🥇 @ann", "🥈 @bob")...)
		cat.types("/wordbot top "+name, "(public)", "🥇 @ann")
		cat.types("/wordbot top "+name+" last week", "Nobody")
		ann.types("/wordbot stats", "played no daily")
		ann.types("/wordbot top all", "Nobody has daily points")
		cat.types("/daily " + name)

		r.waitUntil("2027-01-11 08:00")
		next := r.posted("daily/2027-01-11", 1).Reply
		holds(r, next, append(without(week), "“"+week.Title+"” was solved by @ann.")...)
		// A closed week can be played on, and counts for nothing.
		bob.presses(thursday, "Weekly", "unranked", strings.ToUpper(words[1]))
		bob.presses(bob.types("/guess "+words[0], "Solved"), "Share", "unranked")
		cat.presses(next, "Full recap", "🥇 @ann", "🥈 @bob", "!@cat", strings.ToUpper(words[0]))
		if cat.opensWeek(name, "11 January").Title == week.Title {
			r.Error("the next week has the same puzzle")
		}
		cat.types("/daily "+name+" last week", week.Title)
		r.waitUntil("2027-01-12 08:00")
		holds(r, r.posted("daily/2027-01-12", 1).Reply, "!Last week")
	})
}

func TestEveryWeeklyGameOpensWithTheWeeksFirstPuzzles(t *testing.T) {
	eachWeekly(t, "2027-01-08 07:00", func(r *rig, name string) {
		ann, admin := r.player("ann"), r.player("admin")
		admin.types(berlin + " wed,fri")
		r.waitUntil("2027-01-08 08:00")
		week := ann.opensWeek(name, "4 January")
		admin.types("/wordbot-admin schedule 15:00 Europe/Berlin wed,fri")
		r.waitUntil("2027-01-13 13:59")
		ann.types("/daily "+name, "4 January", "!unranked")
		ann.types("/daily "+name+" 2027-01-11", "still to come")
		ann.types(guessAll(week.Solutions[0]), "Solved")
		r.waitUntil("2027-01-13 14:00")
		holds(r, r.posted("daily/2027-01-13", 1).Reply, "This week's", "solved by @ann")
		ann.types("/daily "+name, "11 January")
	})
}

func TestEveryWeeklyGameKeepsAndBreaksNoStreak(t *testing.T) {
	t.Parallel()
	eachIn(t, round.Weekly, func(r *rig, name string) {
		ann, bob := r.player("ann"), r.player("bob")
		for day := range 3 {
			ann.solves(fmt.Sprint("Streak: ", day+1))
			if day == 1 {
				bob.types(guessAll(bob.opensWeek(name).Solutions[0]), "Solved")
			} else {
				bob.solves("Streak: 1")
			}
			r.wait(24 * time.Hour)
		}
	})
}

func TestEveryWeeklyGameTakesTheGuessesThatFitItBesideADaily(t *testing.T) {
	t.Parallel()
	eachIn(t, round.Weekly, func(r *rig, name string) {
		ann := r.player("ann")
		words := ann.opensWeek(name).Solutions[0]
		ann.types("/daily ladder")
		ann.types("/guess "+slices.MaxFunc(words, func(a, b string) int { return len(a) - len(b) }), "Weekly", "✓")
		ann.types("/guess "+ann.day().Ladder.Par[1], "Daily ladder", "✓")
	})
}

func TestEveryWeeklyGameCanBeTurnedOff(t *testing.T) {
	t.Parallel()
	eachIn(t, round.Weekly, func(r *rig, name string) {
		ann, admin := r.player("ann"), r.player("admin")
		admin.types(berlin)
		week := ann.opensWeek(name)
		ann.types("/guess " + week.Solutions[0][0])
		ann.types("/wordbot-admin set "+name+" off", "admin")
		settings := admin.presses(admin.types("/wordbot-admin settings", "is on"), name+" off", "is off")
		ann.presses(ann.types("/daily "+name, "turned the weekly"), "solo", "Solo "+name)
		ann.types("/daily", "!Weekly")
		ann.types("/daily yesterday", "!Weekly")
		admin.at("french").types("/wordbot-admin club start fr")
		ann.at("french").types("/daily "+name, "désactivé")
		r.waitUntil("2027-01-11 08:00")
		holds(r, r.posted("daily/2027-01-11", 1).Reply, "!eek")
		admin.types("/wordbot-admin set "+name+" maybe", "on", "off", "!is on")
		admin.presses(settings, name+" on", "is on")
		ann.presses(ann.types("/daily 2027-01-08"), "Weekly", week.Title, strings.ToUpper(week.Solutions[0][0]))
	})
}

func TestEveryWeeklyGameFollowsTheLanguageUntilItIsPlayed(t *testing.T) {
	t.Parallel()
	eachIn(t, round.Weekly, func(r *rig, name string) {
		ann, admin := r.player("ann"), r.player("admin")
		english := ann.opensWeek(name)
		admin.types("/wordbot-admin set language de")
		german := ann.opensWeek("thema", "!"+english.Title)
		ann.types("/guess "+german.Solutions[0][0], "✓")
		admin.types("/wordbot-admin set language fr")
		ann.types("/daily "+name, german.Title)
		ann.types(guessAll(german.Solutions[0][1:]), "🎉")
	})
}

func TestEveryWeeklyGameIsPlayedToTheEndInAClubOfEachLanguage(t *testing.T) {
	t.Parallel()
	eachIn(t, round.Weekly, func(r *rig, name string) {
		titles := map[string]bool{r.player("ann").opensWeek(name).Title: true}
		for _, l := range lexicon.Languages()[1:] {
			r.player("admin").at(l.Code()).types("/wordbot-admin club start " + l.Code())
			ann := r.player("ann").at(l.Code())
			ann.types("/daily " + name)
			week := lastRound(ann.inClub(l.Code()))
			for _, word := range week.Solutions[0] {
				ann.types("/guess "+l.Lexicon().Spelling(word), "✓", "!✗")
			}
			ann.types("/daily "+name, "🎉")
			titles[week.Title] = true
		}
		if len(titles) != len(lexicon.Languages()) {
			r.Error(titles)
		}
	})
}

func TestEveryWeeklyGameIsGuarded(t *testing.T) {
	eachWeekly(t, "2027-01-08 12:00", func(r *rig, name string) {
		ann, bob, cat := r.player("ann"), r.player("bob"), r.player("cat")
		r.player("admin").types(berlin)
		week := ann.opensWeek(name)
		ann.types(guessAll(week.Solutions[0]))
		ann.types(question(week), "(private)", "touches this week's")
		bob.presses(bob.types(question(week), "give away this week's"), "anyway", "(private)")
		bob.types("/daily "+name, "unranked")
		bob.types(guessAll(week.Solutions[0]), "Solved")
		cat.types("/daily " + name)
		cat.in("elsewhere").types(question(week), "unranked")
		cat.types("/wordbot giveup", strings.ToUpper(week.Solutions[0][0]))
		cat.types("/wordbot forget #answer:yes")
		cat.types("/daily "+name, "unranked")
		cat.types(guessAll(week.Solutions[0]), "Solved")

		corner := rules.Subject{Tiles: view.Each(week.Tiles[:3], func(row []string) []string { return row[:3] })}
		r.player("dan").types(question(corner), "give away this week's")
		part := rules.Subject{Tiles: slices.Clone(week.Tiles[:6])}
		for _, game := range []string{"solo hunt", "hunt secret"} {
			ann.types("/play "+game+" "+strings.Fields(question(part))[1], "!starting", "!Solo")
		}
		for range 30 {
			r.wait(time.Second)
			ann.types("/play solo "+name, "!"+week.Title)
		}
		r.waitUntil("2027-01-11 08:00")
		holds(r, r.posted("daily/2027-01-11", 1).Reply, "solved by @ann.")
		ann.types(question(week), "(public)")
	})
}

func TestEveryWeeklyGameIsSharedByALeagueAndHeldBackForItsLastTeam(t *testing.T) {
	eachWeekly(t, "2027-01-06 09:00", func(r *rig, name string) {
		owls, larks := twoTeams(r, "06:00 UTC", "18:00 UTC")
		r.waitUntil("2027-01-08 19:00")
		week := owls.member("ann").opensWeek(name)
		words := week.Solutions[0]
		if theirs := larks.member("ann").opensWeek(name); question(theirs) != question(week) {
			r.Fatalf("the teams have %v and %v", week, theirs)
		}
		// Solving it again is fair, and giving up first is not.
		for _, team := range []player{owls, larks} {
			team.member("ann").types(guessAll(words), "Solved", "!unranked", "!withheld")
			team.member("bob").types("/daily " + name)
			team.member("cat").types("/daily " + name)
		}
		owls.member("bob").types("/wordbot giveup", strings.ToUpper(words[0]))
		larks.member("bob").types(guessAll(words), "unranked")
		owls.member("cat").types("/wordbot giveup")
		owls.member("cat").types("/wordbot forget #answer:yes")
		larks.member("cat").types("/daily "+name, "unranked")
		larks.member("cat").types(guessAll(words), "unranked")

		r.waitUntil("2027-01-11 06:00")
		dan, post := owls.member("dan"), r.platform.posts("daily/2027-01-11")[0].Reply
		holds(r, post, "solved by @ann.")
		dan.presses(post, "Full recap", without(week)...)
		dan.types(question(week), without(week)...)
		dan.types("/daily " + name + " last week")
		dan.types("/wordbot giveup", without(week)...)
		r.waitUntil("2027-01-11 18:00")
		holds(r, r.posted("daily/2027-01-11", 2).Reply, "solved by @ann.")
		dan.presses(post, "Full recap", strings.ToUpper(words[0]))
	})
}

func TestEveryWeeklyGameRepeatsNothingInAYearAndIsNoChallenge(t *testing.T) {
	t.Parallel()
	eachIn(t, round.Weekly, func(r *rig, name string) {
		ann, seen := r.player("ann"), map[string]bool{}
		for week := range 53 {
			if week == 20 {
				r.player("admin").types("/wordbot-admin league create Friday League")
			}
			title := ann.opensWeek(name).Title
			if seen[title] {
				r.Fatalf("%s comes back in week %d", title, week)
			}
			seen[title] = true
			ann.types("/play", "!Challenge 1")
			r.skip(7 * 24 * time.Hour)
			r.must(r.store.Prune(r.Context(), r.now()))
		}
		r.posted("challenge", 0)
		ann.types("/daily "+name+" 2020-01-01", "a year")
		ann.sends(chat.Pressed, "/daily "+name+" 2027-06-01", "31 May", "unranked")
	})
}

func TestNoClosedWeekElsewhereGivesAwayALiveOne(t *testing.T) {
	t.Parallel()
	eachIn(t, round.Weekly, func(r *rig, name string) {
		live := r.player("ann").opensWeek(name)
		for tried := range 500 {
			elsewhere := r.player("ann").in(fmt.Sprint("group-", tried/50))
			if closed := elsewhere.opensWeek(name + " " + r.now().AddDate(0, 0, -7-7*(tried%50)).Format(time.DateOnly)); closed.Title == live.Title {
				elsewhere.types("/wordbot hint", "no hint just now")
				elsewhere.types("/wordbot giveup", without(closed)...)
				return
			}
		}
		r.Error("no closed week has the live one's title")
	})
}

func TestAWeekIsHeldBackForATeamThatHasMovedItsHourOrKeptItsLanguage(t *testing.T) {
	eachWeekly(t, "2027-01-04 05:00", func(r *rig, name string) {
		owls, larks := twoTeams(r, "06:00 UTC", "06:00 UTC")
		wrens := r.player("admin").in("wrens")
		wrens.joins(owls.invites()+" as Wrens", "now plays")
		r.waitUntil("2027-01-06 07:00")
		week := owls.member("ann").opensWeek(name)
		owls.member("ann").types("/guess " + week.Solutions[0][0])
		larks.member("bob").types("/guess " + larks.member("bob").opensWeek(name).Solutions[0][0])
		larks.types("/wordbot-admin schedule 21:00 UTC")
		owls.types("/wordbot-admin set language de")
		wrens.member("cat").types("/daily "+name, "!"+week.Title)
		owls.types("/wordbot-admin set language en")
		r.waitUntil("2027-01-11 07:00")
		dan := owls.member("dan")
		dan.types("/daily "+name+" last week", week.Title)
		dan.types("/wordbot giveup", without(week)...)
		r.waitUntil("2027-01-11 21:00")
		dan.types("/daily "+name+" last week", strings.ToUpper(week.Solutions[0][1]))
	})
}

func TestAWeekThatWasOpenedBeforeTheScheduleLastsUntilItsHour(t *testing.T) {
	eachWeekly(t, "2027-01-04 01:00", func(r *rig, name string) {
		ann := r.player("ann")
		week := ann.opensWeek(name, "4 January")
		r.player("admin").types("/wordbot-admin schedule 09:00 UTC")
		r.waitUntil("2027-01-11 08:00")
		ann.types(guessAll(week.Solutions[0]), "Solved", "!unranked")
		r.waitUntil("2027-01-11 09:00")
		holds(r, r.posted("daily/2027-01-11", 1).Reply, "solved by @ann")
	})
}

func TestAWeeksRankingLeavesOutTheRemovedAndEndsWithItsAttempts(t *testing.T) {
	t.Parallel()
	eachIn(t, round.Weekly, func(r *rig, name string) {
		ann, bob := r.player("ann"), r.player("bob")
		words := ann.opensWeek(name).Solutions[0]
		ann.types("/guess " + words[0])
		r.player("admin").types("/wordbot-admin remove <@ann>", "!never")
		bob.types("/wordbot top "+name, "Nobody")
		ann.types("/guess " + words[1])
		bob.types("/wordbot top "+name, "🥇 @ann")
		r.wait(30 * 24 * time.Hour)
		bob.types("/wordbot top "+name+" 2027-01-08", "no longer kept")
	})
}
