// Package theme is the board that the words of a theme cover exactly. Each tile belongs to
// one word, and each word can be traced in only one way.
package theme

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/wordbot/wordbot/bot/internal/games/boards"
	"github.com/wordbot/wordbot/bot/internal/games/option"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

var ruleSet = rules.Set{
	Name: "theme", Start: newPosition, Make: makePuzzle, Daily: rules.Daily(restDays, weeklyPuzzle), Authored: true,
	Examples: []string{"easy", "hard", ownExample},
}

// Puzzle is a board with its answer. Its field tags are a storage format.
type Puzzle struct {
	Title string     `json:"title"`
	Tiles [][]string `json:"tiles"`
	// Words come in the order in which hints are given.
	Words   []string               `json:"words"`
	Paths   map[string][]grid.Cell `json:"paths"`
	Edition int                    `json:"edition,omitempty"`
	// Spare holds the board's other everyday words. A hint never asks for more words than are left of these.
	Spare []string `json:"spare"`
}

// Subject implements [rules.State].
func (p Puzzle) Subject() rules.Subject {
	return rules.Subject{Title: p.Title, Tiles: p.Tiles, MinLetters: minOtherLetters, Solutions: [][]string{p.Words}, Edition: p.Edition, FewWords: true, Joined: true}
}

func (p Puzzle) asksFor(word string) bool { return slices.Contains(p.Words, word) }

func newPosition(stored json.RawMessage) (rules.Position, error) {
	p := &position{boards.Private[State]{IfFinished: "theme.finished", IfUndo: "theme.nothing_to_undo"}}
	return p, json.Unmarshal(stored, &p.Fresh.Puzzle)
}

// makePuzzle lays the player's own words, or else those of a theme that is kept for solos.
func makePuzzle(ctx context.Context, lex *lexicon.Lexicon, order rules.Order) (rules.Setup, error) {
	if isOwn(order.Options) {
		made, err := ownPuzzle(ctx, lex, order.Random, order.Options)
		if err != nil {
			return rules.Setup{}, err
		}
		return option.Setup(made, option.Line{Own: order.Options})
	}
	return soloPuzzle(ctx, lex, order)
}
