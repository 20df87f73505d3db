package store

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
)

// gameLife outlasts the longest of a channel's games.
const gameLife = time.Hour

// digest stands in for ids that an erased player must not leave behind. A round is a date, or the id of a challenge or a game.
func digest[Round ~string](group chat.ID, round Round, user chat.ID) string {
	return fmt.Sprintf("%.16x", sha256.Sum256(fmt.Appendln(nil, group, round, user)))
}

func followKey(user chat.ID) string { return digest("", "", user) }

// noteErasure keeps a player who is about to be erased from gaining by it. Each live round that they
// have played gets a note, and the guard goes on covering the group for them until the last has ended.
func (t *Tx) noteErasure(user chat.ID, now time.Time) error {
	rounds, err := t.LiveRounds(now)
	var last time.Time
	for _, r := range rounds {
		ends := cmp.Or(r.ClosesAt, r.StartsAt.Add(gameLife))
		if ends.After(last) {
			last = ends
		}
		err = cmp.Or(err, t.notePlayed(user, r, ends, now))
	}
	if err != nil || !last.After(now) {
		return err
	}
	return t.follow(user, last)
}

// notePlayed makes a round's note if the player has moved in it, seen its answer or is being made to wait.
// A league's day and a week's puzzle get a second note, which other groups read.
func (t *Tx) notePlayed(user chat.ID, r LiveRound, ends, now time.Time) error {
	const hasPlayed = `group_id = $1 AND user_id = $3 AND (spoiled OR ` + hasMoves + `)`
	query, args := `SELECT TRUE FROM plays WHERE round_id = $2 AND `+hasPlayed, []any{t.group, r.ID, user}
	if r.Daily {
		query = `SELECT TRUE FROM attempts WHERE day = $2 AND ` + hasPlayed + `
			AND EXISTS (SELECT 1 FROM days WHERE group_id = $1 AND day = $2 AND league_id = $4)`
		args = append(args, r.League)
	} else if r.ClosesAt.IsZero() {
		query = `SELECT TRUE FROM game_players WHERE group_id = $1 AND game_id = $2 AND user_id = $3
			AND (refusals > 0 OR wait_until > $4 OR EXISTS (SELECT 1 FROM game_moves WHERE group_id = $1 AND game_id = $2 AND user_id = $3))`
		args = append(args, millis(now))
	}
	played, err := value[bool](t.session, query, args...)
	if !played {
		return err
	}
	note := func(owner chat.ID) error {
		return t.exec(`INSERT INTO unranked (day_key, player_key, closes_at) VALUES ($1, $2, $3)
			ON CONFLICT (day_key, player_key) DO UPDATE SET closes_at = $3`, digest(owner, r.ID, WholeGroup), digest(owner, r.ID, user), millis(ends))
	}
	if r.Weekly {
		err = note(anyGroup)
	} else if r.League != "" {
		err = note(r.League)
	}
	return errors.Join(err, note(t.group))
}

func (t *Tx) follow(user chat.ID, until time.Time) error {
	return t.exec(`INSERT INTO followed (group_id, player_key, ends_at) VALUES ($1, $2, $3)
		ON CONFLICT (player_key, group_id) DO UPDATE SET ends_at = $3`, t.group, followKey(user), millis(until))
}

// closeUnranked makes a day's notes end when it does.
func (t *Tx) closeUnranked(d Day) error {
	return t.exec(`UPDATE unranked SET closes_at = $2 WHERE day_key = $1`, digest(t.group, d.Date, WholeGroup), millis(d.ClosesAt))
}

// DropUnranked erases the notes of a day that has closed.
func (t *Tx) DropUnranked(date calendar.Date) error {
	return t.exec(`DELETE FROM unranked WHERE day_key = $1`, digest(t.group, date, WholeGroup))
}
