// Package export makes the files that an admin and a player can ask for.
package export

import (
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// ErrTooLarge means that a file would be more than a platform takes.
var ErrTooLarge = errors.New("the export is too large")

const (
	// readAtOnce keeps each read to a few milliseconds.
	readAtOnce = 500
	// maxRows bounds the time and the memory of one export.
	maxRows = 100_000
)

// Results is a group's dailies of some dates, with a row for each player and day.
type Results struct {
	Rows []Row
	// Names has a key for each player of the rows. Their name is "" if none is kept.
	Names map[chat.ID]string
}

// Row is one player's day.
type Row struct {
	Date calendar.Date
	User chat.ID
	// Points holds the ranked points of each game that they played.
	Points   map[string]int
	Hints    int
	Unranked bool
}

// ReadResults leaves out the players who are hidden or off the tables. It calls turn's Err between
// its reads, so that it can run as a search that takes turns with other groups'.
func ReadResults(turn context.Context, db store.Reader, from, to calendar.Date) (Results, error) {
	players, playersErr := db.Players()
	hidden, hiddenErr := db.HiddenPlayers()
	kept, leftOut := map[chat.ID]string{}, map[chat.ID]bool{}
	for _, p := range players {
		kept[p.User], leftOut[p.User] = p.Name, p.Removed
	}
	for _, user := range hidden {
		leftOut[user] = true
	}
	results, err := Results{Names: map[chat.ID]string{}}, errors.Join(playersErr, hiddenErr)
	for last := (store.Attempt{Date: from}); err == nil; err = turn.Err() {
		attempts, err := db.ResultsAfter(last, to, readAtOnce)
		if len(attempts) == 0 {
			return results, err
		}
		for _, last = range attempts {
			if !leftOut[last.User] {
				results.add(last)
				results.Names[last.User] = kept[last.User]
			}
		}
		if len(results.Rows) > maxRows {
			return Results{}, ErrTooLarge
		}
	}
	return Results{}, err
}

func (r *Results) add(a store.Attempt) {
	if n := len(r.Rows); n == 0 || r.Rows[n-1].Date != a.Date || r.Rows[n-1].User != a.User {
		r.Rows = append(r.Rows, Row{Date: a.Date, User: a.User, Points: map[string]int{}})
	}
	row := &r.Rows[len(r.Rows)-1]
	row.Points[a.Kind], row.Unranked = a.RankedPoints(), row.Unranked || a.Spoiled
	if !a.Spoiled {
		row.Hints += a.Hints
	}
}
