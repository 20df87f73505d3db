// Package spoiler keeps the answers to a group's live puzzles from being shown.
// It prevents accidents, and cannot stop somebody who wants to cheat.
package spoiler

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/internal/fair"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Guard is safe for concurrent use.
type Guard struct {
	Rounds     *round.Service
	Processors *fair.Processors
	Now        func() time.Time
}

// live is a round that is being played in a group.
type live struct {
	round.Ref
	puzzle   json.RawMessage
	startsAt time.Time // of a channel's game
	// deadline is when the round ends at the latest.
	deadline time.Time
	// foreign is set for a league's puzzle that this member joined too late to play.
	foreign bool
	// position has no moves.
	position rules.Position
}

// find returns the live rounds whose subjects match: first the channels' games, then the
// dailies and the challenges. It replays no move, and so never waits for a game. One that has gone idle
// counts as live until its end is stored.
func (g *Guard) find(ctx context.Context, sc *scope.Scope, matches func(subject) bool) ([]live, error) {
	rounds, err := g.list(ctx, sc)
	if err != nil {
		return nil, err
	}
	return fair.Search(ctx, g.Processors, sc.Group, func(ctx context.Context) (found []live, err error) {
		for _, r := range rounds {
			if r.position, err = g.Rounds.Games.Start(r.Ref, r.puzzle); err != nil {
				continue // nobody can play it
			}
			r.deadline = cmp.Or(r.deadline, r.position.Terms().Deadline(r.startsAt))
			if g.Now().Before(r.deadline) && matches(newSubject(r.position.Subject())) {
				found = append(found, r)
			}
			if err := ctx.Err(); err != nil {
				return nil, err
			}
		}
		return found, nil
	})
}

// list returns the live rounds without their positions. A channel's game lacks its deadline too.
func (g *Guard) list(ctx context.Context, sc *scope.Scope) ([]live, error) {
	stored, err := sc.Read(ctx).LiveRounds(g.Now())
	var games, challenges []live
	for _, r := range stored {
		if r.ClosesAt.IsZero() {
			games = append(games, live{Ref: round.Ref{Mode: round.Channel, ID: r.ID, Name: r.Kind}, puzzle: r.Puzzle, startsAt: r.StartsAt})
		} else {
			challenges = append(challenges, live{Ref: round.Ref{Mode: round.Challenge, ID: r.ID, Name: r.Kind}, puzzle: r.Puzzle, deadline: r.ClosesAt})
		}
	}
	day := sc.OpenDay()
	days := dailies(day, false)
	if sc.League != nil && (day == nil || day.League == "") {
		days = append(days, dailies(sc.League.OpenDay(), true)...)
	}
	return slices.Concat(games, days, challenges), err
}

// dailies returns the rounds of a day, which may be nil.
func dailies(day *store.Day, foreign bool) (rounds []live) {
	for _, r := range cmp.Or(day, &store.Day{}).Offered() {
		rounds = append(rounds, live{Ref: round.DailyRef(day.Date, r.Name), puzzle: r.Puzzle, deadline: day.ClosesAt, foreign: foreign})
	}
	return rounds
}
