package store

import (
	"context"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/wordbot/wordbot/bot/sleep"
)

// listenPatience is how long a listener's connection may be silent before it is tested, and how long that test may take.
const listenPatience = 10 * time.Second

// awaitAnnouncements listens on a connection of its own, until that fails.
func (s *Store) awaitAnnouncements(ctx context.Context) error {
	conn, err := pgx.ConnectConfig(ctx, s.listener)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	inTime := func(step func(context.Context) error) error {
		ctx, cancel := context.WithTimeout(ctx, listenPatience+leeway)
		defer cancel()
		return step(ctx)
	}
	err = inTime(func(ctx context.Context) error {
		_, err := conn.Exec(ctx, `DO $$ BEGIN EXECUTE 'LISTEN ' || `+channelName+`; END $$`)
		return err
	})
	if err == nil {
		s.tell(Change{})
	}
	for err == nil {
		err = inTime(func(ctx context.Context) error {
			n, err := conn.WaitForNotification(ctx)
			if n != nil {
				s.hear(n.Payload)
			}
			return err
		})
		if pgconn.Timeout(err) || errors.Is(err, context.DeadlineExceeded) {
			err = inTime(conn.Ping)
		}
	}
	return err
}

// pollAnnouncements reads those of the last two seconds again and again, since they are not committed in the order of their times.
func (s *Store) pollAnnouncements(ctx context.Context) error {
	var heard map[string]bool
	for last := (time.Time{}); sleep.For(ctx, changePoll); {
		began := time.Now()
		patient, cancel := context.WithTimeout(ctx, listenPatience+leeway)
		recent, err := all(session{ctx: patient, db: s.reader}, single[string],
			`SELECT name FROM turns WHERE name LIKE 'changes %' AND next_at > `+serverMillis+` - $1`, (2*time.Second + leeway).Milliseconds())
		cancel()
		if err != nil {
			return err
		}
		if time.Since(last) > 1500*time.Millisecond {
			s.tell(Change{})
		}
		before := heard
		heard, last = map[string]bool{}, began
		for _, announcement := range recent {
			heard[announcement] = true
			if !before[announcement] {
				s.hear(announcement)
			}
		}
	}
	return ctx.Err()
}

// hear passes on another process's announcement. One that cannot be read may be of anything.
func (s *Store) hear(announcement string) {
	if strings.HasPrefix(announcement, s.announcer.prefix) {
		return
	}
	packed, err := base64.StdEncoding.DecodeString(announcement[strings.LastIndex(announcement, " ")+1:])
	changes := make([]Change, len(packed)/binary.Size(Change{}))
	if err == nil {
		_, err = binary.Decode(packed, binary.BigEndian, changes)
	}
	if err != nil {
		changes = []Change{{}}
	}
	for _, c := range changes {
		s.tell(c)
	}
}
