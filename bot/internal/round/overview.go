package round

import (
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/standings"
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
	// Live is set by the spoiler guard to the puzzles that a meaning must not spoil.
	Live []rules.Subject
}

// Overviews returns each of a day's rounds after some attempts at them.
func (s *Service) Overviews(ctx context.Context, sc *scope.Scope, day store.Day, attempts []store.Attempt) ([]Overview, error) {
	var overviews []Overview
	for _, stored := range day.Offered() {
		ref := DailyRef(day.Date, stored.Name)
		position, err := s.Games.Start(ref, stored.Puzzle)
		if err != nil {
			return nil, err
		}
		dictionary, err := sc.Edition(ctx, words.EditionOf(day).AsOf(position.Subject().Edition))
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

// maxDescribed is how many of a challenge's players have their state worked out.
const maxDescribed = 10

// ChallengeReport is how everyone stands in a challenge.
type ChallengeReport struct {
	store.Solo
	Overview Overview
	// Players counts those who have moved.
	Players int
	// Places ranks those who have points or finds, and States holds the first few's.
	Places []standings.Place
	States []rules.State
}

// ReportChallenge returns nil if the challenge is no longer kept.
func (s *Service) ReportChallenge(ctx context.Context, sc *scope.Scope, id string) (*ChallengeReport, error) {
	db := sc.Read(ctx)
	solo, err := db.Solo(id)
	if solo == nil {
		return nil, err
	}
	plays, playsErr := db.CasualAttempts(solo.ID, solo.Kind)
	position, startErr := s.Games.Start(SoloRef(*solo), solo.Puzzle)
	if err := errors.Join(playsErr, startErr); err != nil {
		return nil, err
	}
	dictionary, err := sc.Edition(ctx, words.Edition{Language: solo.Language}.AsOf(position.Subject().Edition))
	if err != nil {
		return nil, err
	}
	var results []store.Attempt
	for _, p := range plays {
		if p.Spoiled {
			continue
		}
		for _, m := range p.Moves {
			position.Apply(fromStore(m))
		}
		if outcome := position.Outcome(rules.Player(p.User)); outcome.Points > 0 || len(outcome.Finds) > 0 {
			results = append(results, scored(store.Attempt{User: p.User}, outcome, dictionary))
		}
	}
	report := &ChallengeReport{
		Solo: *solo, Overview: Overview{Ref: SoloRef(*solo), Words: dictionary, State: position.Overview()},
		Players: len(position.Players()), Places: standings.RankResults(results),
	}
	for _, place := range report.Places[:min(len(report.Places), maxDescribed)] {
		report.States = append(report.States, position.State(dictionary.Lexicon, rules.Player(place.User)))
	}
	return report, nil
}
