package store

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
)

// Activity is where one player stands in the rounds that a move may be for. It is
// read in one statement, since a move reads it before its transaction and again inside.
type Activity struct {
	// Day lacks its Rounds, and is zero if there is no such day. Attempts holds the player's at it.
	Day      Day
	Attempts []Attempt

	// Casual is zero if the player has none. Solo is nil unless the round is a solo or a challenge.
	Casual CasualAttempt
	Solo   *Solo

	// Game is a channel's game, or nil. Seat is nil unless the player has joined it.
	Game *Game
	Seat *Seat
	// GameMoves counts the game's moves, of which LastMove is the last.
	GameMoves int
	LastMove  Move

	// Focus is that of the attempt, daily or casual, that the player opened last, or 0.
	Focus int64
	// Barred is set if the player had their moves in the round erased while it was live. Only a read that names the round finds that out.
	Barred bool
}

type activityArguments struct {
	user, channel chat.ID
	thread        chat.MessageID
	round, kind   string
}

func (r Reader) activity(query activityQuery, q activityArguments) (Activity, error) {
	rows, err := query(r.session, r.group, q.user, q.round, q.kind, q.channel, q.thread,
		digest(r.group, q.round, WholeGroup), digest(r.group, q.round, q.user))
	if err != nil {
		return Activity{}, err
	}
	// There is a row for each attempt, or one if there is none. They differ in nothing else.
	row, a := rows[0], rows[0].Activity
	for _, row := range rows {
		if row.attempt.Kind != "" {
			signMoves(row.attempt.Moves, q.user)
			a.Attempts = append(a.Attempts, row.attempt)
		}
	}
	signMoves(a.Casual.Moves, q.user)
	a.Solo, a.Game, a.Seat = nilUnless(row.solo.ID != "", row.solo), nilUnless(row.game.ID != "", row.game), nilUnless(row.seated, row.seat)
	a.Focus = max(row.attemptFocus, row.casualFocus)
	return a, nil
}

// LatestActivity reads the day and the casual attempt that the sender of a request opened last, and the
// game where it was made, as [Reader.GameAt] finds it.
func (r Reader) LatestActivity(request chat.Request) (Activity, error) {
	return r.activity(selectLatest, activityArguments{user: request.User, channel: request.Channel, thread: request.Thread})
}

// DailyActivity reads a player's attempts at a date.
func (r Reader) DailyActivity(user chat.ID, date calendar.Date) (Activity, error) {
	return r.activity(selectDaily, activityArguments{user: user, round: string(date)})
}

// CasualActivity reads a player's attempt at a solo, a challenge or an earlier day. Only an earlier day needs its kind.
func (r Reader) CasualActivity(user chat.ID, round, kind string) (Activity, error) {
	return r.activity(selectCasual, activityArguments{user: user, round: round, kind: kind})
}

// GameActivity reads a channel's game, and the seat in it of a player, who may be "".
func (r Reader) GameActivity(user chat.ID, id string) (Activity, error) {
	return r.activity(selectSeated, activityArguments{user: user, round: id})
}

// GameAt is [Reader.GameActivity] for the game where a request was made: the one that is running in
// its thread, or else the last in its channel, or else the one that has ended in its thread.
func (r Reader) GameAt(request chat.Request) (Activity, error) {
	return r.activity(selectSeated, activityArguments{user: request.User, channel: request.Channel, thread: request.Thread})
}
