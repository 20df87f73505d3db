// Package spoiler keeps the answers to live puzzles from being shown: those of the group that a player is in,
// of the groups where they have lately played, and of all their clubs. It cannot stop an outside solver.
package spoiler

import (
	"cmp"
	"context"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/fair"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Guard is safe for concurrent use.
type Guard struct {
	Rounds     *round.Service
	Processors *fair.Processors
	Now        func() time.Time
	// Scope reads a group, in step with any league.
	Scope func(ctx context.Context, group, sender chat.ID) (*scope.Scope, error)

	outlines outlines
}

// live is a round that is being played in a group.
type live struct {
	round.Ref
	group chat.ID
	// league is set for a league's daily or weekly puzzle, which the group may have joined too late to play.
	league chat.ID
	// deadline is when the round ends at the latest.
	deadline time.Time
	outline
}

// find returns the live rounds whose subjects match, in the groups to guard for a player, who is "" for what the whole group sees.
func (g *Guard) find(ctx context.Context, sc *scope.Scope, player chat.ID, matches func(subject) bool) ([]live, error) {
	stored, err := sc.Read(ctx).GuardedRounds(player, g.Now())
	if err != nil {
		return nil, err
	}
	return g.filter(ctx, sc, stored, matches)
}

// findOwn is [Guard.find] in the scope's own group alone.
func (g *Guard) findOwn(ctx context.Context, sc *scope.Scope, matches func(subject) bool) ([]live, error) {
	stored, err := sc.Read(ctx).LiveRounds(g.Now())
	if err != nil {
		return nil, err
	}
	return g.filter(ctx, sc, stored, matches)
}

// filter returns the rounds that match, those of the scope's own group first. It replays no move, and
// so never waits for a game. One that has gone idle counts as live until its end is stored.
func (g *Guard) filter(ctx context.Context, sc *scope.Scope, stored []store.LiveRound, matches func(subject) bool) ([]live, error) {
	return fair.Search(ctx, g.Processors, sc.Group, func(ctx context.Context) ([]live, error) {
		var here, elsewhere []live
		for _, r := range stored {
			for _, o := range g.outlines.of(r, g.Rounds.Games) {
				l := live{round.Ref{Mode: modeOf(r), ID: r.ID, Name: o.game}, r.Group, r.League, cmp.Or(r.ClosesAt, o.terms.Deadline(r.StartsAt)), o}
				switch {
				case !g.Now().Before(l.deadline) || !matches(o.subject):
				case r.Group == sc.Group:
					here = append(here, l)
				default:
					elsewhere = append(elsewhere, l)
				}
			}
			if err := ctx.Err(); err != nil {
				return nil, err
			}
		}
		return append(here, elsewhere...), nil
	})
}

// InOtherChannel reports whether a round's group is another club, or the group of the asker's club. Its
// channel may be private, so the asker is told nothing of such a round but that it exists.
func InOtherChannel(group, asker chat.ID) bool {
	return group != asker && (group.IsClub() || group == asker.Home())
}
