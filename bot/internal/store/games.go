package store

import (
	"cmp"
	"encoding/json"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// Ending is how a game came to an end. The values are stored.
type Ending string

// The endings.
const (
	Running   Ending = ""
	Played    Ending = "played" // solved, or out of time
	Idle      Ending = "idle"
	Stopped   Ending = "stopped"
	Forfeited Ending = "forfeited" // stopped by a leader whom others could still beat
	Abandoned Ending = "abandoned" // the bot could not post in the channel
)

// Game is one game in a channel.
type Game struct {
	ID       string
	Channel  chat.ID
	Number   int    // counts the channel's games
	Kind     string // the game's name
	Puzzle   json.RawMessage
	Language string
	Options  string  // for a rematch
	Own      bool    // the starter chose the puzzle
	Starter  chat.ID // empty in a weekly night
	// Revision rises when moves that were stored are rewritten.
	Revision int

	CreatedAt, StartsAt, EndedAt time.Time
	Ending                       Ending
	Shown
	Night Night
}

// Shown is how much of a game its channel has seen.
type Shown struct {
	Revealed bool
	// Renewals counts the posts that have taken the place of the game's first.
	Renewals int
	// Scoreboard is a digest of the scoreboard, or of a post that shows the moves, as it stood at ScoredAt.
	Scoreboard string
	ScoredAt   time.Time
}

const (
	gameColumns = `id, channel_id, number, kind, puzzle, options, own, starter, revision, created_at, starts_at, ended_at, ending,
	revealed, announced, scoreboard, scored_at, language, night_id, night_round, night_rounds, night_options, ends_night`
	selectGame = `SELECT ` + gameColumns + ` FROM games WHERE group_id = $1 `
)

func (g *Game) columns() columns {
	return columns{&g.ID, &g.Channel, &g.Number, &g.Kind, jsonOf(&g.Puzzle), &g.Options, &g.Own, &g.Starter, &g.Revision,
		(*millis)(&g.CreatedAt), (*millis)(&g.StartsAt), (*millis)(&g.EndedAt),
		&g.Ending, &g.Revealed, &g.Renewals, &g.Scoreboard, (*millis)(&g.ScoredAt), &g.Language,
		&g.Night.ID, &g.Night.Round, &g.Night.Rounds, &g.Night.Options, &g.Night.Ends}
}

// LatestGame returns a channel's last game, or nil. No earlier one can be running.
func (r Reader) LatestGame(channel chat.ID) (*Game, error) {
	return first(r.session, (*Game).columns, selectGame+`AND channel_id = $2 ORDER BY number DESC LIMIT 1`, r.group, channel)
}

// RunningGames returns the games that have not been ended.
func (r Reader) RunningGames() ([]Game, error) {
	return all(r.session, (*Game).columns, selectGame+`AND ending = ''`, r.group)
}

// AddGame stores a new game.
func (t *Tx) AddGame(g Game) error {
	t.changedRound(g.ID)
	return t.exec(`INSERT INTO games (group_id, id, channel_id, number, kind, puzzle, options, own, starter, created_at, starts_at,
		ended_at, ending, revealed, announced, scoreboard, scored_at, language, night_id, night_round, night_rounds, night_options)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, 0, '', FALSE, 0, '', 0, $12, $13, $14, $15, $16)`,
		t.group, g.ID, g.Channel, g.Number, g.Kind, jsonOf(&g.Puzzle), g.Options, g.Own, g.Starter, millis(g.CreatedAt), millis(g.StartsAt), g.Language,
		g.Night.ID, g.Night.Round, g.Night.Rounds, g.Night.Options)
}

// Postpone moves the start of a game in which nobody has moved.
func (t *Tx) Postpone(id string, startsAt time.Time) error {
	t.changedRound(id)
	return t.exec(`UPDATE games SET starts_at = $3 WHERE group_id = $1 AND id = $2
		AND NOT EXISTS (SELECT 1 FROM game_moves WHERE group_id = $1 AND game_id = $2)`, t.group, id, millis(startsAt))
}

// SetShown records what a game's channel has seen.
func (t *Tx) SetShown(id string, s Shown) error {
	if s.ScoredAt.IsZero() { // a page shows the puzzle's reveal, but not that the scoreboard was posted
		t.changedRound(id)
	}
	return t.exec(`UPDATE games SET revealed = $3, announced = $4, scoreboard = $5, scored_at = $6 WHERE group_id = $1 AND id = $2`,
		t.group, id, s.Revealed, s.Renewals, s.Scoreboard, millis(s.ScoredAt))
}

// Unplaced is the place of somebody who played and took none.
const Unplaced = -1

// Result is how a game ended for one player. What Score counts is up to the game.
type Result struct {
	User  chat.ID
	Score int
	Won   bool
	// AsTeam is set if the game is won by all or by none.
	AsTeam bool
	// Place counts from 1. It is [Unplaced] for one who played and took none, and otherwise 0.
	Place int
}

// EndGame stores a running game's end and its players' final results.
func (t *Tx) EndGame(id string, ending Ending, at time.Time, results []Result) (err error) {
	t.changedRound(id)
	for _, s := range results {
		var wonAt time.Time
		if s.Won {
			wonAt = at
		}
		err = cmp.Or(err, t.exec(`UPDATE game_players SET score = $4, won_at = $5, as_team = $6, place = $7 WHERE group_id = $1 AND game_id = $2 AND user_id = $3`,
			t.group, id, s.User, s.Score, millis(wonAt), s.AsTeam, s.Place))
	}
	return cmp.Or(err, t.addWins(id), t.exec(`UPDATE games SET ending = $3, ended_at = $4 WHERE group_id = $1 AND id = $2`, t.group, id, ending, millis(at)))
}

const moveColumns = `user_id, verb, word, sent_at`

func (m *Move) columns() columns { return columns{&m.User, &m.Verb, &m.Word, (*millis)(&m.At)} }

// MovesFrom returns a game's moves in order, from the one with an index.
func (r Reader) MovesFrom(id string, index int) ([]Move, error) {
	return all(r.session, (*Move).columns,
		`SELECT `+moveColumns+` FROM game_moves WHERE group_id = $1 AND game_id = $2 AND number >= $3 ORDER BY number`, r.group, id, index)
}

// AddMoves stores one or more moves after the count that a game has already.
func (t *Tx) AddMoves(id string, count int, moves []Move) error {
	t.changedRound(id)
	var rows []string
	args := []any{t.group, id}
	for i, m := range moves {
		rows = append(rows, `($1, $2, `+placeholders(len(args)+1, 5)+`)`)
		args = append(args, count+i, m.User, m.Verb, m.Word, millis(m.At))
	}
	return t.exec(`INSERT INTO game_moves (group_id, game_id, number, `+moveColumns+`) VALUES `+strings.Join(rows, ", "), args...)
}
