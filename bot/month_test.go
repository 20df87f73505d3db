package bot

import (
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
)

// playedMonth returns a database in which a group has played both dailies on each day of
// January 2027, and on twenty before. The last day is still open.
func playedMonth(b *testing.B, players int) string {
	r := newRig(b, storetest.SQLite(b), "2027-01-31 12:00")
	admin := r.player("admin")
	admin.types("/wordbot-admin schedule 09:00 UTC")
	admin.solves()
	admin.types("/daily hunt")
	day := admin.day()
	for _, word := range day.Hunt.Everyday[:10] {
		admin.types("/guess "+word, "✓")
	}
	models, err := r.store.Read(b.Context(), admin.group).Attempts(day.Date)
	r.must(err)
	random, last := rand.New(rand.NewPCG(1, 2)), day.Date
	for date := calendar.Date("2026-12-12"); date <= last; date = date.Add(1) {
		day.Date, day.ClosesAt, day.Posted = date, date.Add(1).Time().Add(9*time.Hour), true
		r.must(r.store.Update(b.Context(), admin.group, func(tx *store.Tx) error {
			err := tx.SaveDay(*day.Day)
			for p := range players {
				user := platform.ID(fmt.Sprint("player-", p))
				for _, a := range models {
					a.Date, a.User, a.Points = date, user, 1+random.IntN(10)
					if random.IntN(100) == 0 {
						a.Finds = append(slices.Clip(a.Finds), day.Hunt.Everyday[random.IntN(len(day.Hunt.Everyday))])
					}
					err = errors.Join(err, tx.SaveAttempt(a))
				}
			}
			return err
		}))
	}
	keepEveryStreak(r)
	r.must(standings.Settle(b.Context(), r.store, admin.group, r.now()))
	r.wait(2 * time.Hour)
	return r.options.Database
}

// keepEveryStreak gives each player a streak over all the days that they played.
func keepEveryStreak(r *rig) {
	db, err := sql.Open("sqlite", r.options.Database)
	r.must(err)
	_, err = db.ExecContext(r.Context(), `
		INSERT OR IGNORE INTO streaks SELECT group_id, user_id, day, RANK() OVER (PARTITION BY user_id ORDER BY day) FROM attempts WHERE kind = 'hunt';
		INSERT OR IGNORE INTO players (group_id, user_id, streak_day, streak_length) SELECT group_id, user_id, MAX(day), MAX(length) FROM streaks WHERE user_id <> '' GROUP BY 1, 2`)
	r.must(errors.Join(err, db.Close()))
}

// longestWrite makes small updates in a group while work runs, and returns the time that the slowest took.
func (r *rig) longestWrite(work func()) time.Duration {
	done, longest := make(chan struct{}), make(chan time.Duration)
	go func() {
		var slowest time.Duration
		for {
			began := time.Now()
			if err := r.store.Update(r.Context(), r.player("ann").group, func(tx *store.Tx) error { return tx.NoteFailure("", began) }); err != nil {
				r.Error(err)
			}
			slowest = max(slowest, time.Since(began))
			select {
			case <-time.After(10 * time.Millisecond):
			case <-done:
				longest <- slowest
				return
			}
		}
	}()
	work()
	close(done)
	return <-longest
}

// BenchmarkFirstPostOfAMonth times the season's post and the morning's, for 5,000 players who played all month.
// It also reports the longest that a move would have waited to be written, then or when the last day is totalled.
func BenchmarkFirstPostOfAMonth(b *testing.B) {
	played := playedMonth(b, 5000)
	var longest time.Duration
	for b.Loop() {
		b.StopTimer()
		file := storetest.SQLite(b)
		if err := store.Backup(b.Context(), played, file); err != nil {
			b.Fatal(err)
		}
		r := newRig(b, file, "2027-02-01 08:59")
		r.wait(0)
		longest = max(longest, r.longestWrite(func() {
			b.StartTimer()
			r.wait(time.Minute)
			b.StopTimer()
			r.wait(2 * time.Hour)
		}))
		holds(b, r.posted("season/2027-01", 1).Reply, "@player-", "Most improved", "Rarest find")
		holds(b, r.posted("daily/2027-02-01", 1).Reply, "🥇 @player-")
		b.StartTimer()
	}
	b.ReportMetric(float64(longest.Milliseconds()), "ms-longest-write")
}
