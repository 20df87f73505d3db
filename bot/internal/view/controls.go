package view

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
)

// moveCommand returns the command line that makes a move in a round.
func moveCommand(verb rules.Verb, ref round.Ref) string {
	if verb == rules.Guess {
		return "/guess " + ref.Tag()
	}
	return "/wordbot " + string(verb) + " " + ref.Tag()
}

func (v *View) moveButton(verb rules.Verb, ref round.Ref) chat.Button {
	b := v.button("verb."+string(verb), moveCommand(verb, ref))
	b.Form = verb == rules.Guess
	b.Multiline = b.Form && v.look(ref).manyWords
	return b
}

// moveButtons returns a row with the moves that a player can make, or nothing.
func (v *View) moveButtons(p round.Position) []chat.Block {
	var buttons chat.Buttons
	if finish := v.look(p.Ref).finish; finish != nil && len(p.Verbs) > 0 && finish(p.State) != "" {
		buttons = append(buttons, v.button("button.finish", moveCommand(rules.Guess, p.Ref)+" "+finish(p.State)))
	}
	for _, verb := range p.Verbs {
		b := v.moveButton(verb, p.Ref)
		if label := v.look(p.Ref).hintLabel; verb == rules.Hint && label != nil {
			b.Label = v.String(label(p.State))
		}
		buttons = append(buttons, b)
	}
	if len(buttons) > 0 {
		buttons[0].Primary = true
	}
	return row(buttons)
}

func row(buttons chat.Buttons) []chat.Block {
	if len(buttons) == 0 {
		return nil
	}
	return []chat.Block{buttons}
}

// AskWhich asks whether a move is meant for the channel's game or for a private round.
func (v *View) AskWhich(game, own round.Ref, verb rules.Verb, text string) chat.Reply {
	command := func(ref round.Ref) string { return strings.TrimSpace(moveCommand(verb, ref) + " " + text) }
	question, label := "move.which_own", "button.my_own"
	if own.Mode == round.Daily {
		question, label = "move.which", "button.my_daily"
	}
	return v.private(
		v.Text(question, v.game("game", game.Name), v.game("daily", own.Name)),
		chat.Buttons{
			primary(v.button("button.channels_game", command(game), v.game("game", game.Name))),
			v.button(label, command(own), v.game("game", own.Name)),
		},
	)
}

// suggestButton offers to put the last word that the dictionary refused before the group's admins.
func (v *View) suggestButton(p round.Position) chat.Buttons {
	for _, verdict := range slices.Backward(p.Turn.Verdicts) {
		if why := verdict.Reason; why.Code == "word.unknown" && !p.Personal && !p.Words.Unwanted(why.Word) && !p.Words.HeldBack(why.Word) {
			return chat.Buttons{v.button("button.suggest", "/wordbot suggest "+why.Word, word("word", why.Word))}
		}
	}
	return nil
}

// Confirmed follows the tag of a Give up button that has been asked about.
const Confirmed = "sure"

// AskGiveUp asks before a round is given up, since a slip of the thumb should not cost a streak.
func (v *View) AskGiveUp(ref round.Ref) chat.Reply {
	return v.dialog(
		v.Text("move.give_up", v.game("game", ref.Name)),
		chat.Buttons{
			v.button("button.keep_playing", openCommand(ref)),
			v.button("button.show_answer", moveCommand(rules.GiveUp, ref)+" "+Confirmed),
		},
	)
}

// openCommand returns the command line that shows a player their position in a round.
func openCommand(ref round.Ref) string {
	if ref.Dated() {
		return "/daily " + ref.Tag()
	}
	return "/play " + ref.Tag()
}
