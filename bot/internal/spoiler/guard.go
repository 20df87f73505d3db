// Package spoiler keeps the answers to a group's live puzzles from being shown.
// It prevents accidents, and cannot stop somebody who wants to cheat.
package spoiler

import (
	"context"
	"errors"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Guard is safe for concurrent use.
type Guard struct {
	Store  *store.Store
	Rounds *round.Service
	Now    func() time.Time
}

// Live is a round that is being played in a group.
type Live struct {
	round.Ref
	// Deadline is when a channel's game ends at the latest.
	Deadline time.Time
	// Open is set if its guesses are made in public.
	Open bool
}

// live returns the live rounds whose subjects match: first the channels' games, then the dailies.
func (g *Guard) live(ctx context.Context, group chat.ID, matches func(rules.Subject) bool) ([]Live, error) {
	games, gamesErr := g.liveGames(ctx, group, matches)
	dailies, dailiesErr := g.liveDailies(ctx, group, matches)
	return append(games, dailies...), errors.Join(gamesErr, dailiesErr)
}

func (g *Guard) liveGames(ctx context.Context, group chat.ID, matches func(rules.Subject) bool) (found []Live, err error) {
	games, err := g.Store.Read(ctx, group).RunningGames()
	for _, game := range games {
		// The subject needs no moves, so only a game that matches is replayed.
		position, err := g.Rounds.Games.Start(round.GameRef(game), game.Puzzle)
		if err != nil || !matches(position.Subject()) {
			continue
		}
		clock, err := g.Rounds.Clock(ctx, group, game.ID)
		if err != nil {
			return nil, err
		}
		if !clock.OverAt(g.Now()) {
			found = append(found, Live{clock.Ref(), clock.Deadline, clock.Terms.Open})
		}
	}
	return found, err
}

func (g *Guard) liveDailies(ctx context.Context, group chat.ID, matches func(rules.Subject) bool) (found []Live, err error) {
	day, err := g.Store.Read(ctx, group).LiveDay(g.Now())
	if day == nil {
		return nil, err
	}
	for _, stored := range day.Rounds {
		ref := round.DailyRef(day.Date, stored.Name)
		position, err := g.Rounds.Games.Start(ref, stored.Puzzle)
		if err != nil {
			return nil, err
		}
		if matches(position.Subject()) {
			found = append(found, Live{Ref: ref})
		}
	}
	return found, nil
}
