package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
)

func TestGroupsHaveTheirOwnPuzzlesAndResults(t *testing.T) {
	t.Parallel()
	r := friday(t)
	here, there := r.player("ann"), r.player("ann").in("elsewhere")
	here.solves("10 points")
	there.types("/wordbot top", "Nobody")
	there.types("/daily hunt")
	if fmt.Sprint(here.day().Hunt.Tiles) == fmt.Sprint(there.day().Hunt.Tiles) || slices.Equal(here.day().Ladder.Par, there.day().Ladder.Par) {
		t.Error("two groups got the same puzzle")
	}
}

func TestRedeliveredMoveCountsOnce(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		ann := r.player("ann")
		ann.types("/daily ladder")
		hint := ann.request("/wordbot hint")
		ann.send(hint)
		r.restart()
		holds(t, ann.send(hint), "1 hint used")

		ann.types("/play relay cold warm")
		ann.types("/guess cord card")
		undo := ann.request("/wordbot undo")
		ann.send(undo)
		holds(t, ann.send(undo), "COLD>CORD WARM")
	})
}

func TestGraceKeepsTheStreakAndIsUnranked(t *testing.T) {
	t.Parallel()
	r := newRig(t, migratedCopy(t, ""), "2027-01-08 23:50")
	ann, bob, cat := r.player("ann"), r.player("bob"), r.player("cat")
	overview := ann.types("/daily")
	bob.types("/daily ladder")
	answer := strings.Join(ann.day().Ladder.Par, " ")

	r.waitUntil("2027-01-09 00:14")
	cat.presses(overview, "Play the ladder", "Friday 8 January has closed")
	ann.solves("Saturday", "Streak: 1 day")
	ann.presses(overview, "Play the ladder", "Friday")
	ann.types("/guess #daily:2027-01-08/ladder "+answer, "Perfect", ": 0 points", "unranked")
	ann.types("/wordbot stats", "Streak: 2 days", "10 points in 2 days", "Ladders: 1 on par.")
	ann.types("/wordbot share #daily:2027-01-08/ladder", "after closing time")
	r.wait(time.Minute)
	bob.types("/guess "+answer, "has closed")
}

func TestUnscheduledStreakBreaksOnAMissedDate(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	ann.solves()
	r.wait(24 * time.Hour)
	ann.types("/daily hunt")
	words := ann.day().Hunt.Everyday
	quarter := (len(words) + 3) / 4
	ann.types("/guess "+strings.Join(words[1:quarter], " "), "!Streak")
	ann.types("/guess "+words[0], "Streak: 2 days")
	r.wait(24 * time.Hour)
	ann.types("/wordbot stats", "Streak: 2 days")
	r.wait(24 * time.Hour)
	r.player("admin").types(berlin)
	ann.types("/wordbot stats", "Streak: 0 days. Longest: 2 days")
}

func TestSpoilerGuard(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann, bob := r.player("ann"), r.player("bob")
	ann.solves()
	day := ann.day()
	from, to := day.Ladder.From, day.Ladder.To
	var mirrored []string
	for _, row := range day.Hunt.Tiles {
		row = slices.Clone(row)
		slices.Reverse(row)
		mirrored = append(mirrored, strings.ReplaceAll(strings.Join(row, ""), "qu", "q"))
	}
	board := "/grid zz" + strings.Join(mirrored, "/")[2:] + " boggle"
	ladder := "/ladder " + to + " " + from

	ann.types(ladder, "(private)", strings.ToUpper(from), "Only you can see this")
	ann.types(board, "(private)", "not finished")
	ann.types("/play race "+from+" "+to, "would spoil it")
	bob.types("/ladder "+day.Ladder.Par[1]+" "+day.Ladder.Par[2]+" via "+to, "not finished")
	bob.in("elsewhere").types(ladder, "(public)")
	asked := bob.types(ladder, "(private)", "not finished", "!steps")
	bob.presses(asked, "Show me anyway", "(private)", "steps")
	bob.types(board, "(private)", "!not finished")
	bob.solves(": 0 points", "unranked")
	bob.types("/wordbot share", "unranked")
	bob.types("/wordbot top", "@ann", "!@bob")

	r.wait(24 * time.Hour)
	bob.types(ladder, "(public)")
}

func TestNothingPublicSpoilsTheLivePuzzles(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin := r.player("admin")
	admin.types("/wordbot-admin post")
	day := admin.day()
	admin.solves()
	admin.types("/daily hunt")
	admin.types("/guess " + strings.Join(day.Hunt.Everyday, " "))
	for _, public := range []chat.Reply{r.posted("daily", 1).Reply, admin.types("/wordbot share", "(public)"), admin.types("/wordbot top", "20 points")} {
		for _, word := range slices.Concat(day.Ladder.Par[1:day.Ladder.ParSteps()], day.Hunt.Everyday) {
			if !strings.Contains(day.Ladder.From+" "+day.Ladder.To, word) {
				holds(t, public, "!"+strings.ToUpper(word))
			}
		}
	}
}

func TestDeniedWordStaysOutOfLaterPuzzlesAndRecaps(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin := r.player("admin")
	admin.types(berlin)
	admin.solves()
	made, err := r.store.Read(t.Context(), admin.group).Day("2027-01-09")
	r.must(err)
	ahead := r.decode(made)
	denied := []string{ahead.Ladder.From, ahead.Hunt.Everyday[0], admin.day().Ladder.Par[1], admin.day().Hunt.Everyday[0]}
	for _, word := range denied {
		admin.types("/wordbot-admin deny "+word, "no longer")
	}
	r.player("ann").solves("10 points")
	r.wait(24 * time.Hour)
	for _, word := range denied {
		holds(t, r.posted("daily", 1).Reply, "!"+strings.ToUpper(word))
		admin.presses(r.posted("daily", 1).Reply, "Full recap", "!"+strings.ToUpper(word))
		if slices.Contains(admin.day().Hunt.Everyday, word) {
			t.Errorf("the hunt holds %s", word)
		}
	}
}

func TestAllowAndDenyChangeOneGroupsDictionary(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin := r.player("admin")
	admin.types("/wordbot-admin allow Cxg", "now counts")
	admin.types("/wordbot-admin deny hot")
	admin.types("/wordbot-admin deny hot.", "denied here already")
	admin.types("/wordbot-admin allow cxg", "a word here already")
	admin.types("/wordbot-admin allow cold", "a word here already")
	admin.types("/wordbot-admin status", "Allowed: CXG", "Denied: HOT")
	admin.types("/ladder hit cog", "!HOT")
	admin.types("/ladder cxx xxg", "CXX>CXG>XXG")
	admin.in("elsewhere").types("/ladder hit cog", "HIT>HOT")
	admin.types("/wordbot-admin allow hot")
	admin.types("/ladder hit cog", "HIT>HOT")
	admin.types("/wordbot-admin allow two words", "one word")
}

func TestRecapFitsWithFiveHundredPlayers(t *testing.T) {
	t.Parallel()
	r := friday(t)
	r.player("admin").types(berlin)
	r.player("admin").types("/daily")
	guess := "/guess #daily:2027-01-08/ladder " + strings.Join(r.player("admin").day().Ladder.Par, " ")
	for i := range 500 {
		p := r.player(fmt.Sprint("a-player-with-a-long-name-", i))
		p.send(p.request(guess))
	}
	r.wait(24 * time.Hour)
	post := r.posted("daily", 1).Reply
	holds(t, post, "🥇 500 players")
	recap := r.player("admin").presses(post, "Full recap", "500 players", "500 of 500 finished", "and 492 more", "!🥈")
	if size := max(len(textOf(post)), len(textOf(recap))); size > 2000 {
		t.Errorf("the post or its recap has %d bytes of text", size)
	}
}

func TestForgetErasesAPlayerEverywhere(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		ann, bob := r.player("ann"), r.player("bob")
		places := []player{ann, ann.in("elsewhere"), ann.in("@ann")}
		for _, p := range append(places, bob) {
			p.solves()
		}
		ann.types("/play relay cold warm")
		ann.types("/guess cord")

		asked := ann.types("/wordbot forget", "(private)")
		ann.presses(asked, "Keep it", "Nothing was erased")
		ann.types("/wordbot stats", "10 points")
		ann.presses(asked, "Erase", "Done")
		for _, p := range places {
			p.types("/wordbot stats", "no daily")
		}
		bob.types("/wordbot top", "@bob", "!@ann")
		bob.types("/guess card")
		r.wait(time.Minute)
		bob.types("/guess ward")
		r.wait(time.Minute)
		bob.types("/guess warm")
		holds(t, r.posted("result", 1).Reply, "someone (CORD)", "!@ann")
	})
}

func TestEveryDailyShowsOnlyThePointsEarnedBeforeItClosed(t *testing.T) {
	t.Parallel()
	eachIn(t, round.Daily, func(r *rig, name string) {
		ann := r.player("ann")
		ann.types("/daily " + name)
		words := dailySubject(ann, name).Solutions[0]
		r.waitUntil("2027-01-09 00:01")
		ann.types("/guess "+strings.Join(words, " "), " 0 points", "!10 points")
	})
}

func TestForgettingGivesNoSecondRankedTry(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		ann := r.player("ann")
		places := []player{ann, ann.in("@ann")}
		for _, p := range places {
			p.types("/daily ladder")
			p.types("/wordbot giveup", "par ladder")
		}
		ann.in("only-looked").types("/daily")
		for range 2 {
			ann.types("/wordbot forget #answer:yes")
			for _, p := range places {
				p.solves("unranked", "!10 points")
				p.types("/daily hunt", "unranked")
				p.types("/wordbot top", "Nobody")
			}
		}
		ann.in("only-looked").solves("10 points")
		r.wait(24 * time.Hour)
		ann.solves("10 points")
		if kept, err := r.store.Read(t.Context(), ann.group).DailyActivity(ann.user, "2027-01-08"); kept.Barred || err != nil {
			t.Errorf("the note outlived its day: %v", err)
		}
	})
}
