package view

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/text"
)

// MaxButtons is what a row holds.
const MaxButtons = 5

// moveAction returns the action that makes a move in a round.
func moveAction(verb rules.Verb, ref round.Ref) chat.Action {
	if verb == rules.Guess {
		return action.Guess.Tagged(ref.Tag())
	}
	return action.Command("wordbot " + verb).Tagged(ref.Tag())
}

// MoveButton returns the button for a move in a round. That of a guess opens a form.
func (v *View) MoveButton(verb rules.Verb, ref round.Ref) chat.Button {
	b := v.Button("verb."+string(verb), moveAction(verb, ref))
	b.Form = verb == rules.Guess
	b.Multiline = b.Form && v.Look(ref).ManyWords
	return b
}

// moveButtons returns a row with the moves that a player can make, or nothing.
func (v *View) moveButtons(p round.Position) []chat.Block {
	var buttons chat.Buttons
	look, scene := v.Look(p.Ref), v.sceneOf(p)
	if look.LastWord != nil && len(p.Verbs) > 0 {
		if last := look.LastWord(scene, p.State); last != "" {
			buttons = append(buttons, v.Button("button.finish", moveAction(rules.Guess, p.Ref).With(last)))
		}
	}
	for _, verb := range p.Verbs {
		b := v.MoveButton(verb, p.Ref)
		if verb == rules.Hint && look.HintLabel != nil {
			b.Label = v.String(look.HintLabel(scene, p.State))
		}
		buttons = append(buttons, b)
	}
	if len(buttons) == 0 {
		return nil
	}
	buttons[0].Primary = true
	// A regular of one game may be new to another.
	if v.Terse && !scene.Begun && !v.OnPage && len(buttons) < MaxButtons {
		buttons = append(buttons, v.RulesButton(p.Ref))
	}
	return Row(buttons)
}

// AnswerButton returns a button that answers a question which a command asked.
func (v *View) AnswerButton(id string, command action.Command, answer string) chat.Button {
	return v.Button(id, command.Tagged(action.AnswerTag.Of(answer)))
}

// AuthorButton opens the form in which a member writes a challenge.
func (v *View) AuthorButton(id, game string) chat.Button {
	b := v.Button(id, action.Play.With("challenge", game))
	b.Form, b.Multiline = true, true
	return b
}

// Row returns a row of buttons, or nothing if there are none.
func Row(buttons chat.Buttons) []chat.Block {
	if len(buttons) == 0 {
		return nil
	}
	return []chat.Block{buttons}
}

// AskWhich asks whether a move is meant for the channel's game or for a private round.
func (v *View) AskWhich(game, own round.Ref, verb rules.Verb, text string) chat.Reply {
	question, label := "move.which_own", "button.my_own"
	if own.Mode == round.Daily {
		question, label = "move.which", "button.my_daily"
	}
	return v.Private(
		v.Text(question, v.GameSlot("game", game.Name), v.GameSlot("daily", own.Name)),
		chat.Buttons{
			Primary(v.Button("button.channels_game", moveAction(verb, game).With(text), v.GameSlot("game", game.Name))),
			v.Button(label, moveAction(verb, own).With(text), v.GameSlot("game", own.Name)),
		},
	)
}

// suggestible returns the last word that the dictionary refused, if it can be put before the group's admins.
func suggestible(p round.Position) string {
	for _, verdict := range slices.Backward(p.Turn.Verdicts) {
		if why := verdict.Reason; why.Code == "word.unknown" && !p.Personal && !p.Words.Unwanted(why.Word) && !p.Words.HeldBack(why.Word) {
			return why.Word
		}
	}
	return ""
}

func (v *View) suggestButton(p round.Position) chat.Buttons {
	if word := suggestible(p); word != "" {
		return chat.Buttons{v.Button("button.suggest", action.Suggest.With(word), Word("word", word))}
	}
	return nil
}

// Confirmed follows the tag of a Give up button that has been asked about.
const Confirmed = "sure"

// AskGiveUp asks before a round is given up, since a slip of the thumb should not cost a streak.
func (v *View) AskGiveUp(ref round.Ref) chat.Reply {
	return v.dialog(
		v.Text("move.give_up", v.GameSlot("game", ref.Name)),
		chat.Buttons{
			v.Button("button.keep_playing", OpenAction(ref)),
			v.Button("button.show_answer", moveAction(rules.GiveUp, ref).With(Confirmed)),
		},
	)
}

// OpenAction returns the action that shows a player their position in a round.
func OpenAction(ref round.Ref) chat.Action {
	if ref.Dated() {
		return action.Daily.Tagged(ref.Tag())
	}
	return action.Play.Tagged(ref.Tag())
}

// Pager says which of several pages is shown, counted from 0, and leads to its neighbours. The number that turnTo is given counts from 1.
func (v *View) Pager(page, pages int, turnTo func(number int) chat.Action) (notes []chat.Block, buttons chat.Buttons) {
	if pages > 1 {
		notes = append(notes, v.Note("page.number", text.Number("page", page+1), text.Number("pages", pages)))
	}
	if page > 0 {
		buttons = append(buttons, v.Button("button.previous", turnTo(page)))
	}
	if page+1 < pages {
		buttons = append(buttons, Primary(v.Button("button.next", turnTo(page+2))))
	}
	return notes, buttons
}

// Fix offers a command as a button, which shows as much of it as fits. It returns nothing for the zero action.
func Fix(fix chat.Action) []chat.Block {
	const maxLabel = 70
	if fix.Command == "" {
		return nil
	}
	label := []rune(strings.Join(strings.Fields(fix.String()), " "))
	if len(label) > maxLabel {
		label = append(label[:maxLabel], '…')
	}
	return []chat.Block{chat.Buttons{{Label: string(label), Action: fix, Primary: true}}}
}
