package round

import (
	"context"

	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// Overview is what everyone has done in a round.
type Overview struct {
	Ref
	Words words.Dictionary
	State rules.State
	// Cleared is set by the spoiler guard if the answer may be shown.
	Cleared bool
}

// Overviews returns each of a day's rounds after some attempts at them.
func (s *Service) Overviews(ctx context.Context, sc *scope.Scope, day store.Day, attempts []store.Attempt) ([]Overview, error) {
	dictionary, err := sc.Edition(ctx, words.EditionOf(day))
	if err != nil {
		return nil, err
	}
	var overviews []Overview
	for _, stored := range day.Offered() {
		ref := DailyRef(day.Date, stored.Name)
		position, err := s.Games.Start(ref, stored.Puzzle)
		if err != nil {
			return nil, err
		}
		for _, a := range attempts {
			if a.Kind == stored.Name {
				for _, m := range a.Moves {
					position.Apply(fromStore(m))
				}
			}
		}
		overviews = append(overviews, Overview{Ref: ref, Words: dictionary, State: position.Overview()})
	}
	return overviews, nil
}
