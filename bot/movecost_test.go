package bot

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/games"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
)

// The most SQL statements that a move may run.
const (
	maxMoveStatements, maxLeagueStatements = 8, 10
	// A hint asks the spoiler guard first, which takes a challenge or a relay over the limit.
	extraForHint = 1
	// The one move that keeps the player's streak, and the one that ends the round, have more to store.
	extraForStreak, extraForEnd = 2, 5
)

// aWay sends one move, such as "/guess cord", to the round that a position shows.
type aWay func(p player, position chat.Reply, line string) chat.Reply

func tagged(position chat.Reply, line string) string {
	if word, isGuess := strings.CutPrefix(line, "/guess "); isGuess {
		return "/guess " + position.Play.Round + " " + word
	}
	return line + " " + position.Play.Round
}

var waysToMove = map[string]aWay{
	"typed": func(p player, _ chat.Reply, line string) chat.Reply { return p.send(p.request(line)) },
	"pressed": func(p player, position chat.Reply, line string) chat.Reply {
		r := p.request(tagged(position, line))
		r.Source = chat.Pressed
		return p.send(r)
	},
	"page": func(p player, position chat.Reply, line string) chat.Reply {
		return p.rig.HandlePage(p.rig.Context(), p.request(tagged(position, line)))
	},
}

// aRound starts a game in one mode, and returns the command that opens it and the words that solve it.
type aRound struct {
	mode  round.Mode
	limit int
	start func(p player, name string) (open string, words []string)
}

func startDaily(p player, name string) (string, []string) {
	p.types("/daily")
	return "/daily " + name, dailySubject(p, name).Solutions[0]
}

func startWeekly(p player, name string) (string, []string) {
	return "/daily " + name, p.opensWeek(name).Solutions[0]
}

func startOwn(mode string) func(p player, name string) (string, []string) {
	return func(p player, name string) (string, []string) {
		p.types("/play solo " + name)
		last, err := p.rig.store.Read(p.rig.Context(), p.group).LatestActivity(p.request(""))
		p.rig.must(err)
		tag := round.SoloRef(*last.Solo).Tag().String()
		p.types("/play " + mode + " " + tag)
		return "/play " + tag, lastRound(p).Solutions[0]
	}
}

var roundsToMoveIn = map[string]aRound{
	"daily": {round.Daily, maxMoveStatements, startDaily},
	"league": {round.Daily, maxLeagueStatements, func(p player, name string) (string, []string) {
		p.types("/wordbot-admin league create Friday League")
		return startDaily(p, name)
	}},
	"daily after a change of language": {round.Daily, maxMoveStatements, func(p player, name string) (string, []string) {
		p.types("/wordbot-admin set language en")
		return startDaily(p, name)
	}},
	"earlier": {round.Earlier, maxMoveStatements, func(p player, name string) (string, []string) {
		_, words := startDaily(p, name)
		p.rig.wait(24 * time.Hour)
		p.types("/daily")
		return "/daily yesterday " + name, words
	}},
	"weekly": {round.Weekly, maxMoveStatements, startWeekly},
	"weekly in a league": {round.Weekly, maxLeagueStatements, func(p player, name string) (string, []string) {
		p.types("/wordbot-admin league create Friday League")
		return startWeekly(p, name)
	}},
	"solo":      {round.Solo, maxMoveStatements, startOwn("")},
	"challenge": {round.Challenge, maxMoveStatements, startOwn("challenge")},
	"channel": {round.Channel, maxMoveStatements, func(p player, name string) (string, []string) {
		p.types("/play " + name)
		p.rig.wait(10 * time.Second)
		return "/play " + round.GameRef(*p.game()).Tag().String(), answers(p)
	}},
}

func TestEveryMoveRunsFewStatements(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		// The date is past, so that a task which is due at once by the rig's clock is so by the store's too.
		r := newRig(t, database, "2021-01-08 12:00", func(o *Options) { o.PublicURL = "https://words.example" })
		r.serveNoTasks()
		// The rounds share a clock, which chooses their puzzles, so their order is fixed.
		for _, mode := range slices.Sorted(maps.Keys(roundsToMoveIn)) {
			kind := roundsToMoveIn[mode]
			for _, name := range games.Rules().Names(kind.mode) {
				for _, way := range slices.Sorted(maps.Keys(waysToMove)) {
					countMoves(r, mode+" "+name+" "+way, kind, name, waysToMove[way])
				}
			}
		}
	})
}

// countMoves plays a round to its end in a group of its own, whose players the guard follows nowhere else.
func countMoves(r *rig, title string, kind aRound, name string, send aWay) {
	ann, bob := r.player("ann of "+title).in(title), r.player("bob of "+title).in(title)
	ann.name, ann.admin, bob.name = "Ann", true, "Bob"
	open, words := kind.start(ann, name)
	players := map[round.Mode][]player{round.Channel: {ann, bob}, round.Challenge: {bob}}[kind.mode]
	if players == nil {
		players = []player{ann}
	}
	var positions []chat.Reply
	for _, p := range players {
		positions = append(positions, p.types(open))
	}
	lines := []string{"/guess zzzz", "/wordbot hint"}
	for _, word := range words {
		lines = append(lines, "/guess "+word)
	}
	for i, line := range lines[:min(len(lines), 30)] {
		turn := i % len(players)
		var reply chat.Reply
		texts := r.statements(func() { reply = send(players[turn], positions[turn], line) })
		if reply.Play == nil || len(texts) == 0 {
			r.Fatalf("%s: %s ran %d statements and got:\n%s", title, line, len(texts), textOf(reply))
		}
		limit, ended := kind.limit, reply.Play.Guess == ""
		switch {
		case slices.ContainsFunc(texts, func(text string) bool { return strings.HasPrefix(text, "INSERT INTO streaks") }):
			limit += extraForStreak
		case ended:
			limit += extraForEnd
		case line == "/wordbot hint" && kind.mode&(round.Challenge|round.Channel) != 0:
			limit += extraForHint
		}
		if len(texts) > limit {
			r.Errorf("%s: %s ran %d statements, want at most %d:\n%.70s", title, line, len(texts), limit, texts)
		}
		if ended {
			return
		}
		r.wait(4 * time.Second)
	}
}

// serveNoTasks makes the process one that runs tasks, as a connected bot is, but leaves the work to [rig.wait].
func (r *rig) serveNoTasks() {
	ctx, stop := context.WithCancel(r.Context())
	serving := make(chan struct{})
	var done sync.WaitGroup
	started := sync.OnceFunc(func() { close(serving) })
	r.must(r.store.Update(ctx, platform.ID("idle"), func(tx *store.Tx) error { return tx.Wake(store.TotalsTask, "", r.now()) }))
	done.Go(func() { _ = r.store.RunDueTasks(ctx, platform, 1, func(context.Context, store.Task) { started() }) })
	r.Cleanup(func() { stop(); done.Wait() })
	<-serving
}
