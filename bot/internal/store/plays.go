package store

import (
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

// Plays returns everyone's plays of a round.
func (r Reader) Plays(round, kind string) ([]Play, error) {
	plays, err := all(r.session, (*Play).columns,
		`SELECT `+playColumns+`, moves FROM plays WHERE group_id = $1 AND round_id = $2 AND kind = $3 ORDER BY user_id`, r.group, round, kind)
	for _, p := range plays {
		signMoves(p.Moves, p.User)
	}
	return plays, err
}

// SavePlay stores a play.
func (t *Tx) SavePlay(p Play, now time.Time) error {
	return t.exec(`INSERT INTO plays (group_id, `+playColumns+`, moves, saved_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
		ON CONFLICT (group_id, round_id, kind, user_id) DO UPDATE SET focus = $5, spoiled = $6, finished = $7, moves = $8, saved_at = $9`,
		t.group, p.Round, p.Kind, p.User, p.Focus, p.Spoiled, p.Finished, jsonOf(&p.Moves), millis(now))
}

// SpoilPlay leaves a player unranked in a challenge, begun or not.
func (t *Tx) SpoilPlay(round, kind string, user chat.ID, now time.Time) error {
	return t.exec(`INSERT INTO plays (group_id, `+playColumns+`, moves, saved_at) VALUES ($1, $2, $3, $4, 0, TRUE, FALSE, 'null', $5)
		ON CONFLICT (group_id, round_id, kind, user_id) DO UPDATE SET spoiled = TRUE, saved_at = $5`, t.group, round, kind, user, millis(now))
}
