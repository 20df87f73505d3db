package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// personalTable is a table that can hold something about a user. The condition takes the group and the user.
type personalTable struct{ name, condition, columns string }

// personalTables lists what a user may have a copy of. It leaves out puzzles, which hold their
// answers, whatever names another player, and the mark that their links are signed with.
func personalTables() []personalTable {
	const (
		own    = `group_id = $1 AND user_id = $2`
		seated = ` IN (SELECT game_id FROM game_players WHERE ` + own + `)`
		// The spoiler guard's mark would name a club that the user has never seen.
		opened = own + ` AND (focus > 0 OR EXISTS (SELECT 1 FROM groups WHERE id = $1 AND parent_id IS NULL))`
		// A puzzle holds its answer, so it goes only to a starter who chose it and is unranked in it, as its author is.
		authored = `CASE WHEN own AND EXISTS (SELECT 1 FROM plays WHERE ` + own + ` AND round_id = solos.id AND spoiled) THEN puzzle ELSE '' END AS puzzle`
	)
	return []personalTable{
		{"players", own, "name, hidden, removed, wins, team_wins, wins_before_reset, team_wins_before_reset, streak_day, streak_length, shared"},
		{"attempts", opened, attemptColumns + ", moves"},
		{"streaks", own, "day, length"},
		{"totals", own, "period, " + totalColumns + ", day_scores"},
		{"titles", own, "season, kind, figure, word"},
		{"sole_finds", own, "day, kind, word, missed"},
		{"games", `group_id = $1 AND starter = $2 AND id` + seated, "id, starter, channel_id, kind, options, own, created_at"},
		{"game_players", own, "game_id, score, place, as_team, won_at, " + seatColumns},
		{"game_moves", own + ` AND game_id` + seated, "game_id, number, verb, CASE WHEN verb = 'guess' THEN word ELSE '' END AS word, sent_at"},
		{"solos", `group_id = $1 AND starter = $2`, "id, starter, kind, language, options, own, channel_id, active_at, closes_at, " + authored},
		{"plays", opened, "round_id, kind, focus, spoiled, finished, saved_at, moves"},
		{"reminders", own, "channel, minute, zone, set_at, due_at, sent_for, sent_at, used_at, ended"},
		{"suggestions", own, "word, suggested_at"},
		{"kept_texts", own, "body, kept_at"},
		{"link_marks", own, "user_id"},
		{"choices", own, "group_id"},
		{"role_holders", own, "role_id, given, erased"},
		{"bans", own, "user_id"},
		{"installs", `group_id = $1 AND installer = $2`, "installer, zone, installed_at"},
	}
}

// ownGroupTables lists the settings of a user's direct messages, which are a group of one. The condition takes that group.
func ownGroupTables() []personalTable {
	return []personalTable{
		{"groups", `id = $1`, "language, chosen_game, tables_from, active_at"},
		{"schedules", `group_id = $1`, "minute, zone, days_off, paused"},
		{"group_words", `group_id = $1`, "word, allowed"},
	}
}

// Record is a row of any table, by column.
type Record map[string]json.RawMessage

// PersonalRecords returns what the group keeps about a user, by table. It holds no word that they have not played or written themselves.
func (r Reader) PersonalRecords(user chat.ID) (map[string][]Record, error) {
	records := map[string][]Record{}
	read := func(tables []personalTable, args ...any) error {
		for _, t := range tables {
			rows, err := scanAll(r.session, `SELECT `+t.columns+` FROM `+t.name+` WHERE `+t.condition+` ORDER BY 1`, args, scanRecord)
			if err != nil {
				return err
			} else if len(rows) > 0 {
				records[t.name] = rows
			}
		}
		return nil
	}
	err := read(personalTables(), r.group, user)
	if r.group == chat.PersonalGroup(user) {
		err = errors.Join(err, read(ownGroupTables(), r.group))
	}
	return records, err
}

func scanRecord(rows *sql.Rows, record *Record) error {
	types, err := rows.ColumnTypes()
	values, into := make([]string, len(types)), make(columns, len(types))
	for i := range values {
		into[i] = &values[i]
	}
	if err = errors.Join(err, rows.Scan(into...)); err != nil {
		return err
	}
	*record = Record{}
	for i, column := range types {
		if (*record)[column.Name()], err = encodeColumn(column, values[i]); err != nil {
			return err
		}
	}
	return nil
}

// encodeColumn gives a value the same form on both databases, and writes a time so that a person can read it.
func encodeColumn(column *sql.ColumnType, value string) (json.RawMessage, error) {
	switch name, kind := column.Name(), column.DatabaseTypeName(); {
	case name == "moves":
		return withoutHintedWords(value)
	case strings.HasPrefix(kind, "BOOL"):
		return json.Marshal(value == "1" || value == "true")
	case !strings.Contains(kind, "INT"):
		return json.Marshal(value)
	case !strings.HasSuffix(name, "_at") && !slices.Contains([]string{"focus", "wait_until"}, name):
		return json.RawMessage(value), nil
	case value == "0":
		return json.RawMessage("null"), nil
	}
	at, err := strconv.ParseInt(value, 10, 64)
	if err != nil {
		return nil, err
	}
	return json.Marshal(time.UnixMilli(at).UTC())
}

// withoutHintedWords keeps only the words of guesses. A hint is stored with its whole word, of which the player may have seen one letter.
func withoutHintedWords(stored string) (json.RawMessage, error) {
	var moves []Move
	if err := json.Unmarshal([]byte(stored), &moves); err != nil {
		return nil, err
	}
	for i, m := range moves {
		if m.Verb != "guess" {
			moves[i].Word = ""
		}
	}
	return json.Marshal(moves)
}
