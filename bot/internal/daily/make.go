package daily

import (
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// makeDay stores a group's puzzles for a date, unless it has them or changes
// its dictionary meanwhile.
func (s *Service) makeDay(ctx context.Context, group chat.ID, date calendar.Date) error {
	db := s.Store.Read(ctx, group)
	if day, err := db.Day(date); err != nil || day != nil {
		return err
	}
	dictionary, err := s.Words.For(db)
	if err != nil {
		return err
	}
	past, err := db.DaysSince(date.Add(-rules.RememberedDays))
	if err != nil {
		return err
	}
	s.making.Lock()
	rounds, err := s.makeRounds(ctx, dictionary.Lexicon, group, date, past)
	s.making.Unlock()
	if errors.Is(err, puzzle.ErrSmallDictionary) {
		return reason.Mistake(reason.Reason{Code: "daily.few_words"})
	} else if err != nil {
		return err
	}
	return s.Store.Update(ctx, group, func(tx *store.Tx) error {
		state, err := tx.State()
		if err != nil || state.WordsVersion != dictionary.Version {
			return err
		}
		if other, err := tx.Day(date); err != nil || other != nil {
			return err
		}
		return tx.SaveDay(store.Day{Date: date, Rounds: rounds})
	})
}

func (s *Service) makeRounds(ctx context.Context, lex *lexicon.Lexicon, group chat.ID, date calendar.Date, past []store.Day) ([]store.Round, error) {
	var rounds []store.Round
	for _, game := range s.Rounds.Games.In(round.Daily) {
		order := rules.DailyOrder{Seed: s.Secret + "/" + string(group), Date: date.Time()}
		for _, day := range past {
			if stored := day.Puzzle(game.Name()); stored != nil {
				order.Past = append(order.Past, rules.PastPuzzle{Date: day.Date.Time(), Puzzle: stored})
			}
		}
		made, err := game.(rules.ByDate).MakeDaily(ctx, lex, order)
		if err != nil {
			return nil, err
		}
		rounds = append(rounds, store.Round{Name: game.Name(), Puzzle: made})
	}
	return rounds, nil
}
