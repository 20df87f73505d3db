package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// The names in the settings table. A platform follows each but the last.
const (
	applicationSetting = "application/"
	tokenSetting       = "token/"
	uninstalledSetting = "uninstalled/"
	// madeKnowingSetting is in each database that was made by a release that records applications.
	madeKnowingSetting = "records_applications"
)

// Ownership is what a database knows of whose data it holds on one platform.
type Ownership struct {
	// Application is empty until one is recorded.
	Application string
	// TokenDigest is that of the last token that worked, for a [chat.Uninstallable].
	TokenDigest string
	// Used is set if the database has groups of the platform, or was made by a release that recorded no application.
	Used bool
	// Groups lists the servers or workspaces that have data, and Live those that the bot has not been removed from.
	Groups, Live []chat.ID
}

// Ownership reads only what every format has.
func (s *Store) Ownership(ctx context.Context, p chat.Platform) (o Ownership, _ error) {
	// The groups come first, since a replica records its application before it stores any.
	known, err := s.Memberships(ctx, p)
	if err != nil {
		return o, err
	}
	for _, m := range known {
		if m.Group.IsPersonal() {
			continue
		}
		o.Groups = append(o.Groups, m.Group)
		if !m.Removed {
			o.Live = append(o.Live, m.Group)
		}
	}
	const setting = `COALESCE((SELECT value FROM settings WHERE name = `
	_, err = first(s.reading(ctx), func(*struct{}) columns { return columns{&o.Application, &o.TokenDigest, &o.Used} },
		`SELECT `+setting+`$1), ''), `+setting+`$2), ''), `+setting+`'secret'), '') <> '' AND `+setting+`$3), '') = ''`,
		applicationSetting+string(p), tokenSetting+string(p), madeKnowingSetting)
	o.Used = o.Used || len(known) > 0
	return o, err
}

// ReadOwnership is [Store.Ownership] for a database that is not open and need not exist. It changes nothing.
func ReadOwnership(ctx context.Context, database string, p chat.Platform) (Ownership, error) {
	return look(ctx, database, "groups", func(s *Store) (Ownership, error) { return s.Ownership(ctx, p) })
}

// look reads a database without making or migrating it. It returns the zero value if that lacks a table.
func look[T any](ctx context.Context, database, table string, read func(*Store) (T, error)) (none T, err error) {
	if _, err := os.Stat(database); !isPostgres(database) && errors.Is(err, fs.ErrNotExist) {
		return none, nil
	}
	s, err := connect(ctx, database, looking)
	if err != nil {
		return none, err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	if found, err := survey(s.reading(ctx), s.postgres); err != nil || !found.has(table) {
		return none, err
	}
	return read(s)
}

// markIfNew must come before the secret is made, by which a database is known to have been opened before.
func (s *Store) markIfNew(ctx context.Context) error {
	_, err := s.writeOne(ctx, upkeep, `INSERT INTO settings (name, value) SELECT $1, 'yes'
		WHERE NOT EXISTS (SELECT 1 FROM settings WHERE name = 'secret') ON CONFLICT DO NOTHING`, madeKnowingSetting)
	return err
}

const saveSetting = `INSERT INTO settings (name, value) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2`

// SetApplication records an application whose token works, in place of the one that was read.
// It reports false if another process has recorded a third meanwhile.
func (s *Store) SetApplication(ctx context.Context, p chat.Platform, read, application, tokenDigest string) (set bool, err error) {
	err = s.write(ctx, upkeep, func(t *Tx) (err error) {
		if set, err = t.changes(saveSetting+` WHERE settings.value IN ($2, $3)`, applicationSetting+string(p), application, read); !set {
			return err
		}
		return errors.Join(t.exec(saveSetting, tokenSetting+string(p), tokenDigest), t.exec(`DELETE FROM settings WHERE name = $1`, uninstalledSetting+string(p)))
	})
	return set, err
}

// MarkUninstalled records that a platform has ended the installation, and how long its data may be kept.
func (s *Store) MarkUninstalled(ctx context.Context, p chat.Platform, retention time.Duration) error {
	_, err := s.writeOne(ctx, upkeep, saveSetting, uninstalledSetting+string(p), retention.String())
	return err
}

// Uninstalled returns the retention that [Store.MarkUninstalled] recorded, or 0 if a token has worked since.
func (s *Store) Uninstalled(ctx context.Context, p chat.Platform) (retention time.Duration, _ error) {
	stored, err := value[string](s.reading(ctx), `SELECT value FROM settings WHERE name = $1`, uninstalledSetting+string(p))
	if stored == "" {
		return 0, err
	}
	return time.ParseDuration(stored)
}

// Removal says since when the bot has been out of a group.
type Removal struct {
	Group chat.ID
	At    time.Time
}

// Removals lists the groups that the bot was removed from, the earliest first.
func (s *Store) Removals(ctx context.Context) ([]Removal, error) {
	return all(s.reading(ctx), func(r *Removal) columns { return columns{&r.Group, (*millis)(&r.At)} },
		`SELECT id, removed_at FROM groups WHERE removed_at > 0 AND parent_id IS NULL ORDER BY removed_at`)
}

// EraseGroup erases all of a group's data, and reports false if the bot has come back to it meanwhile.
func (s *Store) EraseGroup(ctx context.Context, r Removal) (bool, error) {
	return s.writeOne(ctx, upkeep, `DELETE FROM groups WHERE id = $1 AND removed_at = $2`, r.Group, millis(r.At))
}
