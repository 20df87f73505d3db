// Package spoiler keeps the answers to a group's live puzzles from being shown.
// It prevents accidents, and cannot stop somebody who wants to cheat.
package spoiler

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/fair"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Guard is safe for concurrent use.
type Guard struct {
	Store      *store.Store
	Rounds     *round.Service
	Processors *fair.Processors
	Now        func() time.Time
}

// live is a round that is being played in a group.
type live struct {
	round.Ref
	// position has no moves.
	position rules.Position
	// deadline is when a channel's game or a challenge ends at the latest.
	deadline time.Time
	// foreign is set for a league's puzzle that this member joined too late to play.
	foreign bool
}

// stored is a round whose puzzle is yet to be read.
type stored struct {
	round.Ref
	puzzle   json.RawMessage
	startsAt time.Time // of a channel's game
	closesAt time.Time // of any other round
	foreign  bool
}

// find returns the live rounds whose subjects match: first the channels' games, then the
// dailies and the challenges. It replays no move, and so never waits for a game. One that has gone idle
// counts as live until its end is stored.
func (g *Guard) find(ctx context.Context, group chat.ID, matches func(subject) bool) ([]live, error) {
	rounds, err := g.stored(g.Store.Read(ctx, group))
	if err != nil {
		return nil, err
	}
	return fair.Search(ctx, g.Processors, group, func(ctx context.Context) (found []live, _ error) {
		for _, r := range rounds {
			position, err := g.Rounds.Games.Start(r.Ref, r.puzzle)
			if err != nil {
				continue // nobody can play it
			}
			deadline := cmp.Or(r.closesAt, position.Terms().Deadline(r.startsAt))
			if g.Now().Before(deadline) && matches(newSubject(position.Subject())) {
				found = append(found, live{r.Ref, position, deadline, r.foreign})
			}
			if err := ctx.Err(); err != nil {
				return nil, err
			}
		}
		return found, nil
	})
}

func (g *Guard) stored(db store.Reader) (rounds []stored, _ error) {
	games, gamesErr := db.RunningGames()
	for _, game := range games {
		rounds = append(rounds, stored{Ref: round.GameRef(game), puzzle: game.Puzzle, startsAt: game.StartsAt})
	}
	day, dayErr := db.LiveDay(g.Now())
	rounds = append(rounds, dailies(day, false)...)
	team, teamErr := db.Team()
	if team != nil && (day == nil || day.League == "") {
		day, teamErr = db.League(team.League).LiveDay(g.Now())
		rounds = append(rounds, dailies(day, true)...)
	}
	challenges, challengesErr := db.OpenChallenges(g.Now())
	for _, c := range challenges {
		rounds = append(rounds, stored{Ref: round.SoloRef(c), puzzle: c.Puzzle, closesAt: c.ClosesAt})
	}
	return rounds, errors.Join(gamesErr, dayErr, teamErr, challengesErr)
}

// dailies returns the rounds of a day, which may be nil.
func dailies(day *store.Day, foreign bool) (rounds []stored) {
	for _, r := range cmp.Or(day, &store.Day{}).Offered() {
		rounds = append(rounds, stored{Ref: round.DailyRef(day.Date, r.Name), puzzle: r.Puzzle, closesAt: day.ClosesAt, foreign: foreign})
	}
	return rounds
}
