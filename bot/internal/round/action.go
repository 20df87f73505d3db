package round

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/words"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const (
	// maxWords is the most words in any guess.
	maxWords = 100
	// maxMoves bounds what one player can store in one round.
	maxMoves = 2000
)

// readAction reads the request's move and holds it to the round's limits.
func (r *round) readAction(verb rules.Verb) (a rules.Action, err error) {
	// The database keeps milliseconds, and a move must be the same when it is replayed.
	a = rules.Action{Player: r.player(), Verb: verb, At: r.request.Sent.Truncate(time.Millisecond)}
	if verb != rules.GiveUp && r.movesBy[a.Player] >= maxMoves {
		return a, reason.Mistake(reason.Reason{Code: "move.too_many_moves", Limit: maxMoves})
	}
	a.All = verb == rules.Undo && strings.EqualFold(strings.Join(words.Split(r.request.Text), " "), "all")
	if verb == rules.Guess {
		a.Words, err = ReadGuess(r.words.Lexicon, r.request.Text, r.Terms().MaxWords, r.Subject())
	}
	return a, err
}

// ReadGuess folds the words of a guess. A limit of 0 is that of any guess.
func ReadGuess(lex *lexicon.Lexicon, text string, limit int, puzzle rules.Subject) ([]string, error) {
	guess := words.Split(text)
	if len(guess) == 0 {
		return nil, reason.Mistake(reason.Reason{Code: "move.no_word"})
	}
	if limit = cmp.Or(limit, maxWords); len(guess) > limit {
		return nil, reason.Mistake(reason.Reason{Code: "move.too_many_words", Limit: limit})
	}
	return words.ReadAll(lex, guess, slices.Concat(puzzle.Ends, slices.Concat(puzzle.Solutions...)))
}
