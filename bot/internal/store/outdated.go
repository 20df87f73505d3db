package store

import (
	"context"
	"fmt"
)

// CheckFormat returns [ErrNewer] if a later release has migrated the database since it was opened.
func (s *Store) CheckFormat(ctx context.Context) error {
	return s.checkFormat(session{ctx: ctx, db: s.reader})
}

// checkFormat names the groups table for its lock. So on PostgreSQL it waits for a
// migration that has begun, and the next one waits for its transaction.
func (s *Store) checkFormat(db session) error {
	f, err := orZero(first(db, func(f *format) columns { return columns{&f.own, &f.jobs} },
		`SELECT (SELECT MAX(version_id) FROM goose_db_version), (SELECT MAX(version) FROM river_migration)
		WHERE NOT EXISTS (SELECT 1 FROM groups WHERE FALSE)`))
	if err != nil {
		return fmt.Errorf("read the database's format: %w", err)
	}
	return s.checkKnown(f)
}
