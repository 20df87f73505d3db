package bot

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// withHistory returns an admin whose group has played for some days up to the rig's own.
func withHistory(b *testing.B, days int) player {
	const players = 300
	r := friday(b)
	admin := r.player("admin")
	admin.types("/wordbot-admin schedule 09:00 UTC")
	admin.solves()
	day := *admin.day().Day
	r.must(r.store.Update(b.Context(), admin.group, func(tx *store.Tx) error {
		attempts, err := tx.Attempts(day.Date)
		attempt, last := attempts[0], day.Date
		for i := range days {
			date := last.Add(i + 1 - days)
			day.Date, day.ClosesAt, day.Posted, attempt.Date = date, date.Add(1).Time().Add(9*time.Hour), true, date
			err = errors.Join(err, tx.SaveDay(day), tx.SaveStreaks(store.Kept{User: store.WholeGroup, Streak: store.Streak{Date: date, Length: i + 1}}))
			for p := range players {
				attempt.User = platform.ID(fmt.Sprint("player-", p))
				err = errors.Join(err, tx.SaveAttempt(attempt), tx.SaveStreaks(store.Kept{User: attempt.User, Streak: store.Streak{Date: date, Length: i + 1}}))
			}
		}
		return err
	}))
	r.skip(24 * time.Hour)
	admin.send(admin.request("/daily"))
	r.must(standings.Settle(b.Context(), r.store, admin.group, r.now()))
	return admin
}

// BenchmarkHistory fails if the tables, a player's stats or the morning's post take
// over twice as long for a group with ten times the history, or if a year's table costs much more than a month's.
func BenchmarkHistory(b *testing.B) {
	young, old := withHistory(b, 100), withHistory(b, 1000)
	for _, command := range []string{"top yesterday", "top week", "top last week", "top month", "top last month", "top year", "top last year", "top all", "top streak", "stats"} {
		b.Run(command, func(b *testing.B) {
			ask := func(admin player) func() {
				p := admin.rig.player("player-1")
				return func() { holds(b, p.send(p.request("/wordbot "+command)), "!Nobody", "!Sorry") }
			}
			compare(b, 2, ask(young), ask(old))
		})
	}
	b.Run("a year against a month", func(b *testing.B) {
		p := old.rig.player("player-1")
		top := func(period string) func() {
			return func() { holds(b, p.send(p.request("/wordbot top "+period)), "🥇") }
		}
		compare(b, 1.5, top("last month"), top("last year"))
	})
	b.Run("recap", func(b *testing.B) {
		post := func(p player) func() {
			return func() {
				// The platform turns the post away, so each run builds it again.
				p.rig.platform.faults = []fault{{err: &chat.BusyError{}}}
				if _, err := p.rig.timer.Work[store.DailyTask](b.Context(), store.Task{Group: p.group}); err == nil {
					b.Fatal("no post was owed")
				}
			}
		}
		compare(b, 2, post(young), post(old))
	})
}
