// Package view chooses the words. It has the frames that any game's position is shown in, and the
// toolkit from which the games' looks and the packages below this one make replies. None does I/O.
package view

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/text"
)

// View words replies in one language. It is safe for concurrent use.
type View struct {
	*text.Printer
	// OnPage is set if the reply is for the web page, which lays out what chat tells in prose.
	OnPage bool
	// Terse leaves out rules and how-to. It is set for a regular player, and for a post whose buttons lead to them.
	Terse bool
	// lastKept is the last date on which the sender had kept their streak before this request.
	lastKept calendar.Date
	games    []Game
}

// New returns the English view of a bot that has these games.
func New(games []Game) *View {
	return &View{Printer: text.English(), games: games}
}

// In returns the view in a language, or in English if there is no catalogue for it.
func (v *View) In(language string) *View { return &View{Printer: text.In(language), games: v.games} }

// Private is a reply that only the sender sees.
func (v *View) Private(blocks ...chat.Block) chat.Reply {
	return chat.Reply{Language: v.Language(), Blocks: blocks}
}

// Public is a reply that the channel sees.
func (v *View) Public(blocks ...chat.Block) chat.Reply {
	return chat.Reply{Language: v.Language(), Public: true, Blocks: blocks}
}

// Replacing is a private reply that takes the place of the one whose button was pressed.
func (v *View) Replacing(blocks ...chat.Block) chat.Reply {
	return chat.Reply{Language: v.Language(), Replace: true, Blocks: blocks}
}

// dialog is a private reply that the player goes on acting on.
func (v *View) dialog(blocks ...chat.Block) chat.Reply {
	return chat.Reply{Language: v.Language(), Replace: true, Dialog: true, Blocks: blocks}
}

// Heading words an entry as a heading.
func (v *View) Heading(id string, slots ...text.Slot) chat.Heading {
	return chat.Heading(v.String(id, slots...))
}

// Button returns a button for a command, with an entry as its label.
func (v *View) Button(id string, a chat.Action, slots ...text.Slot) chat.Button {
	return chat.Button{Label: v.String(id, slots...), Action: a}
}

// Primary makes a button stand out.
func Primary(b chat.Button) chat.Button {
	b.Primary = true
	return b
}

// Sentences joins whole sentences into a paragraph.
func Sentences(texts ...chat.Text) chat.Text { return text.Join(" ", texts...) }

// Footnote returns some sentences in small print, or nothing if there are none.
func Footnote(texts ...chat.Text) []chat.Block {
	if joined := Sentences(texts...); len(joined) > 0 {
		return []chat.Block{chat.Note(joined)}
	}
	return nil
}

// Each returns what show makes of each value, such as a span of a list or a button of a row. For no values it returns nil.
func Each[T, R any](values []T, show func(T) R) (shown []R) {
	for _, value := range values {
		shown = append(shown, show(value))
	}
	return shown
}

// For returns the view in a group's language.
func (v *View) For(sc *scope.Scope) *View {
	return &View{Printer: text.In(sc.Language()), OnPage: sc.OnPage, Terse: isRegular(sc), lastKept: sc.Sender.Streak.Date, games: v.games}
}
