package store

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
)

// ResultsAfter returns the next few attempts with moves that follow one and are not after a date, by date, user and game.
// They come without their moves.
func (r Reader) ResultsAfter(last Attempt, to calendar.Date, most int) ([]Attempt, error) {
	return r.attempts(`SELECT `+attemptColumns+`, 'null' FROM attempts WHERE group_id = $1 AND (day, user_id, kind) > ($2, $3, $4) AND day <= $5
		AND `+hasMoves+` ORDER BY day, user_id, kind LIMIT $6`, r.group, last.Date, last.User, last.Kind, to, most)
}

// HiddenPlayers lists those who are hidden in the reader's server or workspace.
func (r Reader) HiddenPlayers() ([]chat.ID, error) {
	return all(r.session, single[chat.ID], `SELECT user_id FROM players WHERE group_id = $1 AND hidden`, r.group.Home())
}
