// Package daily runs each group's calendar: it makes and opens the day's rounds,
// and sends the morning's post.
package daily

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/fair"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/spoiler"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// Service is safe for concurrent use. Its methods take a request whose Text
// follows the command and subcommand, and their errors may be a player's mistakes.
type Service struct {
	Store      *store.Store
	Words      *words.Shelf
	Rounds     *round.Service
	Guard      *spoiler.Guard
	View       view.ByGroup
	Outbox     *outbox.Outbox
	Processors *fair.Processors
	Now        func() time.Time
	// Secret keeps anybody from working out a group's puzzles ahead.
	Secret string

	making singleflight.Group
}

// read returns where a group stands in its calendar.
func (s *Service) read(ctx context.Context, group chat.ID) (*groupDay, error) {
	return loadGroupDay(s.Store.Read(ctx, group), s.Now())
}

// update changes a group's dailies in one transaction, and returns how they then
// stand. Puzzles take too long to make inside one, so if change needs a day that
// is not there, it is undone, the day is made, and change runs again. So it is with a league's day that is not open.
func (s *Service) update(ctx context.Context, group chat.ID, change func(dayUpdate) error) (g *groupDay, err error) {
	for {
		err := s.Store.Update(ctx, group, func(tx *store.Tx) error {
			if g, err = loadGroupDay(tx.Reader, s.Now()); err != nil {
				return err
			}
			u := dayUpdate{g, tx}
			if err := u.followLeague(); err != nil {
				return err
			}
			return change(u)
		})
		if closed, ok := errors.AsType[*leagueDayError](err); ok {
			if _, err := s.update(ctx, closed.league, dayUpdate.openLive); err != nil {
				return nil, err
			}
			continue
		}
		missing, ok := errors.AsType[*notMadeError](err)
		if !ok {
			return g, err
		}
		if err := s.makeDay(ctx, group, missing.date); err != nil {
			return nil, err
		}
	}
}

// Today returns the live date of a group, whether or not anybody has opened it.
func (s *Service) Today(ctx context.Context, group chat.ID) (standings.Today, error) {
	g, err := s.read(ctx, group)
	if err != nil {
		return standings.Today{}, err
	}
	return g.today(), nil
}

// Games names the dailies that a group gets on its live date.
func (s *Service) Games(ctx context.Context, group chat.ID) ([]string, error) {
	db := s.Store.Read(ctx, group)
	if day, err := db.LiveDay(s.Now()); err != nil {
		return nil, err
	} else if day != nil {
		return day.Names(), nil
	}
	state, err := db.State()
	if state.ChosenGame != "" {
		return []string{state.ChosenGame}, err
	}
	return s.Rounds.Games.Names(round.Daily), err
}
