package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
)

const (
	group, channel chat.ID = "test:group", "test:channel"
	ann, bob       chat.ID = "test:ann", "test:bob"
	league         chat.ID = "league:l"
	awkward                = "it's \"$1\"; -- 가"
)

var noon = time.Date(2027, 1, 8, 12, 0, 0, 0, time.UTC)

func TestMain(m *testing.M) {
	leeway = time.Minute
	m.Run()
}

func must(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// is returns a check that a read succeeds and gives want.
func is[T any](t *testing.T, want T) func(T, error) {
	return func(got T, err error) {
		t.Helper()
		must(t, err)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(diff)
		}
	}
}

func open(t testing.TB, database string) *Store {
	t.Helper()
	s, err := Open(t.Context(), database, slog.New(slog.DiscardHandler))
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func eachStore(t *testing.T, test func(t *testing.T, s *Store)) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) { test(t, open(t, database)) })
}

var weekly = WeeklyNight{channel, "test:parent", 95, 1200, "UTC", 6, "easy", "2027-01-01", "g", 2, awkward}

// sample has a row for every table.
type sample struct {
	schedule Schedule
	day      Day
	attempt  Attempt
	game     Game
	moves    []Move
	post     Post
	reminder Reminder
	solo     Solo
	play     CasualAttempt
}

func newSample() sample {
	return sample{
		schedule: Schedule{channel, 540, "Europe/Berlin", calendar.WeekdaysOnly, "2027-01-01", "2027-01-02", noon, true, awkward},
		day: Day{
			Date: "2027-01-08", ClosesAt: noon, PostChannel: channel, PostDueAt: noon, Posted: true, Language: "es",
			Rounds: []Round{{Name: "ladder", Puzzle: json.RawMessage(`{"from":"a"}`)}, {Name: "hunt", Puzzle: json.RawMessage(`{"tiles":[["qu"]]}`)}},
		},
		attempt: Attempt{
			Date: "2027-01-08", User: ann, Kind: "ladder", Focus: 2, OpenedAt: noon, Elsewhere: true, Late: true, Moves: []Move{{User: ann, Verb: "guess", Word: "b", At: noon}},
			Finished: true, KeepsStreak: true, Points: 10, AgainstPar: true, OverPar: -1, TieBreaks: TieBreaks{2, 3}, Finds: []string{"b", "가"},
		},
		game: Game{
			ID: "g", Channel: channel, Number: 1, Kind: "race", Puzzle: json.RawMessage(`{"a":1}`), Language: "fr", Options: "hard", Own: true, Starter: ann,
			CreatedAt: noon, StartsAt: noon, EndedAt: noon, Ending: Played, Shown: Shown{true, 2, "digest", noon}, Night: Night{"g", 1, 4, "easy", false},
		},
		moves:    []Move{{User: ann, Verb: "guess", Word: "b", At: noon}, {User: bob, Verb: "undo", At: noon}},
		post:     Post{"game/g/start", "g", channel, noon, true, true, "m1"},
		solo:     Solo{"s", "hunt", json.RawMessage(`{"a":1}`), "de", "hard", true, ann, noon, "", noon, channel, "digest", noon},
		play:     CasualAttempt{"s", "hunt", ann, 3, true, true, []Move{{User: ann, Verb: "guess", Word: "b", At: noon}}},
		reminder: Reminder{group, ann, "r", channel, 1080, "UTC", noon, noon, "2027-01-08", noon, noon, awkward},
	}
}

func (x sample) save(t *testing.T, s *Store, group chat.ID) {
	t.Helper()
	must(t, s.Update(t.Context(), group, func(tx *Tx) error {
		_, err := tx.RecordEvent("event", noon)
		_, markErr := tx.AddLinkMark(ann)
		earlier := x.attempt
		earlier.Date = "2026-12-01"
		err = errors.Join(err, markErr, tx.Choose(ann), tx.SaveAttempt(earlier), tx.SaveName(ann, awkward), tx.SaveReminder(x.reminder), tx.SetPingRole("test:role"),
			tx.SaveRoleHolder(RoleHolder{Role: "test:role", User: "test:winner", Given: true}), tx.SetModeration(moderation), tx.Ban("test:troll"), tx.SaveInstall(Install{Sealed: "token", Installer: ann, InstalledAt: noon}, ""),
			tx.Amend(Amendment{"zzz", true}, noon), tx.NoteFailure(awkward, noon), tx.KeepText("key", awkward, ann, noon),
			tx.SaveWeeklyNight(weekly), tx.SaveSchedule(x.schedule), tx.SaveDay(x.day), tx.SaveAttempt(x.attempt), tx.SaveStreaks(Kept{ann, Streak{"2027-01-08", 3}}),
			tx.AddGame(x.game), tx.AddMoves("g", 0, x.moves), tx.SaveSeat("g", ann, Seat{4, noon, noon}), tx.SetShown("g", x.game.Shown),
			tx.EndGame("g", Played, noon, []Result{{User: ann, Score: 1, Won: true}}), tx.SavePost(x.post), tx.Wake(GameTask, "g", noon),
			tx.SaveSolo(x.solo), tx.SetChallengeShown("s", "digest", noon), tx.SaveCasual(x.play, noon), tx.Suggest(Suggestion{"yeet", ann}, noon),
			tx.SaveSoleFind(SoleFind{"2027-01-08", "ladder", "b", ann, 1}), tx.follow(ann, noon.Add(2*time.Hour)), tx.Crown("2026-12", []Title{{"2026-12", RarestFind, ann, 2, awkward}}))
		_, totalsErr := tx.AddToTotals("2027-01-08")
		return errors.Join(err, totalsErr)
	}))
	must(t, s.Update(t.Context(), league, func(tx *Tx) error {
		_, err := tx.AddTeam(group, awkward, "")
		return err
	}))
	must(t, s.Update(t.Context(), group, func(tx *Tx) error { return tx.Invite(string(group), league, noon) }))
}

func (x sample) check(t *testing.T, s *Store) {
	t.Helper()
	v := s.Read(t.Context(), group)
	is(t, GroupState{WordsVersion: noon.UnixMilli(), LastFailure: awkward, FailedAt: noon, PingRole: "test:role", TotalledBefore: "2027-01-08", Crowned: "2026-12", Moderation: moderation})(v.State())
	is(t, &x.reminder)(v.Reminder("r"))
	is(t, []Amendment{{"zzz", true}})(v.Amendments())
	is(t, awkward)(v.KeptText("key", noon))
	is(t, map[chat.ID]Naming{ann: {Name: awkward}})(v.Names([]chat.ID{bob, ann}))
	is(t, []RoleHolder{{Role: "test:role", User: "test:winner", Given: true}})(v.RoleHolders())
	is(t, &x.schedule)(v.Schedule())
	is(t, &weekly)(v.WeeklyNight())
	is(t, &Turnout{Played, true})(v.Turnout("g"))
	is(t, &x.day)(v.LatestDay())
	is(t, &x.day)(v.DayBefore("2027-01-09"))
	is(t, []calendar.Date{x.day.Date})(v.PostedBefore("2027-01-09", 2))
	x.checkProfiles(t, v)
	x.checkActivity(t, v)
	is(t, []Total{{ann, 10, 1, 1, [5]int{1}, TieBreaks{2, 3}}})(v.TotalsBetween("2027-01-01", "2027-01-08"))
	is(t, []Total{{ann, 20, 2, 2, [5]int{2}, TieBreaks{4, 6}}})(v.RunningTotals(AllTime, "", "2027-01-08"))
	is(t, []Wins{{ann, 1, 0}})(v.AllWins())
	is(t, Streak{"2027-01-08", 3})(v.StreakBy(ann, "2027-02-01"))
	is(t, &x.game)(v.LatestGame(channel))
	is(t, x.moves)(v.MovesFrom("g", 0))
	is(t, []Wins{{ann, 1, 0}})(v.WinsBetween(noon, noon.Add(time.Second)))
	is(t, []Solo{x.solo})(v.OpenChallenges(noon.Add(-time.Second)))
	is(t, []CasualAttempt{x.play})(v.CasualAttempts("s", "hunt"))
	is(t, []Suggestion{{"yeet", ann}})(v.Suggestions())
	is(t, []Player{{ann, awkward, false, Streak{"2027-01-08", 3}}, {User: "test:troll", Removed: true}})(v.Players())
	is(t, []chat.ID{"test:troll"})(v.Banned())
	is(t, []Title{{"2026-12", RarestFind, ann, 2, awkward}})(v.OwnTitles(ann))
	is(t, map[chat.ID][]DayScore{ann: {{ann, "2026-12-01", 10, TieBreaks{2, 3}}}})(v.DayScores("2026-12"))
	is(t, []Team{{Group: group, League: league, Name: awkward}})(v.League(league).Teams("2027-01-08"))
	is(t, league)(v.InvitedTo(string(group), noon))
	is(t, &x.post)(v.Post(x.post.Name))
	is(t, []Task{{group, GameTask, "g"}})(s.Overdue(t.Context(), "test", noon, 9))
}

// tablesHolding returns the tables in which some value holds text.
func tablesHolding(t *testing.T, s *Store, text string) (tables []string) {
	t.Helper()
	for _, table := range lastingTables() {
		rows, err := s.reader.QueryContext(t.Context(), "SELECT * FROM "+table)
		must(t, err)
		names, err := rows.Columns()
		must(t, err)
		values, row, holds := make([]sql.NullString, len(names)), make(columns, len(names)), false
		for i := range row {
			row[i] = &values[i]
		}
		for rows.Next() {
			must(t, rows.Scan(row...))
			holds = holds || strings.Contains(fmt.Sprint(values), text)
		}
		must(t, rows.Err(), rows.Close())
		if holds {
			tables = append(tables, table)
		}
	}
	return tables
}

func TestEverythingReadsBackToItsOwnGroupOnly(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		newSample().save(t, s, group)
		newSample().check(t, s)
		other := s.Read(t.Context(), "test:other")
		is[*Schedule](t, nil)(other.Schedule())
		is[*Day](t, nil)(other.Day("2027-01-08"))
		is[[]Attempt](t, nil)(other.PlayedSince(ann, "2000-01-01"))
		is(t, Activity{})(other.GameActivity(ann, "g"))
		is(t, Activity{})(other.LatestActivity(chat.Request{User: ann, Channel: channel, Thread: "m1"}))
		is(t, "")(other.KeptText("key", noon))
		is(t, Wins{})(other.OwnWins(ann))
	})
}

func TestFailedUpdateLeavesNothing(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		errStop := errors.New("stop")
		err := s.Update(t.Context(), group, func(tx *Tx) error {
			return errors.Join(tx.SaveDay(newSample().day), tx.Wake(DailyTask, "", noon), errStop)
		})
		if left := tablesHolding(t, s, string(group)); !errors.Is(err, errStop) || left != nil {
			t.Errorf("got %v, with rows in %v", err, left)
		}
	})
}

func TestReplicasMigrateOnceAndUpdateInTurn(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		secrets := make([]string, 4)
		var replicas sync.WaitGroup
		for i := range secrets {
			replicas.Go(func() {
				s, err := Open(t.Context(), database, slog.New(slog.DiscardHandler))
				if err != nil {
					t.Error(err)
					return
				}
				defer s.Close()
				secrets[i], err = s.Secret(t.Context())
				for range 10 {
					err = errors.Join(err, s.Update(t.Context(), group, func(tx *Tx) error {
						streak, err := tx.StreakBy(ann, "2027-01-08")
						return errors.Join(err, tx.SaveStreaks(Kept{ann, Streak{"2027-01-08", streak.Length + 1}}))
					}))
				}
				if err != nil {
					t.Error(err)
				}
			})
		}
		replicas.Wait()
		s := open(t, database)
		is(t, 40)(s.Read(t.Context(), group).LongestStreak(ann))
		is(t, 1)(value[int](session{ctx: t.Context(), db: s.reader}, "SELECT COUNT(*) FROM goose_db_version WHERE version_id = 1"))
		for _, secret := range secrets {
			is(t, secret)(s.Secret(t.Context()))
		}
	})
}

func TestForgetLeavesNoTraceOfAUser(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		for _, g := range []chat.ID{group, "test:other", chat.PersonalGroup(ann)} {
			newSample().save(t, s, g)
		}
		must(t, s.Forget(t.Context(), ann, noon.Add(-time.Minute)))
		is[[]string](t, nil)(append(tablesHolding(t, s, ":ann"), tablesHolding(t, s, "@ann")...), nil)
		is(t, []string{"game_moves"})(tablesHolding(t, s, string(bob)), nil)

		db := s.Read(t.Context(), group)
		for user, barred := range map[chat.ID]bool{ann: true, bob: false} {
			own, err := db.DailyActivity(user, "2027-01-08")
			is(t, barred)(own.Barred, err)
		}
		must(t, s.Prune(t.Context(), noon))
		is(t, 0)(value[int](db.session, `SELECT COUNT(*) FROM unranked`))
	})
}

func TestPrune(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		newSample().save(t, s, group)
		newSample().save(t, s, "test:left")
		is(t, lastingTables()[5:])(tablesHolding(t, s, "test:left"), nil)
		must(t, s.Update(t.Context(), "test:left", func(tx *Tx) error { return tx.MarkRemoved(noon) }))
		must(t, s.Prune(t.Context(), noon.Add(time.Hour)))
		is(t, lastingTables()[5:])(tablesHolding(t, s, "test:left"), nil)

		must(t, s.Prune(t.Context(), noon.Add(unusedLife)))
		is(t, false)(s.EraseGroup(t.Context(), Removal{group, noon}))
		is(t, true)(s.EraseGroup(t.Context(), Removal{"test:left", noon}))
		is[[]string](t, nil)(tablesHolding(t, s, "test:left"), nil)
		is(t, []string{"groups", "group_words", "schedules", "days", "attempts", "streaks", "totals", "players", "reminders", "games", "game_moves", "game_players", "tasks", "link_marks", "choices", "titles", "teams", "sole_finds", "bans", "installs", "weekly_nights", "role_holders"})(tablesHolding(t, s, string(group)), nil)
	})
}

func TestReplicasCountEachOtherAndTakeTurns(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		ctx := t.Context()
		is(t, 1)(s.Heartbeat(ctx, "a", "test", noon))
		is(t, 1)(s.Heartbeat(ctx, "b", "other", noon))
		is(t, 2)(s.Heartbeat(ctx, "b", "test", noon))
		is(t, 1)(s.Heartbeat(ctx, "b", "test", noon.Add(replicaLife)))

		is(t, true)(s.TakeTurn(ctx, "identify", noon, time.Minute))
		is(t, true)(s.TakeTurn(ctx, "other", noon, time.Minute))
		is(t, false)(s.TakeTurn(ctx, "identify", noon.Add(59*time.Second), time.Minute))
		is(t, true)(s.TakeTurn(ctx, "identify", noon.Add(61*time.Second), time.Minute))
	})
}

func TestGroupThatWaitsForItsLockHoldsUpNoOther(t *testing.T) {
	database := storetest.Postgres(t)
	frozen, s := open(t, database), open(t, database)
	is(t, "15s")(value[string](session{ctx: t.Context(), db: frozen.writer}, "SHOW idle_in_transaction_session_timeout"))
	var waiting sync.WaitGroup
	must(t, frozen.Update(t.Context(), group, func(*Tx) error {
		for range 2 * postgresWriters {
			waiting.Go(func() {
				if err := s.Update(t.Context(), group, func(*Tx) error { return nil }); err != nil {
					t.Error(err)
				}
			})
		}
		time.Sleep(200 * time.Millisecond)
		return s.Update(t.Context(), "test:other", func(tx *Tx) error { return tx.NoteFailure("", noon) })
	}))
	waiting.Wait()
}

func TestTrimmingKeepsTheSolosUsedLast(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		must(t, s.Update(t.Context(), group, func(tx *Tx) (err error) {
			for i, starter := range []chat.ID{bob, bob, ann, ann, ann} {
				solo := Solo{ID: fmt.Sprint(i), Puzzle: json.RawMessage("1"), Starter: starter, ActiveAt: noon.Add(time.Duration(i) * time.Second)}
				err = errors.Join(err, tx.SaveSolo(solo), tx.SaveCasual(CasualAttempt{Round: solo.ID, User: starter}, noon))
			}
			return errors.Join(err, tx.SaveSolo(newSample().solo), tx.TrimSolos(ann, 2, 3))
		}))
		db := session{ctx: t.Context(), db: s.reader}
		is(t, []string{"1", "3", "4", "s"})(all(db, single[string], `SELECT id FROM solos ORDER BY id`))
		is(t, []string{"1", "3", "4"})(all(db, single[string], `SELECT round_id FROM plays ORDER BY round_id`))
	})
}

var moderation = Moderation{Channels: []chat.ID{channel}, Solvers: SolversPrivate, OwnPuzzles: Admins}
