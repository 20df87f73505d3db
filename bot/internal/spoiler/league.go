package spoiler

import (
	"context"
	"slices"

	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
)

// checkLeagues returns a mistake if one of some rounds is a league's daily that none of the sender's
// teams has open. No team could then note that they had seen its answer.
func (g *Guard) checkLeagues(ctx context.Context, request scope.Request, rounds []live) error {
	rounds = slices.DeleteFunc(slices.Clone(rounds), func(l live) bool { return l.league == "" })
	var open []live
	for _, l := range rounds {
		there, err := g.in(ctx, request, l.group)
		if err != nil {
			return err
		}
		if l.is(there.Scope, round.DailyRef(l.Date(), l.Name)) {
			open = append(open, l)
		}
	}
	for _, l := range rounds {
		if !slices.ContainsFunc(open, func(o live) bool { return o.Ref == l.Ref && o.league == l.league }) {
			return scope.StillInPlay(l.deadline)
		}
	}
	return nil
}
