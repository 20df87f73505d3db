package boards

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Make reads the options of a hunt and returns its puzzle. Unless they say
// otherwise, words have at least minLetters.
func Make(ctx context.Context, lex *lexicon.Lexicon, order rules.Order, minLetters int) (puzzle.Hunt, rules.Options, error) {
	name := order.Command
	o, err := rules.ParseOptions(name, order.Options)
	if err != nil {
		return puzzle.Hunt{}, o, err
	}
	if o.Flex {
		o.Flex = false
		return puzzle.Hunt{}, o, reason.Mistake(reason.Reason{Code: "board.option.for_ladders", Detail: name, Fix: o.Command(name)})
	}
	spec := puzzle.HuntSpec{Difficulty: o.Difficulty, Size: cmp.Or(o.Size, rules.MinBoardSize), MinLetters: cmp.Or(o.Letters, minLetters)}
	var p puzzle.Hunt
	if o.Own != "" {
		p, err = makeOwn(ctx, lex, name, o.Own, spec.MinLetters)
	} else {
		p, err = puzzle.NewHunt(ctx, lex, order.Random, spec)
	}
	switch {
	case errors.Is(err, puzzle.ErrSmallDictionary):
		err = reason.Mistake(reason.Reason{Code: "board.option.few_words", Detail: name})
	case errors.Is(err, puzzle.ErrNoWords):
		err = reason.Mistake(reason.Reason{Code: "board.own.no_words", Detail: name})
	case errors.Is(err, puzzle.ErrOffensiveBoard):
		err = reason.Mistake(reason.Reason{Code: "board.own.offensive"})
	}
	return p, o, err
}

// OwnExample is a board that a player might bring.
const OwnExample = "hear/tlin/some/cdaw"

func makeOwn(ctx context.Context, lex *lexicon.Lexicon, name, text string, minLetters int) (puzzle.Hunt, error) {
	query, err := grid.Parse(lex, text+" boggle")
	rows, cols := query.Board.Rows(), query.Board.Cols()
	onlyABoard := len(query.Words) == 0 && query.MinLetters == 0 && !query.Everyday && !query.Count && !query.HasTitle
	if err != nil || !onlyABoard || min(rows, cols) < rules.MinBoardSize || max(rows, cols) > rules.MaxBoardSize {
		return puzzle.Hunt{}, reason.Mistake(reason.Reason{Code: "board.own.not_a_board", Typed: text, Detail: name})
	}
	if slices.Contains(slices.Concat(query.Board.Tiles()...), grid.Blank) {
		return puzzle.Hunt{}, reason.Mistake(reason.Reason{Code: "board.own.blank"})
	}
	return puzzle.HuntOn(ctx, lex, query.Board, minLetters)
}
