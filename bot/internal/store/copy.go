package store

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"strings"
)

// lastingTables lists what a copy carries over, parents first. River's jobs and
// the tables that replicas coordinate through are rebuilt as the bot runs.
func lastingTables() []string {
	return []string{
		"settings", "unranked", "groups", "group_words", "events", "kept_texts", "schedules", "days", "attempts",
		"streaks", "totals", "players", "reminders", "games", "game_moves", "game_players", "posts", "tasks",
		"suggestions", "solos", "plays", "link_marks", "titles", "teams", "invitations", "sole_finds", "bans",
	}
}

// Copy copies a SQLite database into a PostgreSQL one that has no groups yet,
// whole or not at all.
func Copy(ctx context.Context, file, address string) (err error) {
	if isPostgres(file) || !isPostgres(address) {
		return errors.New("a copy goes from a SQLite file to a postgres:// URL")
	}
	if err := touch(file, os.O_RDONLY); err != nil {
		return fmt.Errorf("the database file: %w", err)
	}
	quiet := slog.New(slog.DiscardHandler)
	from, err := Open(ctx, file, quiet)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, from.Close()) }()
	to, err := Open(ctx, address, quiet)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, to.Close()) }()

	snapshot, err := from.reader.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = snapshot.Rollback() }() // it only read
	return to.write(ctx, upkeep, func(t *Tx) error { return copyTables(session{ctx: ctx, db: snapshot}, t.session) })
}

func copyTables(from, to session) error {
	groups, err := value[int](to, `SELECT COUNT(*) FROM groups`)
	if err != nil {
		return err
	}
	if groups > 0 {
		return errors.New("the PostgreSQL database already holds Wordbot's data; copy into an empty one")
	}
	// A bot that merely started on it has made a secret, which the copied one replaces.
	if err := to.exec(`DELETE FROM settings`); err != nil {
		return err
	}
	for _, table := range lastingTables() {
		if err := copyTable(from, to, table); err != nil {
			return fmt.Errorf("copy %s: %w", table, err)
		}
	}
	return nil
}

func copyTable(from, to session, table string) error {
	rows, err := from.db.QueryContext(from.ctx, `SELECT * FROM `+table)
	if err != nil {
		return err
	}
	defer rows.Close()
	types, err := rows.ColumnTypes()
	if err != nil {
		return err
	}
	var names, places []string
	var row columns
	for i, column := range types {
		names, places = append(names, column.Name()), append(places, fmt.Sprint("$", i+1))
		switch column.DatabaseTypeName() {
		case "BOOLEAN":
			row = append(row, new(bool))
		case "BIGINT":
			row = append(row, new(int64))
		default:
			row = append(row, new(string))
		}
	}
	insert := fmt.Sprintf(`INSERT INTO %s (%s) VALUES (%s)`, table, strings.Join(names, ", "), strings.Join(places, ", "))
	for rows.Next() {
		if err := rows.Scan(row...); err != nil {
			return err
		}
		if err := to.exec(insert, row...); err != nil {
			return err
		}
	}
	return rows.Err()
}
