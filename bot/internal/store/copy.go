package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
)

// lastingTables lists what a copy carries over, parents first. River's jobs and
// the tables that replicas coordinate through are rebuilt as the bot runs.
func lastingTables() []string {
	return []string{
		"settings", "uptime", "outages", "unranked", "blocks", "groups", "group_words", "events", "kept_texts", "schedules", "days", "attempts",
		"streaks", "totals", "players", "reminders", "games", "game_moves", "game_players", "posts", "tasks",
		"suggestions", "solos", "plays", "link_marks", "choices", "titles", "teams", "invitations", "sole_finds", "bans", "followed", "installs", "weekly_nights",
		"role_holders",
	}
}

var errInUse = errors.New("the SQLite database is in use by a running bot or another program; stop that first, or later play would be left behind")

// Copy copies a SQLite database that is not in use into a PostgreSQL one that has
// no groups yet, whole or not at all. It only reads the file.
func Copy(ctx context.Context, file, address string) (err error) {
	if isPostgres(file) || !isPostgres(address) {
		return errors.New("a copy goes from a SQLite file to a postgres:// URL")
	}
	if InUse(file) {
		return errInUse
	}
	// An earlier format has to be migrated, which is done to a backup.
	folder, err := os.MkdirTemp("", "wordbot-copy-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	backup, quiet := filepath.Join(folder, "backup.db"), slog.New(slog.DiscardHandler)
	if err := Backup(ctx, file, backup); err != nil {
		return err
	}
	from, err := Open(ctx, backup, quiet)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	defer func() { err = errors.Join(err, from.Close()) }()

	to, err := connect(ctx, address, running)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, to.Close()) }()
	// A database that is refused must not be migrated either.
	if err := checkUnused(to.reading(ctx)); err != nil {
		return err
	}
	to.log = quiet
	if err := to.migrate(ctx); err != nil {
		return err
	}
	return to.write(ctx, upkeep, func(t *Tx) error {
		err := copyTables(from.reading(ctx), t.session)
		if err == nil && InUse(file) {
			return errInUse
		}
		return err
	})
}

func checkUnused(target session) error {
	found, err := survey(target, true)
	if err != nil || found.isNew() {
		return err
	}
	used, err := value[bool](target, `SELECT EXISTS (SELECT 1 FROM groups)`)
	if used {
		return errors.New("the PostgreSQL database already holds Wordbot's data; copy into an empty one")
	}
	return err
}

func copyTables(from, to session) error {
	if err := checkUnused(to); err != nil {
		return err
	}
	// A bot that merely started on it has made a secret, which the copied one replaces.
	if err := to.execEach([]string{`DELETE FROM settings`, `DELETE FROM uptime`, `DELETE FROM outages`}); err != nil {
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
			row = append(row, new(sql.NullString))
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
