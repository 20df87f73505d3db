package offline

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/games"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/words"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Sheet is a puzzle that was made to be printed.
type Sheet struct {
	// Puzzle spoils nothing, and Key has the answer.
	Puzzle, Key chat.Reply
	// JSON is the puzzle and its answer as one object.
	JSON json.RawMessage
}

// MakeSheet makes a solo of a game from the options that would follow its name in chat. The same seed makes the same puzzle.
// The sheet is in the dictionary's language, and an error is in English.
func MakeSheet(ctx context.Context, lex *lexicon.Lexicon, name, options, seed string) (Sheet, error) {
	v := view.New(games.All())
	game, ref := games.Rules().Named(round.Solo, name), round.Ref{Mode: round.Solo, Name: name}
	setup, err := game.Make(ctx, lex, rules.Order{Command: "solo " + name, Options: options, Random: puzzle.Seeded(seed, name, 0)})
	if mistake, ok := errors.AsType[*reason.MistakeError](err); ok {
		return Sheet{}, errors.New(v.ReasonString(mistake.Reason))
	} else if err != nil {
		return Sheet{}, err
	}
	position, err := game.Start(setup.Puzzle)
	if err != nil {
		return Sheet{}, err
	}
	look, state := v.Look(ref), position.Overview()
	s := view.Scene{View: v.In(lex.Language()), Words: words.Dictionary{Lexicon: lex}, Cleared: true, OnPaper: true}
	key, err := look.AnswerKey(setup.Puzzle)
	return Sheet{s.Private(look.Puzzle(s, state)...), s.Private(look.Result(s, state)...), key.JSON}, err
}
