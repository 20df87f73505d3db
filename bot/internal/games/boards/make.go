package boards

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/wordbot/wordbot/bot/internal/games/option"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Make reads the options that all hunts take, with a game's own, and returns the puzzle
// that they ask for. Unless they say otherwise, words have at least minLetters.
func Make(ctx context.Context, lex *lexicon.Lexicon, order rules.Order, minLetters int, own ...option.Option) (puzzle.Hunt, option.Line, error) {
	var asked puzzle.HuntSpec
	// A ladder's option is read only to be refused with an explanation.
	name, flex := order.Command, option.Word("flex", new(bool))
	shared := []option.Option{option.Difficulty(&asked.Difficulty), option.Letters(&asked.MinLetters), option.Size(&asked.Size), flex}
	line, err := option.Read(name, order.Options, append(shared, own...)...)
	if err := cmp.Or(err, line.Refuse("board.option.for_ladders", flex)); err != nil {
		return puzzle.Hunt{}, line, err
	}
	spec := puzzle.HuntSpec{Difficulty: asked.Difficulty, Size: cmp.Or(asked.Size, option.MinSize), MinLetters: cmp.Or(asked.MinLetters, minLetters)}
	var p puzzle.Hunt
	if line.Own != "" {
		p, err = makeOwn(ctx, lex, name, line.Own, spec.MinLetters)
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
	return p, line, err
}

// OwnExample is a board that a player might bring.
const OwnExample = "hear/tlin/some/cdaw"

func makeOwn(ctx context.Context, lex *lexicon.Lexicon, name, text string, minLetters int) (puzzle.Hunt, error) {
	query, err := grid.Parse(lex, text)
	rows, cols := query.Board.Rows(), query.Board.Cols()
	onlyABoard := len(query.Words) == 0 && query.Moves == grid.Sides && query.MinLetters == 0 && !query.Everyday && !query.Count && !query.PassedOver
	if err != nil || !onlyABoard || min(rows, cols) < option.MinSize || max(rows, cols) > option.MaxSize {
		return puzzle.Hunt{}, reason.Mistake(reason.Reason{Code: "board.own.not_a_board", Typed: text, Detail: name})
	}
	if slices.Contains(slices.Concat(query.Board.Tiles()...), grid.Blank) {
		return puzzle.Hunt{}, reason.Mistake(reason.Reason{Code: "board.own.blank"})
	}
	// The option makes each Q a QU. After the player's own text, it could be read as one more row.
	if query, err = grid.Parse(lex, query.Board.String()+" boggle"); err != nil {
		return puzzle.Hunt{}, err
	}
	return puzzle.HuntOn(ctx, lex, query.Board, minLetters)
}
