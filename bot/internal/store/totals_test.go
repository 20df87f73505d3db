package store

import (
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/riverqueue/river/rivermigrate"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
)

const firstDay, lastDay calendar.Date = "2026-11-20", "2027-01-08"

// playDays stores random attempts for each date, and calls after with each date in turn.
func playDays(t *testing.T, s *Store, group chat.ID, saveDay func(*Tx, Day) error, saveAttempt func(*Tx, Attempt) error, after func(calendar.Date)) {
	random := rand.New(rand.NewPCG(1, uint64(len(group))))
	for date := firstDay; date <= lastDay; date = date.Add(1) {
		// Update would write columns that an earlier format lacks.
		must(t, s.write(t.Context(), group, func(tx *Tx) error {
			must(t, tx.exec(`INSERT INTO groups (id, platform) VALUES ($1, 'test') ON CONFLICT DO NOTHING`, group))
			day := newSample().day
			day.Date, day.ClosesAt = date, date.Add(1).Time()
			err := saveDay(tx, day)
			for i := range 10 {
				a := Attempt{Date: date, User: chat.ID(fmt.Sprint("test:", i/2)), Kind: day.Rounds[i%2].Name, Spoiled: random.IntN(6) == 0}
				if random.IntN(3) > 0 {
					a.Moves, a.Points = newSample().moves, random.IntN(11)
					a.AgainstPar, a.OverPar = a.Points > 0 && i%2 == 0, random.IntN(7)-2
					a.TieBreaks = TieBreaks{random.IntN(3), random.IntN(300)}
				}
				err = errors.Join(err, saveAttempt(tx, a))
			}
			return err
		}))
		after(date)
	}
}

// checkTotals holds the running totals to the sums of the attempts themselves.
func checkTotals(t *testing.T, db Reader, live calendar.Date) {
	t.Helper()
	for period, from := range map[Period]calendar.Date{MonthOf(live): live.FirstOfMonth(), YearOf(live): live.FirstOfYear(), AllTime: firstDay} {
		want, err := db.TotalsBetween(from, live)
		if must(t, err); len(want) != 5 {
			t.Fatalf("%d players have totals", len(want))
		}
		is(t, want)(db.RunningTotals(period, from, live))
		if period == AllTime {
			is(t, want[1])(db.OwnTotal(want[1].User, live))
		}
	}
}

func TestRunningTotalsCountEachDayOnce(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		playDays(t, s, group, (*Tx).SaveDay, (*Tx).SaveAttempt, func(date calendar.Date) {
			// Some days pass with no totalling, and others have it twice.
			for range date.Time().Day() % 3 {
				is(t, false)(s.addToTotals(t, date), nil)
			}
			checkTotals(t, s.Read(t.Context(), group), date)
		})
		is(t, lastDay)(value[calendar.Date](session{ctx: t.Context(), db: s.reader}, `SELECT totalled_before FROM groups`))
	})
}

func (s *Store) addToTotals(t *testing.T, before calendar.Date) (more bool) {
	must(t, s.Update(t.Context(), group, func(tx *Tx) (err error) {
		more, err = tx.AddToTotals(before)
		return err
	}))
	return more
}

func TestTotalsAreRightAfterEachStep(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		const reset calendar.Date = "2026-12-15"
		// With an odd number before them, the steps end within a date and within a player's attempts.
		must(t, s.Update(t.Context(), group, func(tx *Tx) (err error) {
			for _, kind := range []string{"a", "b", "c"} {
				err = errors.Join(err, tx.SaveAttempt(Attempt{Date: firstDay, User: "test:0", Kind: kind, Points: 1}))
			}
			return errors.Join(err, tx.ResetTables(reset, reset.Time()))
		}))
		playDays(t, s, group, (*Tx).SaveDay, (*Tx).SaveAttempt, func(calendar.Date) {})
		db, steps := s.Read(t.Context(), group), 0
		for more := true; more; steps++ {
			more = s.addToTotals(t, lastDay)
			checkTotals(t, db, lastDay)
			for period, to := range map[Period]calendar.Date{SinceReset: lastDay, RestOfMonth: reset.LastOfMonth(), RestOfYear: reset.LastOfYear()} {
				want, err := db.TotalsBetween(reset, to)
				must(t, err)
				is(t, want)(db.RunningTotals(period, reset, to))
			}
		}
		is(t, 5)(steps, nil)
		checkDayScores(t, db)
	})
}

// checkDayScores holds December's day scores to the sums of its attempts.
func checkDayScores(t *testing.T, db Reader) {
	t.Helper()
	december, err := db.DayScores("2026-12")
	totals, totalsErr := db.TotalsBetween("2026-12-01", "2026-12-31")
	is(t, 5)(len(totals), errors.Join(err, totalsErr))
	for _, total := range totals {
		points := 0
		for _, day := range december[total.User] {
			points += day.Points
		}
		is(t, total.Points)(points, nil)
	}
}

// formatOne fills a database as the first release would have.
func formatOne(t *testing.T, database string) {
	s, err := connect(t.Context(), database, running)
	must(t, err)
	defer s.Close()
	_, err = s.migrators.own.UpTo(t.Context(), 1)
	_, jobsErr := s.migrators.jobs.Migrate(t.Context(), rivermigrate.DirectionUp, nil)
	must(t, err, jobsErr)
	saveDay := func(tx *Tx, d Day) error {
		return errors.Join(
			tx.exec(`INSERT INTO days VALUES ($1, $2, $3, $4, $5, '', 0, TRUE, FALSE)`,
				tx.group, d.Date, string(d.Rounds[0].Puzzle), string(d.Rounds[1].Puzzle), millis(d.ClosesAt)),
			tx.exec(`INSERT INTO game_players (group_id, game_id, user_id, won_at) VALUES ($1, $2, $3, 1), ($1, $2, $4, 0)`, tx.group, d.Date, ann, bob))
	}
	saveAttempt := func(tx *Tx, a Attempt) error {
		a.Moves = append(a.Moves, slices.Repeat([]Move{{Verb: "hint"}}, a.Hints)...)
		return errors.Join(
			tx.exec(`INSERT INTO attempts VALUES ($1, $2, $3, $4, 1, $5, FALSE, FALSE, FALSE, $6, $7, $8, $9)`,
				tx.group, a.Date, a.User, a.Kind, a.Spoiled, a.Points, a.AgainstPar, a.OverPar, jsonOf(&a.Moves)),
			tx.exec(`INSERT INTO streaks VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`, tx.group, a.User, a.Date, a.Date.Time().Day()))
	}
	playDays(t, s, group, saveDay, saveAttempt, func(calendar.Date) {})
	playDays(t, s, "test:another", saveDay, saveAttempt, func(calendar.Date) {})
	must(t, session{ctx: t.Context(), db: s.writer}.exec(`INSERT INTO games VALUES ($1, $2, '', 1, 'relay', '1', '', FALSE, '', 1, 1, 1, 'played', TRUE, 0, '', 0)`, group, lastDay))
	must(t, session{ctx: t.Context(), db: s.writer}.exec(`INSERT INTO schedules VALUES ($1, '', 0, 'UTC', TRUE, '', 0, FALSE, '')`, group))
}

func checkMigrated(t *testing.T, s *Store) {
	t.Helper()
	db := s.Read(t.Context(), group)
	checkTotals(t, db, lastDay)
	is(t, []Wins{{ann, 49, 1}})(db.AllWins())
	is(t, lastDay.Add(-1))(value[calendar.Date](db.session, `SELECT MIN(totalled_before) FROM groups`))
	is(t, 0)(value[int](db.session, `SELECT COUNT(*) FROM groups WHERE invited_at = 0`))
	is(t, calendar.WeekdaysOnly)(value[calendar.DaysOff](db.session, `SELECT days_off FROM schedules`))
	checkDayScores(t, db)
	_, saved, err := db.SoleFinds(firstDay)
	is(t, false)(saved, err)
	players, err := db.Players()
	is(t, Player{User: "test:0", Streak: Streak{lastDay, 8}})(players[0], err)
	attempts, err := db.Attempts(lastDay)
	for _, a := range attempts {
		var want TieBreaks
		if a.Points > 0 {
			want.Hints = len(a.Moves) - len(newSample().moves)
		}
		is(t, want)(a.TieBreaks, err)
	}
	day, err := db.LatestDay()
	is(t, newSample().day.Rounds)(day.Rounds, err)
}

// A table in the way stops the migration after most of its statements, as a kill would.
func TestMigrationThatIsCutShortLeavesNothingAndRunsAgain(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		formatOne(t, database)
		old, err := connect(t.Context(), database, running)
		must(t, err)
		defer old.Close()
		db := session{ctx: t.Context(), db: old.writer}
		must(t, db.exec(`CREATE TABLE totals (obstacle TEXT)`))
		if _, err := Open(t.Context(), database, slog.New(slog.DiscardHandler)); err == nil {
			t.Fatal("the migration went through")
		}
		is[int64](t, 1)(old.migrators.own.GetDBVersion(t.Context()))
		must(t, db.exec(`DROP TABLE totals`))
		checkMigrated(t, open(t, database))
	})
}
