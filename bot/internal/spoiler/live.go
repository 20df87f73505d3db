package spoiler

import (
	"context"

	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/scope"
)

// Live returns the subjects of the live rounds that a post to a group must not spoil.
func (g *Guard) Live(ctx context.Context, sc *scope.Scope) (all []rules.Subject, err error) {
	_, err = g.find(ctx, sc, "", noting(&all, func(subject) bool { return false }))
	return all, err
}

// dailies returns the subjects of a group's open day. It reads nothing, so it suits a move.
func (g *Guard) dailies(sc *scope.Scope) (all []rules.Subject) {
	day := sc.OpenDay()
	if day == nil {
		return nil
	}
	for _, r := range day.Rounds {
		if position, err := g.Rounds.Games.Start(round.DailyRef(day.Date, r.Name), r.Puzzle); err == nil {
			all = append(all, position.Subject())
		}
	}
	return all
}

// noting returns matches, which now adds each subject that it is given to a list.
func noting(list *[]rules.Subject, matches func(subject) bool) func(subject) bool {
	return func(s subject) bool {
		*list = append(*list, s.Subject)
		return matches(s)
	}
}
