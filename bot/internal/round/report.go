package round

import (
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// maxDescribed is how many of a report's players have their state worked out.
const maxDescribed = 10

// Report is how everyone stands in a challenge or a week's puzzle.
type Report struct {
	store.Solo
	Overview Overview
	// Players counts those who have moved.
	Players int
	// Places ranks those who have points or finds, and States holds the first few's.
	Places []standings.Place
	States []rules.State
}

// Report returns nil if the round is no longer kept.
func (s *Service) Report(ctx context.Context, sc *scope.Scope, id string) (*Report, error) {
	db := sc.Read(ctx)
	solo, err := db.Solo(id)
	if solo == nil {
		return nil, err
	}
	plays, playsErr := db.CasualAttempts(solo.ID, solo.Kind)
	position, dictionary, startErr := s.startSolo(ctx, sc, *solo)
	if err := errors.Join(playsErr, startErr); err != nil {
		return nil, err
	}
	var results []store.Attempt
	for _, p := range plays {
		if p.Spoiled {
			continue
		}
		for _, m := range p.Moves {
			if solo.IsChallenge() || m.At.Before(solo.ClosesAt) { // a week's puzzle can be played on
				position.Apply(fromStore(m))
			}
		}
		if outcome := position.Outcome(rules.Player(p.User)); outcome.Points > 0 || len(outcome.Finds) > 0 {
			results = append(results, scored(store.Attempt{User: p.User}, outcome, dictionary))
		}
	}
	report := &Report{
		Solo: *solo, Overview: Overview{Ref: SoloRef(*solo), Words: dictionary, State: position.Overview()},
		Players: len(position.Players()), Places: standings.RankResults(results),
	}
	for _, place := range report.Places[:min(len(report.Places), maxDescribed)] {
		report.States = append(report.States, position.State(dictionary.Lexicon, rules.Player(place.User)))
	}
	return report, nil
}
