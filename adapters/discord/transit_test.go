package discord

import (
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot/chat"
)

func TestExpiredMovesAreNotPlayed(t *testing.T) {
	// skips sends one move that has expired and one that has not, and expects that many first responses to be refused.
	skips := func(ahead time.Duration, replayed bool, refused int) func(*testing.T) {
		return func(t *testing.T) {
			r := newRig(t, fakediscord.Options{ClockAhead: ahead}, Options{})
			r.bot.reply = func(q chat.Request, _ chat.Rights) chat.Reply { return chat.Private(words(q.Text)) }
			r.start()
			r.until("the connection", func() bool { return len(noticed[chat.Connection](r.bot)) == 1 })
			if replayed {
				r.Mute()
			}
			r.LateCommand(alice, "/guess expired", 5*testLimit)
			awaited := r.Command(alice, "/guess awaited")
			if replayed {
				r.Drop()
			}
			r.answer(awaited)
			r.until("the skip", func() bool { return strings.Contains(r.log.text(), "skipped an interaction") })
			if heard := r.bot.heard(); len(heard) != 1 || heard[0].Text != "awaited" || r.Stats().Expired > refused {
				t.Errorf("the bot heard %+v, after %d refused responses", heard, r.Stats().Expired)
			}
		}
	}
	together(t, map[string]func(*testing.T){
		"in a replay":                    skips(0, true, 0),
		"in a replay, by a slow clock":   skips(time.Hour, true, 1),
		"after a stall":                  skips(0, false, 1),
		"but a fast clock loses no move": fastClockLosesNoMove,
	})
}

func fastClockLosesNoMove(t *testing.T) {
	r := newRig(t, fakediscord.Options{ClockAhead: -time.Hour}, Options{})
	r.bot.reply = always(chat.Private(words("done")))
	r.start()
	for _, deferred := range []bool{true, false} {
		if got := r.answer(r.Command(alice, "/guess word")); got.Text != "done" || got.Deferred != deferred {
			t.Errorf("got %+v, want deferred to be %v", got, deferred)
		}
	}
}

func TestBacklogIsNotTakenForAFastClock(t *testing.T) {
	var way transit
	start := time.Unix(1800000000, 0)
	way.delay(start, start)
	for _, c := range []struct{ after, want time.Duration }{
		{time.Second, 2 * time.Second}, {maxBacklog / 2, 2 * time.Second}, {2 * maxBacklog, 2 * time.Second}, {3 * maxBacklog, 0},
	} {
		sent := start.Add(c.after)
		if got := way.delay(sent, sent.Add(2*time.Second)); got != c.want {
			t.Errorf("after %v: the delay is %v, want %v", c.after, got, c.want)
		}
		way.cameInTime(sent, sent.Add(2*time.Second))
	}
}
