// Package hunt is the game in which a channel searches one board against the clock.
package hunt

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/game"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const (
	usualLength  = 3 * time.Minute
	usualLetters = 3
	ownBoard     = "hear/tlin/some/cdaw"
	ownExample   = chat.Usage("/play hunt " + ownBoard)
)

// Game implements [game.Game].
type Game struct{}

// stored is a hunt's puzzle. Its field tags are a storage format.
type stored struct {
	Hunt     puzzle.Hunt   `json:"hunt"`
	Duration time.Duration `json:"duration"`
	Secret   bool          `json:"secret,omitempty"`
}

// Name implements [game.Game].
func (Game) Name() string { return "hunt" }

// Summary implements [game.Game].
func (Game) Summary() string { return "find words on a shared board before the others do" }

// Examples implements [game.Game].
func (Game) Examples() []string {
	return []string{"easy", "hard", "secret", "5x5", "4 letters", "90s", ownBoard}
}

// Make implements [game.Game].
func (g Game) Make(ctx context.Context, lex *lexicon.Lexicon, random *rand.Rand, text string) (game.Setup, error) {
	o, err := game.ParseOptions(g.Name(), text)
	if err != nil {
		return game.Setup{}, err
	}
	if o.Flex {
		return game.Setup{}, say.Mistake("{} is for ladder games. Try {}", chat.Code("flex"), chat.Usage("/play hunt 5x5 secret"))
	}
	spec := puzzle.HuntSpec{Difficulty: o.Difficulty, Size: cmp.Or(o.Size, game.SmallestBoard), MinLetters: cmp.Or(o.Letters, usualLetters)}
	var p puzzle.Hunt
	if o.Own != "" {
		p, err = makeOwn(ctx, lex, o.Own, spec.MinLetters)
	} else {
		p, err = puzzle.NewHunt(ctx, lex, random, spec)
	}
	switch {
	case errors.Is(err, puzzle.ErrSmallDictionary):
		return game.Setup{}, say.Mistake("The dictionary has too few everyday words for such a board. Try other options, or your own board, as in {}", ownExample)
	case errors.Is(err, puzzle.ErrNoWords):
		return game.Setup{}, say.Mistake("That board holds no words to find, so the game has no answer. Try {}", ownExample)
	case errors.Is(err, puzzle.ErrOffensiveBoard):
		return game.Setup{}, say.Mistake("An offensive word can be traced on that board. Please pick another.")
	case err != nil:
		return game.Setup{}, err
	}
	return game.NewSetup(stored{p, cmp.Or(o.Duration, usualLength), o.Secret}, o)
}

func makeOwn(ctx context.Context, lex *lexicon.Lexicon, text string, minLetters int) (puzzle.Hunt, error) {
	query, err := grid.Parse(lex, text+" boggle")
	rows, cols := query.Board.Rows(), query.Board.Cols()
	if err != nil || len(query.Words) > 0 || min(rows, cols) < game.SmallestBoard || max(rows, cols) > game.LargestBoard {
		return puzzle.Hunt{}, say.Mistake("{} is neither an option nor a board from 4x4 to 6x6. Try {} or {}",
			say.Quote(text), chat.Usage("/play hunt 5x5 secret 2m"), ownExample)
	}
	return puzzle.HuntOn(ctx, lex, query.Board, minLetters)
}

// Resume implements [game.Game].
func (Game) Resume(lex *lexicon.Lexicon, puzzle json.RawMessage, moves []game.Move) (game.Match, error) {
	m := &match{lex: lex, finders: map[string][]chat.ID{}, words: map[chat.ID][]string{}}
	if err := json.Unmarshal(puzzle, &m.stored); err != nil {
		return nil, err
	}
	for _, move := range moves {
		m.apply(move)
	}
	return m, nil
}
