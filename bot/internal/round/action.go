package round

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/words"
	"github.com/wordbot/wordbot/solver/grid"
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
		var guess words.Guess
		guess, err = ReadGuess(r.words.Lexicon, r.request.Text, r.Terms().MaxWords, r.Subject())
		a.Words, a.Unread = guess.Words, guess.Unread
	}
	return a, err
}

// ReadGuess reads a guess at a puzzle. A limit of 0 is that of any guess.
func ReadGuess(lex *lexicon.Lexicon, text string, limit int, subject rules.Subject) (guess words.Guess, err error) {
	if subject.Joined {
		text = joinAnswers(lex, text, slices.Concat(subject.Solutions...))
	}
	pieces := words.Split(text)
	if len(pieces) == 0 {
		return guess, reason.Mistake(reason.Reason{Code: "move.no_word"})
	}
	limit = cmp.Or(limit, maxWords)
	// Each word may have its number in a list before it.
	if len(pieces) <= 2*limit {
		guess, err = words.ReadGuess(lex, pieces, slices.Concat(subject.Ends, slices.Concat(subject.Solutions...)))
		for i, word := range guess.Words {
			guess.Words[i] = fittingReading(lex, word, subject)
		}
	}
	if len(pieces) > 2*limit || len(guess.Words) > limit {
		return guess, reason.Mistake(reason.Reason{Code: "move.too_many_words", Limit: limit})
	}
	return guess, err
}

// joinAnswers takes the punctuation out of each word of a guess that is then an answer. Elsewhere a full stop still parts two words.
func joinAnswers(lex *lexicon.Lexicon, text string, answers []string) string {
	fields := lexicon.Fields(text)
	for i, field := range fields {
		if word, err := lex.Word(puzzle.Joined(field)); err == nil && slices.Contains(answers, word) {
			fields[i] = word
		}
	}
	return strings.Join(fields, " ")
}

// fittingReading returns the word, or another that it may stand for and that suits the puzzle where it
// does not, as MAßE does for MASSE among words of four letters.
func fittingReading(lex *lexicon.Lexicon, word string, subject rules.Subject) string {
	readings := lex.Readings(word)
	if len(readings) < 2 {
		return word
	}
	letters := strings.Join(slices.Concat(subject.Tiles...), "")
	hasLetters := func(word string) bool {
		return !strings.ContainsFunc(word, func(r rune) bool { return strings.Count(word, string(r)) > strings.Count(letters, string(r)) })
	}
	suits := func(reading string) bool {
		if letters != "" {
			return hasLetters(reading) || subject.Pairs && hasLetters(grid.InPairs(reading))
		}
		return !slices.ContainsFunc(slices.Concat(subject.Solutions...), func(rung string) bool { return utf8.RuneCountInString(rung) != utf8.RuneCountInString(reading) })
	}
	return readings[max(slices.IndexFunc(readings, suits), 0)]
}
