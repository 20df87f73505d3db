package daily

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/fair"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/words"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// MakeDay stores a group's puzzles for a date, unless it has them or changes
// its dictionary meanwhile. Those who ask together share one making.
func (s *Service) MakeDay(ctx context.Context, sc *scope.Scope, date calendar.Date) error {
	_, err, _ := s.making.Do(string(sc.Group)+" "+string(date), func() (any, error) {
		// The others must not fail because the first to ask has gone.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), maxMakingTime+s.Leeway)
		defer cancel()
		return nil, s.makeAndStore(ctx, sc, date)
	})
	return err
}

// maxMakingTime is within the time that a task may run.
const maxMakingTime = 15 * time.Second

func (s *Service) makeAndStore(ctx context.Context, sc *scope.Scope, date calendar.Date) error {
	if day, err := sc.Read(ctx).Day(date); err != nil || day != nil {
		return err
	}
	dictionary, err := wordsToMake(ctx, sc, date)
	if err != nil {
		return err
	}
	rounds, err := s.makeRounds(ctx, sc, dictionary.Lexicon, date)
	if err != nil {
		return err
	}
	return sc.Update(ctx, func(tx *store.Tx) error {
		state, err := tx.State()
		if err != nil || state.WordsVersion != dictionary.Version {
			return err
		}
		if other, err := tx.Day(date); err != nil || other != nil {
			return err
		}
		return tx.SaveUnseenDay(store.Day{Date: date, Rounds: rounds, Language: dictionary.Code})
	})
}

func (s *Service) makeRounds(ctx context.Context, sc *scope.Scope, lex *lexicon.Lexicon, date calendar.Date) ([]store.Round, error) {
	past, err := sc.Read(ctx).DaysSince(date.Add(-rules.RememberedDays))
	if err != nil {
		return nil, err
	}
	past = slices.DeleteFunc(past, func(day store.Day) bool { return day.Date == date })
	rounds, err := fair.Search(ctx, s.Processors, sc.Group, func(ctx context.Context) ([]store.Round, error) {
		return s.searchRounds(ctx, lex, sc.Group, date, past)
	})
	if errors.Is(err, puzzle.ErrSmallDictionary) {
		return nil, reason.Mistake(reason.Reason{Code: "daily.few_words"})
	}
	return rounds, err
}

func (s *Service) seed(group chat.ID) string { return s.Secret + "/" + string(group) }

func (s *Service) searchRounds(ctx context.Context, lex *lexicon.Lexicon, group chat.ID, date calendar.Date, past []store.Day) ([]store.Round, error) {
	var rounds []store.Round
	for _, game := range s.Games.In(round.Daily) {
		order := rules.DailyOrder{Seed: s.seed(group), Date: date.Time()}
		for _, day := range past {
			if stored := day.Puzzle(game.Name); stored != nil {
				order.Past = append(order.Past, rules.PastPuzzle{Date: day.Date.Time(), Puzzle: stored})
			}
		}
		made, err := game.Daily(ctx, lex, order)
		if err != nil {
			return nil, err
		}
		rounds = append(rounds, store.Round{Name: game.Name, Puzzle: made})
	}
	return rounds, nil
}

// wordsToMake returns the dictionary that a date's puzzles are made from, at its newest
// version. That of a league lacks each word that any of its teams denies.
func wordsToMake(ctx context.Context, sc *scope.Scope, date calendar.Date) (words.Dictionary, error) {
	newest, err := sc.Reread(sc.Read(ctx))
	if err != nil {
		return words.Dictionary{}, err
	}
	dictionary, err := newest.Words(ctx)
	if err != nil || sc.Group.Platform() != store.League {
		return dictionary, err
	}
	denied, err := sc.Read(ctx).DeniedByTeams(date)
	return dictionary.Without(denied), err
}
