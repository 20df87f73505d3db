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

// SoloOverviews returns the puzzle of each of some solos, challenges or weeks, before anybody has moved.
func (s *Service) SoloOverviews(ctx context.Context, sc *scope.Scope, solos ...store.Solo) (overviews []Overview, _ error) {
	for _, solo := range solos {
		position, dictionary, err := s.startSolo(ctx, sc, solo)
		if err != nil {
			return nil, err
		}
		overviews = append(overviews, Overview{Ref: SoloRef(solo), Words: dictionary, State: position.Overview()})
	}
	return overviews, nil
}

func (s *Service) startSolo(ctx context.Context, sc *scope.Scope, solo store.Solo) (rules.Position, words.Dictionary, error) {
	position, err := s.Games.Start(SoloRef(solo), solo.Puzzle)
	if err != nil {
		return nil, words.Dictionary{}, err
	}
	dictionary, err := sc.Edition(ctx, words.Edition{Language: solo.Language}.AsOf(position.Subject().Edition))
	return position, dictionary, err
}
