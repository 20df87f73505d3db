package play

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"

	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// A new solo beyond these takes the place of the one that was used least lately.
const maxOwnSolos, maxSolos = 5, 1000

// StartSolo answers /play solo with the name of a game and its options.
func (s *Service) StartSolo(ctx context.Context, r scope.Request) (round.Ref, error) {
	solo, err := s.makeSolo(ctx, r, round.Solo)
	if err != nil {
		return round.Ref{}, err
	}
	fresh := false
	err = r.Scope.Update(ctx, func(tx *store.Tx) (err error) {
		if fresh, err = tx.RecordEvent(r.Event, s.Now()); !fresh {
			return err
		}
		return errors.Join(tx.TrimSolos(r.User, maxOwnSolos-1, maxSolos-1), s.saveSolo(tx, solo))
	})
	if err != nil || fresh {
		return round.SoloRef(solo), err
	}
	// The request was delivered before, and its solo is the one that the player opened last.
	last, err := r.Scope.Read(ctx).LatestActivity(r.Request)
	return round.Ref{Mode: round.Solo, ID: last.Casual.Round}, err
}

// makeSolo returns a solo that has yet to be stored.
func (s *Service) makeSolo(ctx context.Context, r scope.Request, mode round.Mode) (store.Solo, error) {
	o, err := s.readOrder(mode, r.Text)
	if err != nil {
		return store.Solo{}, err
	}
	last, err := r.Scope.Read(ctx).LatestActivity(r.Request)
	if err != nil {
		return store.Solo{}, err
	}
	m, err := s.make(ctx, r.Scope, o, fmt.Sprintln(r.Group, r.User, last.Focus, o.command))
	return store.Solo{
		ID: strings.ToLower(rand.Text()[:12]), Kind: o.game.Name, Puzzle: m.Puzzle, Language: m.language,
		Options: m.Options, Own: m.Own, Starter: r.User, ActiveAt: s.Now(),
	}, err
}
