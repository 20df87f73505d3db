package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/wordbot/wordbot/bot/sleep"
)

const (
	// announceGap lets a busy replica's changes share an announcement.
	announceGap = 20 * time.Millisecond
	// maxAnnounced is as many changes as fit in an entry of an index.
	maxAnnounced = 100
	maxUnsent    = 10_000
	// announcePatience bounds one try, and so how long the last one delays [Store.Close].
	announcePatience = 2 * time.Second

	// Installations in different schemas of one database have a channel each.
	channelName  = `'wordbot_' || md5(current_schema())`
	serverMillis = `(extract(epoch FROM clock_timestamp()) * 1000)::bigint`
	// An announcement is also a row of turns for a few seconds, since a replica behind a pooler cannot listen.
	// It need not outlast a crash of the server, so it waits for no sync.
	announce = `WITH expired AS (
		DELETE FROM turns WHERE name IN (SELECT name FROM turns WHERE name LIKE 'changes %' AND next_at < ` + serverMillis + ` - 5000 FOR UPDATE SKIP LOCKED)
	), kept AS (INSERT INTO turns (name, next_at) VALUES ($1, ` + serverMillis + `))
	SELECT set_config('synchronous_commit', 'off', TRUE), pg_notify(` + channelName + `, $1)`
)

// announcer tells the other replicas of this one's changes. It does so after their
// commits, because PostgreSQL commits the transactions that notify one at a time.
type announcer struct {
	db *sql.DB
	// prefix begins each of this process's announcements.
	prefix  string
	count   int
	arrived chan struct{}
	cancel  context.CancelFunc
	running sync.WaitGroup

	mu     sync.Mutex
	unsent map[Change]bool
}

func startAnnouncer(db *sql.DB) *announcer {
	ctx, cancel := context.WithCancel(context.Background())
	a := &announcer{db: db, prefix: "changes " + rand.Text() + " ", arrived: make(chan struct{}, 1), cancel: cancel, unsent: map[Change]bool{}}
	a.running.Go(func() {
		for ctx.Err() == nil {
			select {
			case <-a.arrived:
			case <-ctx.Done():
			}
			if a.send() == nil {
				sleep.For(ctx, announceGap)
			} else if !sleep.For(ctx, time.Second) {
				return
			}
		}
		_ = a.send() // there is no later try
	})
	return a
}

// stop sends what is left.
func (a *announcer) stop() {
	a.cancel()
	a.running.Wait()
}

func (a *announcer) add(changes ...Change) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, c := range changes {
		a.unsent[c] = true
	}
	if len(a.unsent) > maxUnsent {
		a.unsent = map[Change]bool{{}: true}
	}
	select {
	case a.arrived <- struct{}{}:
	default:
	}
}

// send keeps the changes for another try if it fails.
func (a *announcer) send() error {
	a.mu.Lock()
	changes := slices.Collect(maps.Keys(a.unsent))
	clear(a.unsent)
	a.mu.Unlock()

	ctx, cancel := context.WithTimeout(context.Background(), announcePatience+leeway)
	defer cancel()
	for some := range slices.Chunk(changes, maxAnnounced) {
		packed, _ := binary.Append(nil, binary.BigEndian, some) // fails only for a type of no fixed size
		a.count++
		if _, err := a.db.ExecContext(ctx, announce, fmt.Sprintf("%s%d %s", a.prefix, a.count, base64.StdEncoding.EncodeToString(packed))); err != nil {
			a.add(changes...)
			return err
		}
	}
	return nil
}
