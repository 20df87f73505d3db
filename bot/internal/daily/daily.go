// Package daily keeps each group's calendar: it makes and opens the day's and the week's puzzles, changes
// the schedule, and keeps a league's members in step with their league. It chooses no words.
package daily

import (
	"context"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/fair"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
)

// Service is safe for concurrent use. Its errors may be a player's mistakes. A
// method that changes the calendar also brings the scope that it is given up to date.
type Service struct {
	Scopes     *scope.Source
	Games      round.Games
	Processors *fair.Processors
	// Secret keeps anybody from working out a group's puzzles ahead.
	Secret string
	// Leeway is added to maxMakingTime.
	Leeway time.Duration

	making singleflight.Group
}

// Scope returns a group's scope once the group is in step with any league. Each request
// and each task starts with it. With an error the scope is as [scope.Source.Read] leaves it.
func (s *Service) Scope(ctx context.Context, group, sender chat.ID) (*scope.Scope, error) {
	return s.ScopeIn(ctx, chat.Place{Group: group}, sender)
}

// ScopeIn is [Service.Scope] for a place. If its channel is a club, the scope is the club's.
func (s *Service) ScopeIn(ctx context.Context, at chat.Place, sender chat.ID) (*scope.Scope, error) {
	return s.ChosenScope(ctx, at, sender, "")
}

// ChosenScope is [Service.ScopeIn] for a sender who wants a club, as [store.Reader.ChosenProfiles] says.
func (s *Service) ChosenScope(ctx context.Context, at chat.Place, sender, wanted chat.ID) (*scope.Scope, error) {
	sc, err := s.Scopes.ReadIn(ctx, at, sender, wanted)
	if err != nil || sc.Dormant() {
		return sc, err
	}
	return sc, s.followLeague(ctx, sc)
}

// OpenLive makes sure that the live day is open, so that it is the scope's latest.
func (s *Service) OpenLive(ctx context.Context, sc *scope.Scope) error {
	if sc.OpenDay() != nil {
		return nil
	}
	return s.update(ctx, sc, dayUpdate.openLive)
}

// Offered names the dailies that a group gets on its live date.
func (s *Service) Offered(sc *scope.Scope) []string {
	switch day := sc.OpenDay(); {
	case day != nil:
		return day.Names()
	case sc.Settings.ChosenGame != "":
		return []string{sc.Settings.ChosenGame}
	}
	return s.Games.Names(round.Daily)
}
