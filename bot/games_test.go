package bot

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/games"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/grid"
)

// The tests in this file are the suite that every game passes. They name no game:
// they find each on the list, and learn what to play from its own rules.

// eachGame runs a test against every game that a channel can play.
func eachGame(t *testing.T, test func(r *rig, name string)) { eachIn(t, round.Channel, test) }

func eachIn(t *testing.T, mode round.Mode, test func(r *rig, name string)) {
	for _, name := range games.Rules().Names(mode) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(friday(t), name)
		})
	}
}

func (r *rig) subject(ref round.Ref, puzzle json.RawMessage) rules.Subject {
	position, err := games.Rules().Start(ref, puzzle)
	r.must(err)
	return position.Subject()
}

// gameSubject says what the channel's last game is about.
func gameSubject(p player) rules.Subject {
	return p.rig.subject(round.GameRef(*p.game()), p.game().Puzzle)
}

func dailySubject(p player, name string) rules.Subject {
	return p.rig.subject(round.DailyRef(p.day().Date, name), p.day().Puzzle(name))
}

// answers returns words that are legal in order in the channel's game, whichever it is.
func answers(p player) []string { return gameSubject(p).Solutions[0] }

func examples(name string) []string {
	return games.Rules().Named(round.Channel, name).Examples
}

// ownPuzzle returns the command that starts a game on a puzzle of one's own.
func ownPuzzle(name string) string {
	return "/play " + name + " " + examples(name)[len(examples(name))-1]
}

// question returns a solver's command that asks about a puzzle, the other way round.
func question(s rules.Subject) string {
	if s.Tiles == nil {
		return "/ladder " + s.Ends[1] + " " + s.Ends[0]
	}
	tiles := slices.Clone(s.Tiles)
	slices.Reverse(tiles)
	board, _ := grid.NewBoard(tiles)
	return "/grid " + board.String() + " diagonal"
}

func TestEveryDailyRunsFromOpeningToRecap(t *testing.T) {
	t.Parallel()
	eachIn(t, round.Daily, func(r *rig, name string) {
		ann, bob := r.player("ann"), r.player("bob")
		r.player("admin").types(berlin)
		opened := ann.types("/daily "+name, "(private)", "Closes")
		words := dailySubject(ann, name).Solutions[0]
		holds(r, opened, "!"+strings.ToUpper(words[0]))
		ann.types("/guess zzzzzzzzz", "✗")
		ann.types("/guess "+words[0], "✓ "+strings.ToUpper(words[0]))
		before := textOf(ann.types("/daily " + name))
		r.restart()
		if after := textOf(ann.types("/daily " + name)); after != before {
			r.Errorf("before the restart:\n%s\nafter it:\n%s", before, after)
		}
		ann.types("/guess "+strings.Join(words[1:], " "), "10 points", "Streak: 1 day")
		ann.types("/wordbot share", "(public)", "!"+strings.ToUpper(words[0]))

		bob.types(question(dailySubject(ann, name)), "(private)", "not finished")
		bob.types("/daily " + name)
		bob.types("/wordbot hint", "💡")
		bob.types("/wordbot giveup", "(private)", strings.ToUpper(words[0]))
		r.wait(24 * time.Hour)
		holds(r, r.posted("daily", 1).Reply, "🥇 @ann · 10 points", "!@bob")
		ann.presses(r.posted("daily", 1).Reply, "Full recap", "2 players took part", "🥇 @ann | 10 points", "!@bob")
	})
}

func TestEveryGameRunsFromStartToResult(t *testing.T) {
	t.Parallel()
	eachGame(t, func(r *rig, name string) {
		ann, bob := r.player("ann"), r.player("bob")
		ann.types("/play "+name+" 2m", "(private)")
		bob.types("/play "+name, "(private)", "@ann started")
		r.wait(countdown)
		start := r.posted("start", 1).Reply
		words := answers(ann)
		holds(r, start, "(public)", "Ends 2027-01-08 12:02", "!"+strings.ToUpper(words[0]))

		refused := ann.types("/guess zzzzzzzzz", "(private)", "✗", " left.")
		ann.types("/guess "+words[0], "(private)", "✓ "+strings.ToUpper(words[0]))
		before := textOf(ann.types("/play"))
		r.restart()
		if after := textOf(ann.types("/play")); after != before || after == textOf(refused) {
			r.Errorf("before the restart:\n%s\nafter it:\n%s", before, after)
		}

		r.skip(time.Hour)
		r.restart()
		r.wait(0)
		r.wait(time.Hour)
		result := r.posted("result", 1).Reply
		bob.presses(start, "Play", "is over")
		bob.presses(result, "Rematch", "starting")
		r.wait(countdown)
		holds(r, r.posted("start", 2).Reply, "Ends 2027-01-08 14:02")
	})
}

func TestEveryGameCanBeStopped(t *testing.T) {
	t.Parallel()
	eachGame(t, func(r *rig, name string) {
		ann, bob := r.player("ann"), r.player("bob")
		for i, stopper := range []player{ann, r.player("admin")} {
			ann.types("/play " + name)
			r.wait(countdown)
			ann.types("/guess " + answers(ann)[0])
			bob.types("/play stop", "Only @ann", "WORDBOT_ADMINS")
			stopper.types("/play stop", "stopped")
			// One word leads a hunt, so there the cause is that ann played alone.
			result, why := r.posted("result", i+1).Reply, "no win counts"
			if strings.Contains(textOf(result), "🥇") {
				why = "A win counts once two have played"
			}
			holds(r, result, why)
		}
		ann.types("/play stop", "No game")
		ann.types("/guess cord", "is over")
		bob.types("/guess cord", "not playing")
		r.wait(61 * time.Second)
		ann.types("/guess cord", "not playing")
	})
}

func TestEveryGameEndsWhenIdle(t *testing.T) {
	t.Parallel()
	eachGame(t, func(r *rig, name string) {
		r.player("ann").types("/play " + name + " 30m")
		r.wait(9 * time.Minute)
		r.posted("result", 0)
		r.wait(2 * time.Minute)
		holds(r, r.posted("result", 1).Reply, "Nobody moved")
	})
}

func TestEveryGameTakesItsExamplesAndRefusesNonsense(t *testing.T) {
	t.Parallel()
	eachGame(t, func(r *rig, name string) {
		ann := r.player("ann")
		for _, line := range r.Complete(chat.Completion{Command: "play", Text: name}) {
			ann.types("/play "+line, "starting")
			ann.types("/play stop")
		}
		for options, want := range map[string]string{"10s": "30 seconds to 30 minutes", "31m": "30 minutes", "sideways": "sideways"} {
			ann.types("/play "+name+" "+options, "(private)", want)
		}
		ann.types("/play stop", "No game")
	})
}

func TestEveryGameLeavesAChannelFreeWhenPostsFail(t *testing.T) {
	t.Parallel()
	eachGame(t, func(r *rig, name string) {
		ann := r.player("ann")
		uninvited := ann
		uninvited.cannotPost = &chat.ChannelError{Code: "slack.not_invited"}
		uninvited.types("/play "+name, "No game was started. Wordbot isn't in this channel.")

		r.platform.faults = []fault{{err: uninvited.cannotPost}}
		ann.types("/play "+name, "starting")
		r.platform.faults = []fault{{errUnclear, true}, {errUnclear, true}}
		ann.types("/play "+name+" 30s", "starting")
		r.wait(2 * time.Second)
		r.posted("start", 1)
		r.skip(time.Minute)
		ann.types("/play "+name, "starting")
		r.wait(2 * time.Second)
		r.posted("start", 2)
		r.posted("result", 1)
	})
}

func TestEveryGameIsGuardedFromTheSolvers(t *testing.T) {
	t.Parallel()
	eachGame(t, func(r *rig, name string) {
		ann := r.player("ann")
		ann.types(ownPuzzle(name), "starting")
		question := question(gameSubject(ann))
		elsewhere := r.player("bob")
		elsewhere.channel = platform.ID("another")
		elsewhere.types(question, "(private)", "give away")
		r.player("bob").types(question, "(private)", "give away")
		r.player("bob").in("another-group").types(question, "(public)")
		ann.types("/play stop")
		r.player("bob").types(question, "(public)")
	})
}

func TestEveryGameCountsWinsOnlyWithTwoPlayers(t *testing.T) {
	t.Parallel()
	eachGame(t, func(r *rig, name string) {
		ann, bob := r.player("ann"), r.player("bob")
		for played, want := range []string{"0 wins", "1 win"} {
			ann.types("/play " + name + " 10m")
			r.wait(countdown)
			words := answers(ann)
			if played == 1 {
				bob.types("/guess "+words[0], "✓")
			}
			for _, word := range words[:min(len(words), 8)] {
				r.wait(30 * time.Second)
				ann.types("/guess " + word)
			}
			r.wait(11 * time.Minute)
			r.posted("result", played+1)
			ann.types("/wordbot stats", want)
		}
		bob.types("/wordbot top", "Channel games\n🥇 @ann | 1 win")
	})
}

func TestEveryResultFitsWithAHundredPlayers(t *testing.T) {
	t.Parallel()
	eachGame(t, func(r *rig, name string) {
		ann := r.player("ann")
		for i, options := range examples(name) {
			ann.types("/play " + name + " " + options)
			r.wait(countdown)
			words := answers(ann)
			for i := range 100 {
				p := r.player(fmt.Sprintf("a-player-with-a-very-long-name-%03d", i))
				p.send(p.request("/guess " + strings.Join(words[:min(len(words), 8)], " ")))
			}
			r.wait(time.Hour)
			if text := textOf(r.posted("result", i+1).Reply); len(text) > 1800 {
				r.Errorf("the result has %d bytes:\n%s", len(text), text)
			}
		}
	})
}

func TestEveryGameWaitsForItsStartMessage(t *testing.T) {
	t.Parallel()
	eachGame(t, func(r *rig, name string) {
		ann := r.player("ann")
		r.platform.faults = []fault{{err: errUnclear}}
		ann.types("/play " + name + " 30s")
		r.wait(time.Minute)
		r.wait(countdown)
		r.posted("start", 1)
		ann.types("/guess "+answers(ann)[0], "✓")
		r.posted("result", 0)
	})
}

func TestEveryGameSeesWhatAnotherReplicaStored(t *testing.T) {
	t.Parallel()
	eachGame(t, func(r *rig, name string) {
		other := newRig(r.TB, r.options.Database, "2027-01-08 12:00")
		other.skip(countdown)
		other.events.Store(1000)
		here, there := r.player("ann"), other.player("ann")
		same := func() {
			r.Helper()
			if a, b := textOf(here.types("/play")), textOf(there.send(there.request("/play"))); a != b {
				r.Fatalf("one replica shows:\n%s\nand the other:\n%s", a, b)
			}
		}
		here.types("/play " + name)
		r.wait(countdown)
		for i, mover := range []player{here, there} {
			holds(r, mover.send(mover.request("/guess "+answers(here)[i])), "✓")
			same()
		}
		there.send(there.request("/wordbot forget #answer:yes"))
		same()
	})
}

func TestEveryGameDropsAMoveThatWasNotStored(t *testing.T) {
	t.Parallel()
	eachGame(t, func(r *rig, name string) {
		ann := r.player("ann")
		ann.types("/play " + name)
		r.wait(countdown)
		db, err := sql.Open("sqlite", r.options.Database)
		r.must(err)
		defer db.Close()
		_, err = db.Exec(`CREATE TRIGGER fault BEFORE INSERT ON game_moves BEGIN SELECT RAISE(FAIL, 'the disk is full'); END`)
		r.must(err)
		guess := "/guess " + answers(ann)[0]
		holds(r, ann.send(ann.request(guess)), "Sorry")
		_, err = db.Exec(`DROP TRIGGER fault`)
		r.must(err)
		ann.types(guess, "✓")
	})
}

func TestEveryGameCountsNoWinAgainstSomebodyWhoDidNotPlay(t *testing.T) {
	t.Parallel()
	eachGame(t, func(r *rig, name string) {
		ann, bob := r.player("ann"), r.player("bob")
		ann.types("/play " + name + " 10m")
		r.wait(countdown)
		words := answers(ann)
		for _, line := range []string{"/guess zzzzzzzzz", "/wordbot hint", "/wordbot giveup"} {
			bob.types(line)
		}
		for _, word := range words[:min(len(words), 8)] {
			r.wait(30 * time.Second)
			ann.types("/guess " + word)
		}
		r.wait(11 * time.Minute)
		holds(r, r.posted("result", 1).Reply, "A win counts once two have played")
		ann.types("/wordbot stats", "0 wins")
	})
}

func TestEveryGameThatHasEndedYieldsToADailyOpenedSince(t *testing.T) {
	t.Parallel()
	eachGame(t, func(r *rig, name string) {
		ann, bob := r.player("ann"), r.player("bob")
		bob.types("/daily ladder")
		ann.types("/play " + name + " 30s")
		r.wait(countdown)
		bob.types("/guess #game:" + ann.game().ID + " zzzzzzzzz")
		r.skip(31 * time.Second)
		// The first time, the game's end has yet to be stored.
		for range 2 {
			ann.send(ann.request("/daily ladder"))
			for _, line := range []string{"/guess zzzz", "/wordbot hint", "/wordbot undo"} {
				holds(r, ann.send(ann.request(line)), "Daily ladder")
				holds(r, bob.send(bob.request(line)), "is over")
			}
			r.wait(settle)
		}
	})
}
