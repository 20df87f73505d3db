package ladders

import (
	"context"
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// maxOwnSteps leaves room to stray in a ladder of the players' own choosing.
const maxOwnSteps = maxSteps / 2

// Examples lists options that the ladder games take.
func Examples() []string { return []string{"easy", "hard", "5 letters", "flex", "2m", "cold warm"} }

// Make reads the options of a ladder game and returns its puzzle.
func Make(ctx context.Context, lex *lexicon.Lexicon, order rules.Order) (puzzle.Ladder, rules.Options, error) {
	name := order.Command
	o, err := readOptions(name, order.Options)
	switch {
	case err != nil:
		return puzzle.Ladder{}, o, err
	case o.Secret || o.Size != 0:
		o.Secret, o.Size = false, 0
		return puzzle.Ladder{}, o, reason.Mistake(reason.Reason{Code: "ladder.option.for_boards", Detail: name, Fix: o.Command(name)})
	case o.Own != "":
		p, err := makeOwn(ctx, lex, name, o)
		return p, o, err
	}
	p, err := puzzle.NewLadder(ctx, lex, order.Random, puzzle.LadderSpec{Difficulty: o.Difficulty, Letters: o.Letters, Flex: o.Flex})
	if errors.Is(err, puzzle.ErrSmallDictionary) {
		err = reason.Mistake(reason.Reason{Code: "ladder.option.few_words", Detail: name})
	}
	return p, o, err
}

// readOptions lets an option's word be an end, as in "cold hard" or "easy hard".
func readOptions(name, text string) (rules.Options, error) {
	o, err := rules.ParseOptions(name, text)
	words := lexicon.Fields(strings.ToLower(text))
	if err != nil || len(words) < 2 || strings.ContainsAny(words[0]+words[1], "0123456789") {
		return o, err
	}
	isDifficulty := func(word string) bool { return word == "easy" || word == "hard" }
	if len(lexicon.Fields(o.Own)) == 1 && len(words[0]) == len(words[1]) || isDifficulty(words[0]) && isDifficulty(words[1]) {
		o, err = rules.ParseOptions(name, strings.Join(words[2:], " "))
		o.Own = strings.TrimSpace(words[0] + " " + words[1] + " " + o.Own)
	}
	return o, err
}

func makeOwn(ctx context.Context, lex *lexicon.Lexicon, name string, o rules.Options) (puzzle.Ladder, error) {
	from, to, err := readEnds(lex, name, o.Own)
	switch {
	case err != nil:
		return puzzle.Ladder{}, err
	case from == to:
		return puzzle.Ladder{}, reason.Mistake(reason.Reason{Code: "ladder.own.same_ends", Detail: name})
	case !o.Flex && utf8.RuneCountInString(from) != utf8.RuneCountInString(to):
		o.Flex = true
		return puzzle.Ladder{}, reason.Mistake(reason.Reason{Code: "ladder.own.needs_flex", Word: from, Other: to, Fix: o.Command(name)})
	}
	p, err := puzzle.LadderBetween(ctx, lex, from, to, o.Flex)
	switch {
	case errors.Is(err, puzzle.ErrNoLadder):
		err = reason.Mistake(reason.Reason{Code: "ladder.own.no_ladder", Word: from, Other: to})
	case err == nil && p.ParSteps() > maxOwnSteps:
		err = reason.Mistake(reason.Reason{Code: "ladder.own.too_long", Word: from, Other: to, Count: p.ParSteps(), Limit: maxOwnSteps})
	}
	return p, err
}

func readEnds(lex *lexicon.Lexicon, name, text string) (from, to string, err error) {
	ends := lexicon.Fields(strings.ToLower(text))
	if len(ends) == 4 && ends[0] == "from" {
		ends = ends[1:]
	}
	if len(ends) == 3 && ends[1] == "to" {
		ends = slices.Delete(ends, 1, 2)
	}
	if len(ends) != 2 {
		return "", "", reason.Mistake(reason.Reason{Code: "ladder.own.not_ends", Typed: text, Detail: name})
	}
	for i, typed := range ends {
		if ends[i], err = lex.Word(strings.TrimFunc(typed, unicode.IsPunct)); err != nil || !lex.Contains(ends[i]) {
			return "", "", reason.Mistake(reason.Reason{Code: "ladder.own.unknown_end", Typed: typed, Detail: name})
		}
	}
	return ends[0], ends[1], nil
}
