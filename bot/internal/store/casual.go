package store

import (
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// CasualAttempt is one player's attempt at a solo, a challenge, a week's puzzle or an earlier day. It counts in no table.
type CasualAttempt struct {
	// Round is a solo's id, or a date.
	Round string
	Kind  string // the game's name
	User  chat.ID
	// Focus is as in [Attempt], and the two compare.
	Focus int64
	// Spoiled is set if the player may have seen the answer.
	Spoiled  bool
	Finished bool
	Moves    []Move
}

const casualColumns = `round_id, kind, user_id, focus, spoiled, finished`

func (p *CasualAttempt) columns() columns {
	return columns{&p.Round, &p.Kind, &p.User, &p.Focus, &p.Spoiled, &p.Finished, jsonOf(&p.Moves)}
}

// CasualAttempts returns the attempts at a round of all who are neither banned nor off the tables.
func (r Reader) CasualAttempts(round, kind string) ([]CasualAttempt, error) {
	plays, err := all(r.session, (*CasualAttempt).columns,
		`SELECT `+casualColumns+`, moves FROM plays WHERE group_id = $1 AND round_id = $2 AND kind = $3 AND`+notBanned+`
		AND NOT EXISTS (SELECT 1 FROM players WHERE players.group_id = $1 AND players.user_id = plays.user_id AND removed) ORDER BY user_id`, r.group, round, kind)
	for _, p := range plays {
		signMoves(p.Moves, p.User)
	}
	return plays, err
}

var saveCasual = upsert("plays", casualColumns+`, moves, saved_at`, "round_id", "kind", "user_id")

// SaveCasual stores a casual attempt.
func (t *Tx) SaveCasual(p CasualAttempt, now time.Time) error {
	t.changedPlayer(p.User)
	return t.save(saveCasual, p.columns(), millis(now))
}

// SpoilCasual leaves a player unranked in a challenge or a week's puzzle, begun or not.
func (t *Tx) SpoilCasual(round, kind string, user chat.ID, now time.Time) error {
	t.changedPlayer(user)
	return t.exec(`INSERT INTO plays (group_id, `+casualColumns+`, moves, saved_at) VALUES ($1, $2, $3, $4, 0, TRUE, FALSE, 'null', $5)
		ON CONFLICT (group_id, round_id, kind, user_id) DO UPDATE SET spoiled = TRUE, saved_at = $5`, t.group, round, kind, user, millis(now))
}

// Unfinished is a solo or an earlier day that a player is in the middle of.
type Unfinished struct {
	Round, Kind string
	// Puzzle is a solo's. An earlier day has none.
	Puzzle []byte
}

// Unfinished returns all of a player's solos that they have yet to finish, and then the earlier days that they have
// moved in, the last opened first. A player has few solos, and a day that is left alone is pruned.
func (r Reader) Unfinished(user chat.ID, most int) ([]Unfinished, error) {
	return allJoined(r.session, func(u *Unfinished) columns { return columns{&u.Round, &u.Kind, &u.Puzzle} },
		`SELECT round_id, plays.kind, solos.puzzle FROM plays LEFT JOIN solos ON solos.group_id = plays.group_id AND solos.id = round_id
		WHERE plays.group_id = $1 AND user_id = $2 AND focus > 0 AND NOT finished
			AND (solos.closes_at = 0 OR round_id LIKE '____-__-__' AND `+hasMoves+`)
		ORDER BY solos.id IS NULL, focus DESC LIMIT $3`, r.group, user, most)
}
