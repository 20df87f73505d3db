package store

import (
	"context"
	"errors"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

const (
	// shortestOutage is several times the gap between two calls of [Store.MarkUp].
	shortestOutage = 5 * time.Minute
	// keptOutages bounds the record of each platform. Time before the oldest counts as up.
	keptOutages = 200
)

// Outage is a span in which the bot was not connected to a platform.
type Outage struct{ Began, Ended time.Time }

// MarkUp records that the bot is connected to a platform, and any outage that this ends.
func (s *Store) MarkUp(ctx context.Context, p chat.Platform, now time.Time) error {
	return s.write(ctx, upkeep, func(t *Tx) error {
		c, err := t.lockUptime(string(p), now)
		if err != nil {
			return err
		}
		return t.markSeen(string(p), c.Seen, now)
	})
}

// lockUptime reads a row of uptime, which it makes if need be, and keeps other replicas from it.
func (t *Tx) lockUptime(name string, now time.Time) (Clock, error) {
	return orZero(first(t.session, (*Clock).columns, `INSERT INTO uptime (name, seen_at) VALUES ($1, $2)
		ON CONFLICT (name) DO UPDATE SET seen_at = uptime.seen_at RETURNING seen_at, sure_at, doubt_until`, name, millis(now)))
}

// markSeen never moves a row back, so a clock that is behind for a while leaves no false outage.
func (t *Tx) markSeen(name string, before, now time.Time) error {
	err := t.exec(`UPDATE uptime SET seen_at = $2 WHERE name = $1 AND seen_at < $2`, name, millis(now))
	if now.Sub(before) < shortestOutage {
		return err
	}
	return errors.Join(err,
		t.exec(`INSERT INTO outages (name, began_at, ended_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, name, millis(before), millis(now)),
		t.exec(`DELETE FROM outages WHERE name = $1 AND began_at <= (SELECT began_at FROM outages WHERE name = $1 ORDER BY began_at DESC LIMIT 1 OFFSET $2)`,
			name, keptOutages))
}

// LastUp returns when the bot was last connected to a platform, or the zero time if that is not known.
func (s *Store) LastUp(ctx context.Context, p chat.Platform) (time.Time, error) {
	at, err := value[millis](s.reading(ctx), `SELECT seen_at FROM uptime WHERE name = $1`, p)
	return time.Time(at), err
}

// LoadOutages renews what [Reader.Outages] returns.
func (s *Store) LoadOutages(ctx context.Context) error {
	type row struct {
		platform chat.Platform
		Outage
	}
	rows, err := all(s.reading(ctx), func(r *row) columns { return columns{&r.platform, (*millis)(&r.Began), (*millis)(&r.Ended)} },
		`SELECT name, began_at, ended_at FROM outages WHERE name <> $1
		UNION ALL SELECT name, seen_at, CAST($2 AS BIGINT) FROM uptime WHERE name <> $1`, clockRow, never)
	if err != nil {
		return err
	}
	outages := map[chat.Platform][]Outage{}
	for _, r := range rows {
		outages[r.platform] = append(outages[r.platform], r.Outage)
	}
	s.outages.Store(&outages)
	return nil
}

// Outages returns, from memory, those of the group's platform. All the time since the bot
// was last known to be up is one, so that an outage counts before its end has been recorded.
func (r Reader) Outages() []Outage {
	if outages := r.store.outages.Load(); outages != nil {
		return (*outages)[r.group.Platform()]
	}
	return nil
}
