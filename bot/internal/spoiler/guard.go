// Package spoiler keeps the answers to live puzzles from being shown: those of the group that a
// player is in, and of the groups where they have lately played. It cannot stop an outside solver.
package spoiler

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/fair"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/scope"
)

// Guard is safe for concurrent use.
type Guard struct {
	Rounds     *round.Service
	Processors *fair.Processors
	Now        func() time.Time
	// Scope reads a group, in step with any league.
	Scope func(ctx context.Context, group, sender chat.ID) (*scope.Scope, error)
}

// live is a round that is being played in a group.
type live struct {
	round.Ref
	group chat.ID
	// league is set for a league's daily, which the group may have joined too late to play.
	league   chat.ID
	puzzle   json.RawMessage
	startsAt time.Time // of a channel's game
	// deadline is when the round ends at the latest.
	deadline time.Time
	// position has no moves.
	position rules.Position
}

// find returns the live rounds whose subjects match, in the groups to guard for a player, who is "" for what
// the whole group sees. It replays no move, and so never waits for a game. One that has gone idle
// counts as live until its end is stored.
func (g *Guard) find(ctx context.Context, sc *scope.Scope, player chat.ID, matches func(subject) bool) ([]live, error) {
	rounds, err := g.list(ctx, sc, player)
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

// list returns the live rounds without their positions, those of the scope's own group first. A channel's game lacks its deadline too.
func (g *Guard) list(ctx context.Context, sc *scope.Scope, player chat.ID) ([]live, error) {
	stored, err := sc.Read(ctx).LiveRounds(player, g.Now())
	var here, elsewhere []live
	for _, r := range stored {
		l := live{Ref: round.Ref{Mode: round.Challenge, ID: r.ID, Name: r.Kind}, puzzle: r.Puzzle, startsAt: r.StartsAt, deadline: r.ClosesAt}
		if r.Daily {
			l.Mode = round.Daily
		} else if r.ClosesAt.IsZero() {
			l.Mode = round.Channel
		}
		if l.group, l.league = r.Group, r.League; r.Group == sc.Group {
			here = append(here, l)
		} else {
			elsewhere = append(elsewhere, l)
		}
	}
	return append(here, elsewhere...), err
}
