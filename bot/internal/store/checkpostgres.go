package store

import (
	"context"
	"fmt"
	"strings"
	"time"
)

// checkPrivileges asks for all that the bot does to each of its tables, and for what a migration needs if one is due.
func checkPrivileges(db session, migrating bool) error {
	lacking, err := value[string](db, `WITH ours AS (
			SELECT c.oid, relname, relkind, relowner FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
			WHERE nspname = current_schema() AND (relname = ANY(string_to_array($1, ' ')) OR relname LIKE 'river\_%' AND relname <> 'river_migration'))
		SELECT CASE
		WHEN current_setting('transaction_read_only') = 'on' THEN 'the server is a standby, or is set to be read-only'
		WHEN current_schema() IS NULL THEN 'the search path has no schema that the role may use'
		WHEN $2 AND NOT has_schema_privilege((SELECT oid FROM pg_namespace WHERE nspname = current_schema()), 'CREATE') THEN 'the role may not create tables'
		WHEN $2 AND EXISTS (SELECT 1 FROM ours WHERE NOT pg_has_role(relowner, 'USAGE')) THEN 'the tables have to be migrated, and the role does not own them'
		ELSE COALESCE(
			(SELECT 'the role may not write to the tables: it lacks ' || MIN(need || ' on ' || relname) FROM ours, unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) need
				WHERE relkind = 'r' AND NOT has_table_privilege(oid, need)),
			(SELECT 'the role may not use the sequence ' || MIN(relname) FROM ours
				WHERE CASE WHEN relkind = 'S' THEN NOT has_sequence_privilege(oid, 'USAGE, UPDATE') END),
			'') END`, strings.Join(ownTables(), " "), migrating)
	if err == nil && lacking != "" {
		return fmt.Errorf("%w: %s", ErrReadOnly, lacking)
	}
	return err
}

// checkConnections compares the server's limits with the pools. A pooler has limits of its own, which it does not tell.
func (s *Store) checkConnections(ctx context.Context) error {
	if s.pooled {
		return nil
	}
	const needed = readers + postgresWriters + riverConnections + 1 // which listens
	allowed, err := value[int](session{ctx: ctx, db: s.reader}, `SELECT LEAST(current_setting('max_connections')::int,
		(SELECT LEAST(NULLIF(rolconnlimit, -1), NULLIF(datconnlimit, -1)) FROM pg_roles, pg_database
		WHERE rolname = session_user AND datname = current_database() AND NOT rolsuper))`)
	if err == nil && allowed < needed {
		return fmt.Errorf("%w: %d, where a busy bot opens %d", ErrFewConnections, allowed, needed)
	}
	return err
}

// checkPool finds a pooler that has no connection for a migration while another holds its lock.
// The caller holds that lock, or replicas that start together could each wait for the other's connection.
func (s *Store) checkPool(ctx context.Context) error {
	waiting, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	err := s.reader.PingContext(waiting)
	if err != nil && ctx.Err() == nil && waiting.Err() != nil {
		return fmt.Errorf("%w: PgBouncer, or another pooler, has no second one to give", ErrFewConnections)
	}
	return err
}
