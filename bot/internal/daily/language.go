package daily

import (
	"context"
	"errors"
	"slices"

	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// SetLanguage sets a group's language, and has the puzzles that were made ahead made again. The open day
// takes the language in the same transaction, unless somebody has moved in it. A league's day
// never does, since no transaction can keep all its teams from moving.
func (s *Service) SetLanguage(ctx context.Context, sc *scope.Scope, code string) error {
	change, err := s.prepareSwitch(ctx, sc, code)
	if err != nil && !reason.IsMistake(err) { // with too few words the day stays as it is
		return err
	}
	return s.changeShared(ctx, sc, func(u dayUpdate) error {
		return errors.Join(u.switchOpenDay(change, code), u.tx.SetLanguage(code, u.Now), u.tx.Wake(store.DailyTask, "", u.Now))
	})
}

// switchable returns the open day if it can change its language, or else nil.
func switchable(db store.Reader, sc *scope.Scope) (*store.Day, error) {
	day := sc.OpenDay()
	if day == nil || day.League != "" || sc.League != nil || sc.Group.Platform() == store.League {
		return nil, nil
	}
	if played, err := db.PlayedOtherThan(day.Date, ""); played || err != nil {
		return nil, err
	}
	return day, nil
}

// daySwitch is what a day needs to change its language. The zero value changes no day.
type daySwitch struct {
	before store.Day
	// from and to are the dictionaries' languages, since the default has two codes.
	from, to string
	made     store.Day
}

// prepareSwitch does the slow work, before any transaction.
func (s *Service) prepareSwitch(ctx context.Context, sc *scope.Scope, code string) (daySwitch, error) {
	day, err := switchable(sc.Read(ctx), sc)
	if day == nil {
		return daySwitch{}, err
	}
	from, fromErr := sc.Edition(ctx, words.EditionOf(*day))
	to, toErr := sc.Edition(ctx, words.Edition{Language: code})
	if err := errors.Join(fromErr, toErr); err != nil || from.Language() == to.Language() {
		return daySwitch{}, err
	}
	change := daySwitch{before: *day, from: from.Language(), to: to.Language()}
	if day.Rounds[0].SetAside[change.to] == nil {
		change.made.Rounds, err = s.makeRounds(ctx, sc, to.Lexicon, day.Date)
	}
	return change, err
}

// switchOpenDay sets the open day's puzzles aside for those of another language. A language that the day
// has had gets the same puzzles back, so that changing to and fro deals no new ones.
func (u dayUpdate) switchOpenDay(change daySwitch, code string) error {
	day, err := switchable(u.tx.Reader, u.Scope)
	if day == nil || day.Date != change.before.Date || day.Language != change.before.Language {
		return err
	}
	rounds := slices.Clone(day.Rounds)
	for i, r := range rounds {
		next := r.SetAside[change.to]
		if next == nil {
			next = change.made.Puzzle(r.Name)
		}
		if next == nil {
			return nil
		}
		rounds[i] = r.Switched(change.from, change.to, next)
	}
	return u.tx.ReplacePuzzles(day.Date, rounds, code)
}
