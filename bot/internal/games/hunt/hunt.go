// Package hunt is the game in which a channel searches one board against the clock.
package hunt

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"github.com/wordbot/wordbot/bot/internal/games/boards"
	"github.com/wordbot/wordbot/bot/internal/games/option"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const usualLength, usualLetters = 3 * time.Minute, 3

var ruleSet = rules.Set{
	Name: "hunt", Start: newPosition, Make: makePuzzle,
	Examples: []string{"easy", "hard", "secret", "5x5", "4 letters", "90s", boards.OwnExample},
}

// Puzzle is a hunt as it is stored. Its field tags are a storage format.
type Puzzle struct {
	Hunt     puzzle.Hunt   `json:"hunt"`
	Duration time.Duration `json:"duration"`
	// Secret keeps guesses private, and a word that two find then scores for neither.
	Secret bool `json:"secret,omitempty"`
}

// Subject implements [rules.State].
func (p Puzzle) Subject() rules.Subject { return boards.Subject(p.Hunt) }

func makePuzzle(ctx context.Context, lex *lexicon.Lexicon, order rules.Order) (rules.Setup, error) {
	var duration time.Duration
	var secret bool
	made, line, err := boards.Make(ctx, lex, order, usualLetters, option.Duration(&duration), option.Word("secret", &secret))
	if err != nil {
		return rules.Setup{}, err
	}
	return option.Setup(Puzzle{made, cmp.Or(duration, usualLength), secret}, line)
}

func newPosition(stored json.RawMessage) (rules.Position, error) {
	p := &position{finds: map[string]find{}, claims: map[claim]bool{}}
	return p, json.Unmarshal(stored, &p.puzzle)
}

// State is what one player has found.
type State struct {
	Puzzle
	boards.Marks
	Words []string // in the order found
	// Points counts every word, though in a secret hunt some may be cancelled.
	Points int
	// Found counts the everyday words found: by anybody, or in a secret hunt by this player.
	Found int
	// Left holds the other everyday words.
	Left []string
}

// Overview is how the hunt stands.
type Overview struct {
	Puzzle
	Scores []Score // in the order of each player's first word
	// Best is the word that scored most. It is zero if none did.
	Best BestWord
	// Missed holds the everyday words that nobody found, longest first.
	Missed []string
}

// Score is one player's line. Points and Words leave out the words that were cancelled.
type Score struct {
	Player                   rules.Player
	Points, Words, Cancelled int
}

// BestWord is a word with its finder.
type BestWord struct {
	Word   string
	Player rules.Player
	Points int
}
