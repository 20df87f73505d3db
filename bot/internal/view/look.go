package view

import (
	"encoding/json"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// Game is all that the bot knows of a game: its rules, the modes that it is played in, and its look.
type Game struct {
	Rules rules.Set
	Modes round.Mode
	Look  Look
}

// Look is how one game is shown. A game leaves out the parts that its modes do not use.
type Look struct {
	// Puzzle presents the puzzle of an overview, and spoils nothing.
	Puzzle Part[[]chat.Block]
	// Position shows one player their state, and Brief the little of it that they need while typing.
	Position, Brief Part[[]chat.Block]
	// Input describes how a player who can guess makes a word on the web page.
	Input Part[chat.Input]
	// Review, if set, lists the words of a finished round for the web page.
	Review Part[*chat.Board]
	// ManyWords is set if a guess is usually a list.
	ManyWords bool
	// LastWord, if set, returns the word that would end the puzzle, to be offered as a button, or "".
	LastWord Part[string]
	// HintLabel, if set, names the catalogue's entry that says what the next hint will do.
	HintLabel Part[string]
	// HintCost, if set, says in a few words what the next hint costs.
	HintCost Part[string]
	// Result tells from an overview how the round went, in public.
	Result Part[[]chat.Block]

	// Summary is a private game's state in a line, with none of the puzzle's letters.
	Summary Part[chat.Text]
	// AnswerKey shows a stored daily with its answer, for `wordbot puzzles`.
	AnswerKey func(puzzle json.RawMessage) (AnswerKey, error)

	// Section, if set, names the section of the catalogue that has a channel game's title. Otherwise the game's name does.
	Section func(rules.Terms) string
	// How explains a channel's game from its overview.
	How Part[chat.Text]
	// A game may show an overview while it runs: as a Scoreboard in a post of its own,
	// or as Progress in place of the Puzzle in the game's post.
	Scoreboard, Progress Part[[]chat.Block]
}

// AnswerKey is a puzzle with its answer, as a JSON object and as a line of English.
type AnswerKey struct {
	JSON json.RawMessage
	Line string
}

// Part makes one piece of a reply from a game's state.
type Part[R any] func(Scene, rules.State) R

// On returns the part for a function of one game's own type of state.
func On[S rules.State, R any](show func(Scene, S) R) Part[R] {
	return func(s Scene, state rules.State) R { return show(s, state.(S)) }
}

// Scene is what a game's look needs besides the state.
type Scene struct {
	*View
	Words words.Dictionary
	// Points is what a private game has earned.
	Points int
	// Cleared is set if the answer may be shown, and InPublic if everyone will see it.
	Cleared, InPublic bool
	// Begun is set once the player has tried a move.
	Begun bool
	// OnPaper is set for a sheet that will be printed.
	OnPaper bool
	// Live holds the puzzles that a meaning must not spoil.
	Live []rules.Subject
}

// Games returns the games that are played in any of some modes.
func (v *View) Games(modes round.Mode) []Game {
	return slices.DeleteFunc(slices.Clone(v.games), func(g Game) bool { return g.Modes&modes == 0 })
}

// Names returns the names of a mode's games.
func (v *View) Names(mode round.Mode) []string {
	return Each(v.Games(mode), func(g Game) string { return g.Rules.Name })
}

// Look returns the look of a round's game.
func (v *View) Look(ref round.Ref) Look {
	i := slices.IndexFunc(v.games, func(g Game) bool { return g.Modes&ref.Mode != 0 && g.Rules.Name == ref.Name })
	return v.games[i].Look
}

// ShowPuzzle presents a round's puzzle, and spoils nothing.
func (v *View) ShowPuzzle(o round.Overview) []chat.Block { return v.Show(v.Look(o.Ref).Puzzle, o) }

// Show draws one part of an overview, if the game has that part.
func (v *View) Show(p Part[[]chat.Block], o round.Overview) []chat.Block {
	if p == nil {
		return nil
	}
	s := v.SceneOf(o)
	return s.ExplainRungs(p(s, o.State))
}

// ShowResult tells how a round went.
func (v *View) ShowResult(o round.Overview) []chat.Block {
	return append(v.Show(v.Look(o.Ref).Result, o), v.whyNoAnswer(o.Cleared)...)
}

func (v *View) whyNoAnswer(cleared bool) []chat.Block {
	if cleared {
		return nil
	}
	return []chat.Block{v.Note("spoiler.withheld")}
}

func (v *View) sceneOf(p round.Position) Scene {
	return Scene{View: v, Words: p.Words, Points: p.Outcome.Points, Cleared: p.Cleared, Live: p.Live, Begun: p.Moved || v.answersMove(p)}
}

// showPosition draws a player's state.
func (v *View) showPosition(p round.Position) []chat.Block {
	s := v.sceneOf(p)
	if !p.Cleared {
		s.Live = append(slices.Clip(s.Live), p.State.Subject())
	}
	return s.ExplainRungs(v.Look(p.Ref).Position(s, p.State))
}

// Showable reports whether a word of an answer may be shown.
func (s Scene) Showable(word string) bool { return s.Cleared && s.Sayable(word) }

// Sayable reports whether the bot may say a word. In private it may say any of a puzzle's own.
func (s Scene) Sayable(word string) bool { return !s.InPublic || !s.Words.Unwanted(word) }

// Summary is a player's position in a line, with none of the puzzle's letters.
func (v *View) Summary(p round.Position) chat.Text {
	return v.Look(p.Ref).Summary(v.sceneOf(p), p.State)
}
