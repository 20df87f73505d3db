package store

import (
	"context"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
)

// Reminder is a player's wish for a direct message on the days when they have not played.
type Reminder struct {
	Group, User chat.ID
	// ID is random. It names the reminder in its task and its buttons.
	ID string
	// Channel is where it was set.
	Channel chat.ID
	Minute  int
	Zone    string // empty for the group's own
	// SetAt is when the player last asked for it, and DueAt when it is next looked at.
	SetAt, DueAt time.Time
	// SentFor is the live date when the last message was first tried, at SentAt.
	SentFor calendar.Date
	SentAt  time.Time
	// UsedAt is when the player last played in this group from their direct messages.
	UsedAt time.Time
	// Ended is empty while it runs, and then an encoded reason.
	Ended string
}

const reminderColumns = `group_id, user_id, id, minute, zone, set_at, due_at, sent_for, sent_at, used_at, ended, channel`

func (r *Reminder) columns() columns {
	return columns{&r.Group, &r.User, &r.ID, &r.Minute, &r.Zone, (*millis)(&r.SetAt), (*millis)(&r.DueAt),
		&r.SentFor, (*millis)(&r.SentAt), (*millis)(&r.UsedAt), &r.Ended, &r.Channel}
}

// Reminder returns the reminder with an id, or nil.
func (r Reader) Reminder(id string) (*Reminder, error) {
	return first(r.session, (*Reminder).columns, `SELECT `+reminderColumns+` FROM reminders WHERE group_id = $1 AND id = $2`, r.group, id)
}

// OwnReminder returns a player's reminder, or nil if they never had one.
func (r Reader) OwnReminder(user chat.ID) (*Reminder, error) {
	return first(r.session, (*Reminder).columns, `SELECT `+reminderColumns+` FROM reminders WHERE group_id = $1 AND user_id = $2`, r.group, user)
}

// RemindersOf returns a user's reminders in every group.
func (s *Store) RemindersOf(ctx context.Context, user chat.ID) ([]Reminder, error) {
	return all(s.reading(ctx), (*Reminder).columns, `SELECT `+reminderColumns+` FROM reminders WHERE user_id = $1`, user)
}

// SaveReminder stores a reminder in the transaction's group.
func (t *Tx) SaveReminder(r Reminder) error {
	return t.exec(`INSERT INTO reminders (`+reminderColumns+`) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
		ON CONFLICT (group_id, user_id) DO UPDATE
		SET minute = $4, zone = $5, set_at = $6, due_at = $7, sent_for = $8, sent_at = $9, used_at = $10, ended = $11, channel = $12`,
		t.group, r.User, r.ID, r.Minute, r.Zone, millis(r.SetAt), millis(r.DueAt), r.SentFor, millis(r.SentAt), millis(r.UsedAt), r.Ended, r.Channel)
}

// MarkReminderUsed records that a player has played in this group from their direct messages.
func (t *Tx) MarkReminderUsed(user chat.ID, at time.Time) error {
	return t.exec(`UPDATE reminders SET used_at = $3 WHERE group_id = $1 AND user_id = $2`, t.group, user, millis(at))
}

// DropReminder erases a player's reminder, and with it what its buttons lead to.
func (t *Tx) DropReminder(user chat.ID) error {
	return t.exec(`DELETE FROM reminders WHERE group_id = $1 AND user_id = $2`, t.group, user)
}
