package store

import (
	"context"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// replicaLife is how long a replica counts after its last heartbeat.
const replicaLife = 20 * time.Second

// Heartbeat records that a replica serves a platform, and returns how many do.
func (s *Store) Heartbeat(ctx context.Context, replica string, p chat.Platform, now time.Time) (int, error) {
	_, err := s.writeOne(ctx, replicas, `INSERT INTO replicas (id, platform, seen_at) VALUES ($1, $2, $3)
		ON CONFLICT (id, platform) DO UPDATE SET seen_at = $3`, replica, p, millis(now))
	if err != nil {
		return 0, err
	}
	return value[int](s.reading(ctx), `SELECT COUNT(*) FROM replicas WHERE platform = $1 AND seen_at > $2`, p, millis(now.Add(-replicaLife)))
}

// TakeTurn reports whether the named turn is free, and if so holds it for gap.
func (s *Store) TakeTurn(ctx context.Context, name string, now time.Time, gap time.Duration) (bool, error) {
	return s.writeOne(ctx, replicas, `INSERT INTO turns (name, next_at) VALUES ($1, $3)
		ON CONFLICT (name) DO UPDATE SET next_at = $3 WHERE turns.next_at < $2`, name, millis(now), millis(now.Add(gap)))
}
