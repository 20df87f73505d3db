package bot

import (
	"fmt"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
	"github.com/wordbot/wordbot/solver/grid"
)

const (
	ownHunt   = "/play hunt hear/tlin/some/cdaw"
	countdown = rules.Countdown
	// settle is enough for a game that is out of time to be ended.
	settle = 2 * time.Second
)

func TestFiftyPlayersGuessAtOnce(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00")
		r.player("ann").types(ownHunt)
		r.wait(countdown)
		words := answers(r.player("ann"))[:4]

		replies := make([]string, 50)
		var players sync.WaitGroup
		for i := range replies {
			p := r.player(fmt.Sprint("player-", i))
			players.Go(func() {
				for j := range words {
					replies[i] += textOf(p.send(p.request("/guess " + words[(i+j)%len(words)])))
				}
			})
		}
		players.Go(func() { r.Flush(t.Context(), platform) })
		players.Wait()

		all, wantPoints := strings.Join(replies, "\n"), 0
		for _, word := range words {
			word = strings.ToUpper(word)
			if scored, late := strings.Count(all, "✓ "+word+" "), strings.Count(all, "already found "+word+"."); scored != 1 || late != 49 {
				t.Errorf("%s scored %d times and was too late %d times", word, scored, late)
			}
			wantPoints += grid.Points(word)
		}
		r.wait(time.Hour)
		points := 0
		for line := range strings.Lines(textOf(r.posted("result", 1).Reply)) {
			if _, score, ranked := strings.Cut(line, " | "); ranked {
				n, _ := strconv.Atoi(strings.Fields(score)[0])
				points += n
			}
		}
		if points != wantPoints {
			t.Errorf("the result has %d points, want %d", points, wantPoints)
		}
	})
}

func TestGuessIsTimedByWhenItWasSent(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	ann.types(ownHunt + " 30s")
	early := ann.request("/guess heat")
	r.wait(countdown)
	holds(t, ann.send(early), "before the start")
	r.wait(29 * time.Second)
	inTime := ann.request("/guess heal")
	r.wait(2 * time.Second)
	holds(t, ann.send(inTime), "✓ HEAL")
	ann.types("/guess hear", "is over")
	r.wait(settle)
	holds(t, r.posted("result", 1).Reply, "Best word: HEAL")
}

func TestScoreboardIsEditedAtMostEveryThreeSeconds(t *testing.T) {
	t.Parallel()
	r := friday(t)
	ann := r.player("ann")
	ann.types(ownHunt)
	r.wait(countdown)
	for _, word := range answers(ann)[:14] {
		ann.types("/guess "+word, "✓")
		r.wait(500 * time.Millisecond)
	}
	r.wait(time.Minute)
	board := r.posted("scores", 1)
	holds(t, board.Reply, "from 14 words")
	if board.edits != 3 {
		t.Errorf("14 moves in 7 seconds made %d edits, want 3", board.edits)
	}
	r.posted("game", 2)
}

func TestDeletedCountdownIsReplacedByThePuzzle(t *testing.T) {
	t.Parallel()
	r := friday(t)
	r.player("ann").types(ownHunt)
	r.platform.messages = nil
	r.wait(countdown)
	holds(t, r.posted("game", 1).Reply, "[H E A R]")
}

func TestThreadMessages(t *testing.T) {
	t.Parallel()
	r := friday(t)
	say := func(text string) chat.Reaction {
		p := r.player("bob")
		request := p.request("")
		request.Source, request.Text, request.Channel = chat.Said, text, platform.ID("thread")
		request.Thread = r.platform.posts("start")[len(r.platform.posts("start"))-1].id
		reply := p.send(request)
		if reply.Blocks != nil {
			t.Errorf("%q got a reply in words", text)
		}
		return reply.Reaction
	}
	r.player("ann").types(ownHunt)
	r.wait(countdown)
	for _, c := range []struct {
		text string
		want chat.Reaction
	}{
		{"HEAL", chat.Accepted}, {"heal", chat.Repeated}, {"htsc", chat.Refused}, {"some line", chat.Accepted},
		{"nice", chat.NoReaction}, {"I hear you", chat.NoReaction}, {"<@123> :)", chat.NoReaction}, {"", chat.NoReaction},
		{"hear", chat.Accepted},
	} {
		if got := say(c.text); got != c.want {
			t.Errorf("%q got reaction %d, want %d", c.text, got, c.want)
		}
	}
	r.player("ann").types("/play stop")
	r.player("ann").types(ownHunt + " secret")
	r.wait(countdown)
	if got := say("heal"); got != chat.NoReaction {
		t.Errorf("a secret hunt took a word from its thread")
	}
}

func TestStoppedCountdownIsTakenDown(t *testing.T) {
	t.Parallel()
	r := friday(t)
	r.player("ann").types(ownHunt)
	r.player("ann").types("/play stop")
	holds(t, r.posted("start", 1).Reply, "now over", "!Get ready")
}
