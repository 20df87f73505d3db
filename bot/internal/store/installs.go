package store

import (
	"context"
	"errors"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// Seal names the application that granted some credentials, and the key that sealed them.
type Seal struct{ Application, KeyID string }

// Install is a group's install of a hosted bot.
type Install struct {
	Seal
	// Sealed holds the credentials.
	Sealed string
	// Installer is who installed it last, if the group then had no schedule and had opened no daily.
	Installer chat.ID
	// Zone is the time zone of whoever installed it last, if that is known.
	Zone        string
	InstalledAt time.Time
}

// Install returns the group's install, or the zero value.
func (r Reader) Install() (Install, error) {
	return orZero(first(r.session, func(i *Install) columns {
		return columns{&i.Application, &i.KeyID, &i.Sealed, &i.Installer, &i.Zone, (*millis)(&i.InstalledAt)}
	}, `SELECT application, key_id, sealed, installer, zone, installed_at FROM installs WHERE group_id = $1`, r.group))
}

// SaveInstall stores an install, and gives the database to its application.
func (t *Tx) SaveInstall(i Install, locale string) error {
	platform := string(t.group.Platform())
	return errors.Join(
		t.exec(`INSERT INTO installs (group_id, application, key_id, sealed, installer, zone, installed_at, checked_at)
			VALUES ($1, $2, $3, $4, CASE WHEN EXISTS (SELECT 1 FROM days WHERE group_id = $1 UNION ALL SELECT 1 FROM schedules WHERE group_id = $1) THEN '' ELSE $5 END, $6, $7, $7)
			ON CONFLICT (group_id) DO UPDATE SET application = $2, key_id = $3, sealed = $4, installer = excluded.installer, zone = $6, installed_at = $7, checked_at = $7`,
			t.group, i.Application, i.KeyID, i.Sealed, i.Installer, i.Zone, millis(i.InstalledAt)),
		t.exec(`UPDATE groups SET locale = $2 WHERE id = $1`, t.group, locale),
		t.exec(saveSetting+` WHERE settings.value <> $2`, applicationSetting+platform, i.Application),
		t.exec(`DELETE FROM settings WHERE name = $1`, tokenSetting+platform),
	)
}

// SetSealed replaces the group's sealed credentials.
func (t *Tx) SetSealed(keyID, sealed string) error {
	return t.exec(`UPDATE installs SET key_id = $2, sealed = $3 WHERE group_id = $1`, t.group, keyID, sealed)
}

// DropInstall erases the group's install.
func (t *Tx) DropInstall() error { return t.exec(`DELETE FROM installs WHERE group_id = $1`, t.group) }

// TakeUnchecked returns a group whose install was last checked before a time, or "", and dates its check now.
func (s *Store) TakeUnchecked(ctx context.Context, before, now time.Time) (chat.ID, error) {
	group, err := value[chat.ID](s.reading(ctx), `SELECT group_id FROM installs WHERE checked_at < $1 ORDER BY checked_at LIMIT 1`, millis(before))
	if group == "" {
		return "", err
	}
	_, err = s.writeOne(ctx, upkeep, `UPDATE installs SET checked_at = $2 WHERE group_id = $1`, group, millis(now))
	return group, err
}

// Seals counts the installs by their seals.
func (s *Store) Seals(ctx context.Context) (map[Seal]int, error) {
	type count struct {
		Seal
		installs int
	}
	counts, err := all(s.reading(ctx), func(c *count) columns { return columns{&c.Application, &c.KeyID, &c.installs} },
		`SELECT application, key_id, COUNT(*) FROM installs GROUP BY application, key_id`)
	seals := map[Seal]int{}
	for _, c := range counts {
		seals[c.Seal] = c.installs
	}
	return seals, err
}

// ReadSeals is [Store.Seals] for a database that is not open and need not exist. It changes nothing.
func ReadSeals(ctx context.Context, database string) (map[Seal]int, error) {
	return look(ctx, database, "installs", func(s *Store) (map[Seal]int, error) { return s.Seals(ctx) })
}

// SealedOtherwise lists the groups whose installs have another seal.
func (s *Store) SealedOtherwise(ctx context.Context, seal Seal) ([]chat.ID, error) {
	return all(s.reading(ctx), single[chat.ID], `SELECT group_id FROM installs WHERE application <> $1 OR key_id <> $2`, seal.Application, seal.KeyID)
}
