package bot

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// withHistory returns an admin whose group has played for some days up to the rig's own.
func withHistory(b *testing.B, days int) player {
	const players = 50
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
			day.Date, day.Posted, attempt.Date = date, true, date
			err = errors.Join(err, tx.SaveDay(day), tx.SaveStreak(store.WholeGroup, store.Streak{Date: date, Length: i + 1}))
			for p := range players {
				attempt.User = platform.ID(fmt.Sprint("player-", p))
				err = errors.Join(err, tx.SaveAttempt(attempt), tx.SaveStreak(attempt.User, store.Streak{Date: date, Length: i + 1}))
			}
		}
		return err
	}))
	r.skip(24 * time.Hour)
	admin.send(admin.request("/daily"))
	return admin
}

// BenchmarkHistory reports how much longer the week's ranking and the morning's
// post take for a group with ten times the history.
func BenchmarkHistory(b *testing.B) {
	young, old := withHistory(b, 100), withHistory(b, 1000)
	for name, work := range map[string]func(player){
		"top": func(p player) { p.send(p.request("/wordbot top week")) },
		// The platform turns the post away, so each run builds it again.
		"recap": func(p player) {
			p.rig.platform.faults = []fault{{err: &chat.BusyError{}}}
			if _, err := p.rig.daily.Work(b.Context(), store.Task{Group: p.group}); err == nil {
				b.Fatal("no post was owed")
			}
		},
	} {
		b.Run(name, func(b *testing.B) {
			var took [2]time.Duration
			for b.Loop() {
				for i, p := range []player{young, old} {
					began := time.Now()
					work(p)
					took[i] += time.Since(began)
				}
			}
			b.ReportMetric(float64(took[1])/float64(took[0]), "times-as-long")
		})
	}
}
