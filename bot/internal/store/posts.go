package store

import (
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// Post records that a message was sent, or may have been. It is written before
// the platform is called.
type Post struct {
	Name    string // unique in the group
	Game    string // the game that it belongs to, if any
	Channel chat.ID
	TriedAt time.Time
	// Blind is set once it has been sent again without being looked for.
	Blind bool
	Sent  bool
	// Message is empty if its fate never became known. A receipt may set it before Sent is.
	Message chat.MessageID
}

// Post returns the record of a post, or nil if it was never tried.
func (r Reader) Post(name string) (*Post, error) {
	return first(r.session, func(p *Post) columns {
		return columns{&p.Name, &p.Game, &p.Channel, (*millis)(&p.TriedAt), &p.Blind, &p.Sent, &p.Message}
	}, `SELECT name, game_id, channel_id, tried_at, blind, sent, message_id FROM posts WHERE group_id = $1 AND name = $2`, r.group, name)
}

// SavePost stores the record of a post.
func (t *Tx) SavePost(p Post) error {
	return t.exec(`INSERT INTO posts (group_id, name, game_id, channel_id, tried_at, blind, sent, message_id) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
		ON CONFLICT (group_id, name) DO UPDATE SET channel_id = $4, tried_at = $5, blind = $6, sent = $7, message_id = $8`,
		t.group, p.Name, p.Game, p.Channel, millis(p.TriedAt), p.Blind, p.Sent, p.Message)
}

// NoteReceipt gives the record of a post its message, unless it has one.
func (t *Tx) NoteReceipt(name string, message chat.MessageID) error {
	return t.exec(`UPDATE posts SET message_id = $3 WHERE group_id = $1 AND name = $2 AND message_id = ''`, t.group, name, message)
}

// DropPost removes the record of a post that certainly did not go out.
func (t *Tx) DropPost(name string) error {
	return t.exec(`DELETE FROM posts WHERE group_id = $1 AND name = $2`, t.group, name)
}
