package ladders

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/games/option"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// maxOwnSteps leaves room to stray in a ladder of the players' own choosing.
const maxOwnSteps = maxSteps / 2

// Make reads the options that all ladders take, with a game's own, and returns the puzzle that they ask for.
func Make(ctx context.Context, lex *lexicon.Lexicon, order rules.Order, own ...option.Option) (puzzle.Ladder, option.Line, error) {
	var spec puzzle.LadderSpec
	// A board's options are read only to be refused with an explanation.
	forBoards := []option.Option{option.Size(new(int)), option.Word("secret", new(bool))}
	line, err := readLine(order, slices.Concat(
		[]option.Option{option.Difficulty(&spec.Difficulty), option.Letters(&spec.Letters)}, own, []option.Option{option.Word("flex", &spec.Flex)}, forBoards,
	))
	if err := cmp.Or(err, line.Refuse("ladder.option.for_boards", forBoards...)); err != nil {
		return puzzle.Ladder{}, line, err
	}
	if line.Own != "" {
		p, err := makeOwn(ctx, lex, line, &spec.Flex)
		return p, line, err
	}
	p, err := puzzle.NewLadder(ctx, lex, order.Random, spec)
	if errors.Is(err, puzzle.ErrSmallDictionary) {
		err = reason.Mistake(reason.Reason{Code: "ladder.option.few_words", Detail: line.Command})
	}
	return p, line, err
}

// readLine lets an option's word be an end, as in "cold hard" or "easy hard".
func readLine(order rules.Order, options []option.Option) (option.Line, error) {
	line, err := option.Read(order.Command, order.Options, options...)
	words := lexicon.Fields(strings.ToLower(order.Options))
	if err != nil || len(words) < 2 || strings.ContainsAny(words[0]+words[1], "0123456789") {
		return line, err
	}
	isDifficulty := func(word string) bool { return word == "easy" || word == "hard" }
	if len(lexicon.Fields(line.Own)) == 1 && len(words[0]) == len(words[1]) || isDifficulty(words[0]) && isDifficulty(words[1]) {
		line, err = option.Read(order.Command, strings.Join(words[2:], " "), options...)
		line.Own = strings.TrimSpace(words[0] + " " + words[1] + " " + line.Own)
	}
	return line, err
}

// makeOwn is given the variable of the line's flex option, so that it can offer the line with that set.
func makeOwn(ctx context.Context, lex *lexicon.Lexicon, line option.Line, flex *bool) (puzzle.Ladder, error) {
	from, to, err := readEnds(lex, line.Command, line.Own)
	switch {
	case err != nil:
		return puzzle.Ladder{}, err
	case from == to:
		return puzzle.Ladder{}, reason.Mistake(reason.Reason{Code: "ladder.own.same_ends", Detail: line.Command})
	case !*flex && utf8.RuneCountInString(from) != utf8.RuneCountInString(to):
		*flex = true
		return puzzle.Ladder{}, reason.Mistake(reason.Reason{Code: "ladder.own.needs_flex", Word: from, Other: to, Fix: action.Play.With(line.String())})
	}
	p, err := puzzle.LadderBetween(ctx, lex, from, to, *flex)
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

// Timed is the puzzle of a channel's ladder game. Its field tags are a storage format.
type Timed struct {
	Ladder puzzle.Ladder `json:"ladder"`
	// Duration is zero if the starter left it to the game.
	Duration time.Duration `json:"duration,omitempty"`
}

// TimedExamples lists options that [MakeTimed] takes.
var TimedExamples = []string{"easy", "hard", "5 letters", "flex", "2m", "cold warm"}

// MakeTimed makes a [Timed] puzzle.
func MakeTimed(ctx context.Context, lex *lexicon.Lexicon, order rules.Order) (rules.Setup, error) {
	var duration time.Duration
	made, line, err := Make(ctx, lex, order, option.Duration(&duration))
	if err != nil {
		return rules.Setup{}, err
	}
	return option.Setup(Timed{made, duration}, line)
}
