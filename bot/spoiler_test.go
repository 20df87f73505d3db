package bot

import (
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/internal/games"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// hidden returns checks that none of a puzzle's answers is shown.
func hidden(s rules.Subject) (checks []string) {
	for _, word := range slices.Concat(s.Solutions...) {
		if !slices.Contains(s.Ends, word) {
			checks = append(checks, "!"+strings.ToUpper(word))
		}
	}
	return checks
}

func TestNoGameGivesAwayAnotherOnTheSamePuzzle(t *testing.T) {
	t.Parallel()
	eachGame(t, func(r *rig, name string) {
		ann, bob := r.player("ann"), r.player("bob").inChannel("another")
		ann.types(ownPuzzle(name), "starting")
		secret, results := hidden(gameSubject(ann)), 0
		for _, second := range games.Rules().Names(round.Channel) {
			if examples(second)[len(examples(second))-1] != examples(name)[len(examples(name))-1] {
				continue
			}
			if started := textOf(bob.types(ownPuzzle(second))); strings.Contains(started, "too close") {
				continue
			}
			r.wait(countdown)
			bob.types("/wordbot hint", append(secret, "!💡")...)
			bob.types("/wordbot giveup", secret...)
			bob.types("/play stop", secret...)
			results++
			holds(r, r.posted("result", results).Reply, append(secret, "left out")...)
		}
		ann.types("/play stop")
		holds(r, r.posted("result", results+1).Reply, strings.ToUpper(answers(ann)[0]), "!left out")
	})
}

func TestOpenAndSecretGamesShareNoPuzzle(t *testing.T) {
	t.Parallel()
	for first, second := range map[string]string{
		"/play race cold warm": "/play relay cold warm", "/play relay warm cold": "/play race bold warm",
		"/play relay cold warm": "/play relay cold warm", ownHunt + " secret": "/play hunt cdaw/some/tlin/hear/xxxx",
	} {
		r := friday(t)
		r.player("ann").types(first, "starting")
		r.player("bob").inChannel("another").types(second, "too close to a")
		r.player("bob").in("another-group").types(second, "starting")
	}
}

// A daily that has closed no longer keeps a game from being started on it.
func TestClosedDailyGivesAwayNoGame(t *testing.T) {
	t.Parallel()
	r := friday(t)
	admin, ann := r.player("admin"), r.player("ann").inChannel("another")
	admin.types("/wordbot-admin schedule 12:05 UTC")
	ann.types("/daily ladder")
	ann.types("/wordbot hint")
	day := ann.day()
	secret := hidden(dailySubject(ann, "ladder"))
	r.skip(6 * time.Minute)
	admin.types("/play race "+day.Ladder.From+" "+day.Ladder.To, "starting")
	holds(t, r.posted("daily", 1).Reply, secret...)
	ann.presses(r.posted("daily", 1).Reply, "Full recap", append(secret, "left out")...)
	ann.types("/wordbot hint", "no hint just now")
	ann.types("/wordbot giveup", append(secret, "left out")...)
	admin.types("/play stop")
	ann.types("/daily "+round.DailyRef(day.Date, "ladder").Tag().String(), "par ladder")
	ann.presses(r.posted("daily", 1).Reply, "Full recap", "par ladder")
}

func TestGuardSeesTheLiveBoardInsideAnother(t *testing.T) {
	t.Parallel()
	ann := friday(t).player("ann")
	ann.types("/daily")
	var rows []string
	for _, row := range ann.day().Hunt.Tiles {
		rows = append(rows, strings.ReplaceAll(strings.Join(row, ""), "qu", "q"))
	}
	for _, board := range []string{
		strings.Join(rows, "/") + "/xxxx", "x" + strings.Join(rows, "x/x") + "x", strings.Join(rows[1:], "/"),
	} {
		ann.types("/grid "+board+" boggle", "(private)", "not finished")
	}
	ann.types("/play hunt "+strings.Join(rows, "/")+"/xxxx", "would spoil it")
}

func TestGameOnAPartOfTheDailysAnswerIsRefused(t *testing.T) {
	t.Parallel()
	ann := friday(t).player("ann")
	ann.types("/daily")
	par := ann.day().Ladder.Par
	ann.types("/play race "+par[2]+" "+par[3], "would spoil it")
}

func TestGuardDoesNotWaitForAGuessInHand(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann, bob := r.player("ann"), r.player("bob")
	ann.types("/play race cold warm")
	r.wait(countdown)
	var guessing sync.WaitGroup
	r.must(r.store.Update(t.Context(), platform.ID("slow"), func(*store.Tx) error {
		guessing.Go(func() { ann.send(ann.request("/guess cord")) })
		for range 50 {
			holds(t, bob.send(bob.request("/ladder cold warm")), "give away a race")
		}
		return nil
	}))
	guessing.Wait()
}

func TestLadderThatRunsAlongALiveAnswerIsGuarded(t *testing.T) {
	t.Parallel()
	ann := friday(t).player("ann")
	ann.types("/daily")
	par := ann.day().Ladder.Par
	ann.types("/ladder "+par[1]+" "+par[len(par)-2], "(private)", "not finished")
	ann.types("/play race cold warm")
	ann.types("/ladder gold harm", "give away a race")
	ann.types("/ladder gold bolt", "(public)")
}
