package view

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// Look is how one game is shown. Each part is given the game's own type of state.
// A game leaves out the parts that its modes do not use.
type Look struct {
	// puzzle presents the puzzle of an overview, and spoils nothing.
	puzzle part
	// position shows one player their state.
	position part
	// brief is the little of a position that a player needs to see while typing.
	brief part
	// play fills in a position that the player can guess in, for the web page.
	play func(scene, round.Position, *chat.Play)
	// finish returns the word that would end the puzzle, if it is to be offered as a button.
	finish func(rules.State) string
	// hintLabel picks the entry that says what the next hint will do, if "Hint" is not enough.
	hintLabel func(rules.State) string
	// manyWords is set if a guess is usually a list.
	manyWords bool
	// result tells from an overview how the round went, in public.
	result part

	// summary is a private game's state in a line, with none of the puzzle's letters.
	summary phrase

	// key picks a channel game's entries in the catalogue, if its name does not.
	key func(rules.Terms) string
	// how explains a channel's game from its overview.
	how phrase
	// scoreboard shows an overview while the game runs, and line tells of one move.
	scoreboard, line part
}

type (
	part   func(scene, rules.State) []chat.Block
	phrase func(scene, rules.State) chat.Text
)

// on adapts a function of one game's state to a part or a phrase.
func on[S rules.State, R []chat.Block | chat.Text](show func(scene, S) R) func(scene, rules.State) R {
	return func(s scene, state rules.State) R { return show(s, state.(S)) }
}

// scene is what a game's look needs besides the state.
type scene struct {
	*View
	words words.Dictionary
	// points is what a private game has earned.
	points int
	// cleared is set if the answer may be shown, and public if everyone will see it.
	cleared, public bool
}

func (v *View) look(ref round.Ref) Look {
	i := slices.IndexFunc(v.games, func(g Game) bool { return g.Modes&ref.Mode != 0 && g.Rules.Name() == ref.Name })
	return v.games[i].Look
}

// show draws one part of an overview, if the game has that part.
func (v *View) show(p part, o round.Overview) []chat.Block {
	if p == nil {
		return nil
	}
	return p(scene{View: v, words: o.Words, cleared: o.Cleared, public: true}, o.State)
}

// showResult tells how a round went.
func (v *View) showResult(o round.Overview) []chat.Block {
	return append(v.show(v.look(o.Ref).result, o), v.whyNoAnswer(o.Cleared)...)
}

func (v *View) whyNoAnswer(cleared bool) []chat.Block {
	if cleared {
		return nil
	}
	return []chat.Block{v.Note("spoiler.withheld")}
}

func (v *View) sceneOf(p round.Position) scene {
	return scene{View: v, words: p.Words, points: p.Outcome.Points, cleared: p.Cleared}
}

// showable reports whether a word of an answer may be shown.
func (s scene) showable(word string) bool { return s.cleared && s.sayable(word) }

// sayable reports whether the bot may say a word. In private it may say any of a puzzle's own.
func (s scene) sayable(word string) bool { return !s.public || !s.words.Unwanted(word) }
