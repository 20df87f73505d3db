package store

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
)

// digest stands in for ids that an erased player must not leave behind.
func digest(group chat.ID, date calendar.Date, user chat.ID) string {
	return fmt.Sprintf("%.16x", sha256.Sum256(fmt.Appendln(nil, group, date, user)))
}

func (r Reader) dayKey(date calendar.Date) string { return digest(r.group, date, WholeGroup) }

// keepUnranked notes that a player may not rank in the live day, if they have moved in it or seen an
// answer. A league's day gets a second note, so that they earn no other team its points again.
func (t *Tx) keepUnranked(user chat.ID, now time.Time) error {
	day, err := t.LiveDay(now)
	if day == nil {
		return err
	}
	note := func(owner chat.ID) error {
		return t.exec(`INSERT INTO unranked (day_key, player_key, closes_at)
			SELECT $4, $5, CAST($6 AS BIGINT) FROM attempts WHERE group_id = $1 AND day = $2 AND user_id = $3 AND (spoiled OR `+hasMoves+`)
			ON CONFLICT DO NOTHING`, t.group, day.Date, user, digest(owner, day.Date, WholeGroup), digest(owner, day.Date, user), millis(day.ClosesAt))
	}
	if day.League != "" {
		err = note(day.League)
	}
	return errors.Join(err, note(t.group))
}

// closeUnranked makes a day's notes end when it does.
func (t *Tx) closeUnranked(d Day) error {
	return t.exec(`UPDATE unranked SET closes_at = $2 WHERE day_key = $1`, t.dayKey(d.Date), millis(d.ClosesAt))
}

// DropUnranked erases the notes of a day that has closed.
func (t *Tx) DropUnranked(date calendar.Date) error {
	return t.exec(`DELETE FROM unranked WHERE day_key = $1`, t.dayKey(date))
}
