package view

import (
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/view/catalogue"
)

// maxRefusalsShown keeps the answer to a long guess short.
const maxRefusalsShown = 5

// feedback tells the player what became of each part of their action.
func (v *View) feedback(turn rules.Turn) []chat.Block {
	var accepted []chat.Text
	var remarks []chat.Block
	refusals := 0
	for _, verdict := range turn.Verdicts {
		switch {
		case verdict.Reason.Code == "" || verdict.Ruling == rules.Unchanged && len(turn.Verdicts) > 1:
		case verdict.Refused():
			if refusals++; refusals <= maxRefusalsShown {
				remarks = append(remarks, v.Text("turn.refused", span("why", v.reason(verdict.Reason))))
			}
		case verdict.Record.Verb == rules.Guess:
			accepted = append(accepted, v.reason(verdict.Reason))
		default:
			remarks = append(remarks, v.reason(verdict.Reason))
		}
	}
	if refusals > maxRefusalsShown {
		remarks = append(remarks, v.Note("turn.more_refused", count(refusals-maxRefusalsShown)))
	}
	if turn.Unplayed > 0 {
		remarks = append(remarks, v.Note("turn.unplayed", count(turn.Unplayed)))
	}
	if accepted == nil {
		return remarks
	}
	return append([]chat.Block{v.Text("turn.accepted", span("words", catalogue.Join(", ", accepted...)))}, remarks...)
}

// Reaction marks a guess that was typed in a thread.
func Reaction(turn rules.Turn) chat.Reaction {
	switch {
	case len(turn.Verdicts) == 0:
		return chat.NoReaction
	case len(turn.Moves()) > 0:
		return chat.Accepted
	}
	switch turn.Verdicts[0].Ruling {
	case rules.Repeated, rules.Unchanged:
		return chat.Repeated
	case rules.TooSoon, rules.Paused:
		return chat.TooSoon
	default:
		return chat.Refused
	}
}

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
	return b
}

// moveButtons returns a row with the moves that a player can make, or nothing.
func (v *View) moveButtons(p round.Position) []chat.Block {
	var buttons chat.Buttons
	for _, verb := range p.Verbs {
		b := v.moveButton(verb, p.Ref)
		b.Primary = verb == rules.Guess
		buttons = append(buttons, b)
	}
	return row(buttons)
}

func row(buttons chat.Buttons) []chat.Block {
	if len(buttons) == 0 {
		return nil
	}
	return []chat.Block{buttons}
}

// AskWhich asks whether a move is meant for the channel's game or for a daily.
func (v *View) AskWhich(game, daily round.Ref, verb rules.Verb, text string) chat.Reply {
	command := func(ref round.Ref) string { return strings.TrimSpace(moveCommand(verb, ref) + " " + text) }
	return v.private(
		v.Text("move.which", v.game("game", game.Name), v.game("daily", daily.Name)),
		chat.Buttons{
			primary(v.button("button.channels_game", command(game), v.game("game", game.Name))),
			v.button("button.my_daily", command(daily), v.game("game", daily.Name)),
		},
	)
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
	if ref.Mode == round.Daily {
		return "/daily " + ref.Tag()
	}
	return "/play " + ref.Tag()
}
