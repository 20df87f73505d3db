package store

import (
	"cmp"
	"errors"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// Play is one player's go at a solo, a challenge or an earlier day. It counts in no table.
type Play struct {
	// Round is a solo's id, or a date.
	Round string
	Kind  string // the game's name
	User  chat.ID
	// Focus is as in [Attempt], and the two compare.
	Focus int64
	// Spoiled is set if the player may have seen a challenge's answer.
	Spoiled  bool
	Finished bool
	Moves    []Move
}

const playColumns = `round_id, kind, user_id, focus, spoiled, finished`

func (p *Play) columns() columns {
	return columns{&p.Round, &p.Kind, &p.User, &p.Focus, &p.Spoiled, &p.Finished, jsonOf(&p.Moves)}
}

func (r Reader) plays(where string, args ...any) ([]Play, error) {
	plays, err := all(r.session, (*Play).columns, `SELECT `+playColumns+`, moves FROM plays WHERE group_id = $1 AND round_id = $2 AND kind = $3 `+where, args...)
	for _, p := range plays {
		signMoves(p.Moves, p.User)
	}
	return plays, err
}

// Plays returns everyone's plays of a round.
func (r Reader) Plays(round, kind string) ([]Play, error) {
	return r.plays(`ORDER BY user_id`, r.group, round, kind)
}

// OwnPlay returns one player's play of a round. It has no focus if they never opened it.
func (r Reader) OwnPlay(round, kind string, user chat.ID) (Play, error) {
	plays, err := r.plays(`AND user_id = $4`, r.group, round, kind, user)
	return append(plays, Play{Round: round, Kind: kind, User: user})[0], err
}

// FocusedPlay returns the play that a player opened last, without its moves, or nil.
func (r Reader) FocusedPlay(user chat.ID) (*Play, error) {
	return first(r.session, (*Play).columns,
		`SELECT `+playColumns+`, 'null' FROM plays WHERE group_id = $1 AND user_id = $2 AND focus > 0 ORDER BY focus DESC LIMIT 1`, r.group, user)
}

// LastFocus returns the focus of the attempt or the play that a player opened last, or 0.
func (r Reader) LastFocus(user chat.ID) (int64, error) {
	attempt, attemptErr := orZero(r.FocusedAttempt(user))
	play, playErr := orZero(r.FocusedPlay(user))
	return max(attempt.Focus, play.Focus), errors.Join(attemptErr, playErr)
}

// SavePlay stores a play.
func (t *Tx) SavePlay(p Play, now time.Time) error {
	return t.exec(`INSERT INTO plays (group_id, `+playColumns+`, moves, saved_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
		ON CONFLICT (group_id, round_id, kind, user_id) DO UPDATE SET focus = $5, spoiled = $6, finished = $7, moves = $8, saved_at = $9`,
		t.group, p.Round, p.Kind, p.User, p.Focus, p.Spoiled, p.Finished, jsonOf(&p.Moves), millis(now))
}

// SpoilPlay leaves a player unranked in a challenge, begun or not.
func (t *Tx) SpoilPlay(round, kind string, user chat.ID, now time.Time) error {
	play, err := t.OwnPlay(round, kind, user)
	play.Spoiled = true
	return cmp.Or(err, t.SavePlay(play, now))
}
