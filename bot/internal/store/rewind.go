package store

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/internal/calendar"
)

// furthestZone is the most that any group's wall clock is ahead of UTC.
const furthestZone = 14 * time.Hour

// rewind makes the database fit a clock that has come back to now from a jump, after which it had reached wrong.
//
// The dates that have not come yet are erased, with all that was worked out from them. The record of a date's
// post stays, so that it never goes out twice. Whatever else happened at the wrong time is moved back.
func (t *Tx) rewind(jump Outage, wrong, now time.Time) error {
	number := func(at time.Time) string { return strconv.FormatInt(at.UnixMilli(), 10) }
	latest := calendar.DateOf(now.UTC().Add(furthestZone))
	values := strings.NewReplacer(
		"{now}", number(now), "{began}", number(jump.Began), "{ended}", number(jump.Ended),
		"{soon}", number(now.Add(time.Minute)), "{future}", number(now.Add(shortestReturn)),
		"{past any closing}", number(now.AddDate(0, 0, 9)), // a weekly puzzle is open the longest
		"{error}", strconv.FormatInt(wrong.Sub(now).Milliseconds(), 10),
		"{today}", string(calendar.DateOf(now.UTC())), "{latest}", string(latest),
		"{month}", string(MonthOf(latest)), "{last month}", string(MonthOf(latest.FirstOfMonth().Add(-1))),
	)
	for _, step := range [][]string{untotal(), dropFutureDays(), moveTimesBack(), resumeWork()} {
		for _, statement := range step {
			if err := t.exec(values.Replace(statement)); err != nil {
				return err
			}
		}
	}
	return nil
}

// untotal drops the totals and titles that hold an unfinished day. The next totals task makes them again from the attempts.
func untotal() []string {
	const tooEarly = `(SELECT id FROM groups WHERE crowned >= '{month}' OR totalled_before > '{latest}'
		OR EXISTS (SELECT 1 FROM days WHERE group_id = groups.id AND day < totalled_before AND closes_at > {now}))`
	return []string{
		`DELETE FROM totals WHERE group_id IN ` + tooEarly,
		`DELETE FROM sole_finds WHERE group_id IN ` + tooEarly,
		`UPDATE groups SET totalled_before = '', totalled_user = '', sole_finds_from = '' WHERE id IN ` + tooEarly,
		`DELETE FROM titles WHERE season >= '{month}'`,
		`DELETE FROM posts WHERE name LIKE 'season/%' AND SUBSTR(name, 8) >= '{month}'`,
		`UPDATE groups SET crowned = '{last month}' WHERE crowned >= '{month}'`,
		`UPDATE groups SET announce_from = '{month}' WHERE announce_from > '{month}'`,
	}
}

func dropFutureDays() []string {
	const lastKept = ` FROM streaks WHERE group_id = players.group_id AND user_id = players.user_id ORDER BY day DESC LIMIT 1)`
	return []string{
		`DELETE FROM attempts WHERE (group_id, day) IN (SELECT group_id, day FROM days WHERE day > '{latest}')`,
		`DELETE FROM plays WHERE round_id LIKE '____-__-__' AND round_id > '{latest}'`,
		`DELETE FROM plays WHERE (group_id, round_id) IN (SELECT group_id, id FROM solos WHERE week > '{latest}')`,
		`DELETE FROM solos WHERE week > '{latest}'`,
		`DELETE FROM streaks WHERE day > '{latest}'`,
		`UPDATE players SET streak_day = COALESCE((SELECT day` + lastKept + `, ''), streak_length = COALESCE((SELECT length` + lastKept + `, 0)
			WHERE streak_day > '{latest}'`,
		// Those that close too late were made as earlier days.
		`DELETE FROM days WHERE day > '{latest}' OR closes_at > {past any closing}`,
		// Tomorrow's stays open if it has been opened, which cuts today's short.
		`UPDATE days SET closes_at = {now}, excused = TRUE WHERE closes_at > {now}
			AND EXISTS (SELECT 1 FROM days later WHERE later.group_id = days.group_id AND later.day > days.day AND later.closes_at > {now})`,
		`UPDATE groups SET tables_from = '{today}' WHERE tables_from > '{latest}'`,
		`UPDATE schedules SET since = '{today}' WHERE since > '{latest}'`,
		`UPDATE schedules SET counts_from = '{latest}' WHERE counts_from > '{latest}'`,
		`UPDATE weekly_nights SET done = '' WHERE done > '{latest}'`,
		`UPDATE teams SET early_day = '' WHERE early_day > '{latest}'`,
		`UPDATE teams SET last_day = '{today}' WHERE last_day > '{latest}'`,
	}
}

func moveTimesBack() []string {
	statements := []string{
		`UPDATE games SET revision = revision + 1 WHERE ending = ''`,
		`UPDATE solos SET closes_at = closes_at - {error} WHERE closes_at > 0 AND active_at > {future}`,
	}
	for _, times := range []struct{ table, columns string }{
		{"groups", "removed_at ended_at failed_at invited_at join_tries_from active_at"},
		{"blocks", "blocked_at"},
		{"games", "created_at starts_at ended_at scored_at"},
		{"game_moves", "sent_at"},
		{"game_players", "wait_until active_at won_at"},
		{"solos", "active_at shown_at"},
		{"plays", "focus saved_at"},
		{"reminders", "set_at sent_at used_at"},
		{"suggestions", "suggested_at"},
		{"invitations", "made_at"},
		{"kept_texts", "kept_at"},
		{"events", "seen_at"},
		{"installs", "installed_at checked_at"},
	} {
		for column := range strings.FieldsSeq(times.columns) {
			statements = append(statements, fmt.Sprintf(
				`UPDATE %[1]s SET %[2]s = CASE WHEN %[2]s - {error} < {began} THEN {began} ELSE %[2]s - {error} END WHERE %[2]s > {future}`, times.table, column))
		}
	}
	return statements
}

// resumeWork has every task look at its state again, and brings back those that gave up at the wrong time.
func resumeWork() []string {
	wake := func(kind TaskKind, rows string) string {
		return `INSERT INTO tasks (group_id, kind, subject, platform, due_at) SELECT group_id, '` + string(kind) + `', own.id, platform, {now}
			FROM (SELECT group_id, id FROM ` + rows + `) AS own JOIN groups ON groups.id = group_id WHERE TRUE ON CONFLICT DO NOTHING`
	}
	return []string{
		`UPDATE schedules SET due_at = {now} WHERE due_at > {ended}`,
		`UPDATE reminders SET due_at = {now}, ended = '' WHERE due_at > {ended} AND (ended = '' OR ended LIKE '%"remind.idle"%')`,
		// A result that has gone out has shown the answer.
		`UPDATE solos SET closes_at = {now} WHERE closes_at > {now}
			AND EXISTS (SELECT 1 FROM posts WHERE posts.group_id = solos.group_id AND name = 'challenge/' || solos.id || '/result')`,
		wake(ReminderTask, `reminders WHERE ended = ''`),
		wake(ChallengeTask, `solos WHERE closes_at > {began} AND week = ''`),
		`UPDATE tasks SET due_at = {now} WHERE due_at > {now}`,
		`UPDATE tasks SET leased_until = {soon} WHERE leased_until > {soon}`,
		`DELETE FROM turns WHERE next_at > {future}`,
		`DELETE FROM replicas WHERE seen_at > {future}`,
		`DELETE FROM unranked WHERE closes_at > {past any closing}`,
		`DELETE FROM followed WHERE ends_at > {past any closing}`,
		`DELETE FROM river_leader`,
		// Nobody could play the real day meanwhile, so that time stays an outage.
		`DELETE FROM outages WHERE began_at >= {now}`,
		`UPDATE outages SET ended_at = {now} WHERE ended_at > {now}`,
		`UPDATE uptime SET seen_at = {now} WHERE seen_at > {now}`,
	}
}
