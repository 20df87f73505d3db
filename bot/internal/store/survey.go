package store

import (
	"errors"
	"fmt"
	"slices"

	"github.com/pressly/goose/v3"
)

var (
	// ErrNewer means that a later release has changed the database.
	ErrNewer = errors.New("the database was migrated by a newer release of Wordbot")
	// ErrForeign means that a SQLite file or a PostgreSQL schema has tables, and not Wordbot's.
	ErrForeign = errors.New("the database is not Wordbot's")
)

const jobHistory = "river_migration"

// format counts the migrations of Wordbot's own tables, and of River's.
type format struct{ own, jobs int64 }

// contents is what a database holds. Its format is zero until Wordbot has migrated it.
type contents struct {
	format
	tables []string
}

func (c contents) isNew() bool { return c.own == 0 }

func (c contents) has(table string) bool { return slices.Contains(c.tables, table) }

// survey only reads, unlike the migrators' own checks. It refuses another program's database.
func survey(db session, postgres bool) (c contents, err error) {
	list := `SELECT name FROM sqlite_master WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*' ORDER BY name`
	if postgres {
		// Hosts put extensions, which have tables of their own, into a new database.
		list = `SELECT relname FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
			WHERE nspname = current_schema() AND relkind IN ('r', 'p', 'v', 'm', 'f')
			AND NOT EXISTS (SELECT 1 FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = c.oid AND deptype = 'e') ORDER BY relname`
	}
	c.tables, err = all(db, single[string], list)
	if err == nil && c.has(goose.DefaultTablename) {
		c.own, err = value[int64](db, `SELECT COALESCE(MAX(version_id), 0) FROM `+goose.DefaultTablename)
	}
	if err == nil && c.has(jobHistory) {
		c.jobs, err = value[int64](db, `SELECT COALESCE(MAX(version), 0) FROM `+jobHistory)
	}
	if err != nil {
		return c, fmt.Errorf("read the database: %w", asDamage(err))
	}
	// Other programs use goose too, and a first start that was cut short leaves only goose's table.
	others := slices.DeleteFunc(slices.Clone(c.tables), func(table string) bool { return c.isNew() && table == goose.DefaultTablename })
	if ours := !c.isNew() && c.has("groups") && c.has("group_words"); !ours && len(others) > 0 {
		return c, fmt.Errorf("%w: it has other tables, such as %q", ErrForeign, others[0])
	}
	return c, nil
}

// checkKnown refuses a format that is later than this release's.
func (s *Store) checkKnown(f format) error {
	switch {
	case f.own > s.known.own:
		return fmt.Errorf("%w (format %d, where this one knows %d)", ErrNewer, f.own, s.known.own)
	case f.jobs > s.known.jobs:
		return fmt.Errorf("%w (job format %d, where this one knows %d)", ErrNewer, f.jobs, s.known.jobs)
	}
	return nil
}
