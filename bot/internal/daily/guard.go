package daily

import (
	"context"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/game"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Threat is a live puzzle that a solver's answer would give away.
type Threat struct {
	Target
	// Unfinished is set if the player is still ranked in it and has moves to make.
	Unfinished bool
}

// Threat returns the live puzzle that a subject would spoil for a player, or nil.
func (s *Service) Threat(db store.Reader, user chat.ID, subject game.Subject) (*Threat, error) {
	latest, err := db.LatestDay()
	t := today{db: db, now: s.Now(), latest: latest}
	day := t.opened()
	if day == nil {
		return nil, err
	}
	for _, p := range puzzlesOf(nil, day) {
		if subject.Spoils(p.Resume(nil).Subject()) {
			sitting, err := t.sit(day, user)
			attempt := sitting.attempts[p.Name()]
			return &Threat{Target{day.Date, p.Name()}, !attempt.Finished && !attempt.Spoiled}, err
		}
	}
	return nil, nil
}

// Unrank takes a player out of the live day's ranking, since they chose to see an answer.
func (s *Service) Unrank(ctx context.Context, r chat.Request) error {
	return s.update(ctx, r.Group, func(t *today) error {
		day := t.opened()
		if day == nil {
			return nil
		}
		sitting, err := t.sit(day, r.User)
		if err != nil {
			return err
		}
		for _, attempt := range sitting.attempts {
			attempt.Spoiled = true
			if err := t.tx.SaveAttempt(*attempt); err != nil {
				return err
			}
		}
		return nil
	})
}
