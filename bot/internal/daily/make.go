package daily

import (
	"context"
	"errors"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// For how many days a pair of ends, and either end alone, stays away.
const pairRest, wordRest = 731, 60

const tooFewWords = "The dictionary has too few everyday words to make daily puzzles. " +
	"Whoever runs the bot can set WORDBOT_WORDS and WORDBOT_EVERYDAY_WORDS to larger lists."

// Make returns a date's puzzles for a seed. taken, which may be nil, rules out
// pairs of ends. The error is [puzzle.ErrSmallDictionary] if the words are too few.
func Make(ctx context.Context, lex *lexicon.Lexicon, seed string, date calendar.Date, taken func(from, to string) bool) (store.Day, error) {
	ladder, err := puzzle.DailyLadder(ctx, lex, seed, date.Time(), taken)
	if err != nil {
		return store.Day{}, err
	}
	hunt, err := puzzle.DailyHunt(ctx, lex, seed, date.Time())
	return store.Day{Date: date, Ladder: ladder, Hunt: hunt}, err
}

// makeDay stores a group's puzzles for a date, unless it has them or changes
// its dictionary meanwhile.
func (s *Service) makeDay(ctx context.Context, group chat.ID, date calendar.Date) error {
	view := s.Store.Read(ctx, group)
	if day, err := view.Day(date); err != nil || day != nil {
		return err
	}
	dictionary, err := s.Words.For(view)
	if err != nil {
		return err
	}
	past, err := view.LaddersSince(date.Add(-pairRest))
	if err != nil {
		return err
	}
	day, err := s.makeInTurn(ctx, dictionary.Lexicon, group, date, past)
	if errors.Is(err, puzzle.ErrSmallDictionary) {
		return say.Mistake(tooFewWords)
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
		return tx.SaveDay(day)
	})
}

func (s *Service) makeInTurn(ctx context.Context, lex *lexicon.Lexicon, group chat.ID, date calendar.Date, past []store.PastLadder) (store.Day, error) {
	s.making.Lock()
	defer s.making.Unlock()
	return Make(ctx, lex, s.Secret+"/"+string(group), date, repeats(past, date))
}

// repeats tells the ends that came up too lately. The generator avoids them by
// itself, until the dictionary changes under it.
func repeats(past []store.PastLadder, date calendar.Date) func(from, to string) bool {
	recent := date.Add(-wordRest)
	return func(from, to string) bool {
		return slices.ContainsFunc(past, func(p store.PastLadder) bool {
			hasFrom, hasTo := p.Ladder.From == from || p.Ladder.To == from, p.Ladder.From == to || p.Ladder.To == to
			return hasFrom && hasTo || (hasFrom || hasTo) && p.Date >= recent
		})
	}
}
