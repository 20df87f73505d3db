package store

import (
	"cmp"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
)

// Attempt is one player's go at one of a date's puzzles.
type Attempt struct {
	Date calendar.Date
	User chat.ID
	Kind string // the game's name
	// Focus is highest in the date's attempt that the player opened or moved in last,
	// and 0 in one that they never opened. It follows the clock, in Unix milliseconds.
	Focus    int64
	OpenedAt time.Time
	// Elsewhere is set if it earns the group's team nothing, as the player had the puzzle in another group first.
	Elsewhere bool
	// Spoiled is set if the player may have seen an answer, and is unranked.
	Spoiled bool
	// Late is set if a move was made after the puzzle closed, which earned no points.
	Late bool

	Finished, KeepsStreak bool
	Points                int
	// AgainstPar is set for a ranked finish of a puzzle that has a par.
	AgainstPar bool
	OverPar    int
	TieBreaks
	// Finds holds the words that count towards Originality, which is 0 until the day is totalled.
	Finds []string
	Moves []Move
}

// TieBreaks are what separates equal points, in the order in which they count.
type TieBreaks struct{ Hints, Originality int }

// RankedPoints returns the points that count in the standings.
func (a Attempt) RankedPoints() int {
	if a.Spoiled {
		return 0
	}
	return a.Points
}

// Move is a move that was accepted. Its field tags are a storage format.
type Move struct {
	User chat.ID   `json:"-"`
	Verb string    `json:"verb"`
	Word string    `json:"word,omitempty"`
	At   time.Time `json:"at"`
}

const (
	attemptColumns = `day, user_id, kind, focus, spoiled, late, finished, keeps_streak, points, against_par, over_par,
		hints, originality, finds, opened_at, elsewhere`
	selectAttempt = `SELECT ` + attemptColumns + `, moves FROM attempts WHERE group_id = $1 `
	selectOutline = `SELECT ` + attemptColumns + `, 'null' FROM attempts WHERE group_id = $1 AND user_id = $2 `
	hasMoves      = `moves NOT IN ('null', '[]')`
)

func (a *Attempt) columns() columns {
	return columns{&a.Date, &a.User, &a.Kind, &a.Focus, &a.Spoiled, &a.Late, &a.Finished, &a.KeepsStreak, &a.Points, &a.AgainstPar, &a.OverPar,
		&a.Hints, &a.Originality, (*wordList)(&a.Finds), (*millis)(&a.OpenedAt), &a.Elsewhere, jsonOf(&a.Moves)}
}

func (r Reader) attempts(query string, args ...any) ([]Attempt, error) {
	attempts, err := all(r.session, (*Attempt).columns, query, args...)
	for _, a := range attempts {
		signMoves(a.Moves, a.User)
	}
	return attempts, err
}

// signMoves fills in the user, whom a stored list of moves leaves out.
func signMoves(moves []Move, user chat.ID) {
	for i := range moves {
		moves[i].User = user
	}
}

// RankedAttempts returns the attempts from one date to another that have moves and
// are not spoiled, by date, and without the moves.
func (r Reader) RankedAttempts(from, to calendar.Date) ([]Attempt, error) {
	return r.attempts(`SELECT `+attemptColumns+`, 'null' FROM attempts WHERE group_id = $1 AND day BETWEEN $2 AND $3
		AND NOT spoiled AND `+hasMoves+` ORDER BY day, user_id, kind`, r.group, from, to)
}

// PlayedOtherThan reports whether anybody has moved in a date's games other than one.
func (r Reader) PlayedOtherThan(date calendar.Date, kind string) (bool, error) {
	return value[bool](r.session, `SELECT TRUE FROM attempts WHERE group_id = $1 AND day = $2 AND kind <> $3 AND `+hasMoves+` LIMIT 1`, r.group, date, kind)
}

// Attempts returns everyone's attempts of a date.
func (r Reader) Attempts(date calendar.Date) ([]Attempt, error) {
	return r.attempts(selectAttempt+`AND day = $2 ORDER BY user_id, kind`, r.group, date)
}

// PlayedSince returns a player's attempts that have moves, from a date on, without the moves.
func (r Reader) PlayedSince(user chat.ID, date calendar.Date) ([]Attempt, error) {
	return r.attempts(selectOutline+`AND day >= $3 AND `+hasMoves+` ORDER BY day`, r.group, user, date)
}

var saveAttempt = upsert("attempts", attemptColumns+`, moves`, "day", "user_id", "kind")

// SaveAttempt stores an attempt.
func (t *Tx) SaveAttempt(a Attempt) error {
	t.changedPlayer(a.User)
	return t.save(saveAttempt, a.columns())
}

// SaveOriginality stores just that of an attempt.
func (t *Tx) SaveOriginality(a Attempt) error {
	return t.exec(`UPDATE attempts SET originality = $5 WHERE group_id = $1 AND day = $2 AND user_id = $3 AND kind = $4`,
		t.group, a.Date, a.User, a.Kind, a.Originality)
}

// SpoilAttempts leaves a player unranked in each of a day's rounds, begun or not.
func (t *Tx) SpoilAttempts(user chat.ID, day Day) (err error) {
	t.changedPlayer(user)
	for _, name := range day.Names() {
		err = cmp.Or(err, t.exec(`INSERT INTO attempts (group_id, `+attemptColumns+`, moves)
			VALUES ($1, $2, $3, $4, 0, TRUE, FALSE, FALSE, FALSE, 0, FALSE, 0, 0, 0, '', 0, FALSE, 'null')
			ON CONFLICT (group_id, day, user_id, kind) DO UPDATE SET spoiled = TRUE`, t.group, day.Date, user, name))
	}
	return cmp.Or(err, t.ScoreTeam(day))
}
