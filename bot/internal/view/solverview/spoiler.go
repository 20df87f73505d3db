package solverview

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/view"
)

// AskToSpoil asks before a solver's command gives away a daily or a challenge that the player has not finished.
func AskToSpoil(v *view.View, live round.Ref, command action.Command, text string) chat.Reply {
	id := "spoiler.ask"
	if live.Mode == round.Challenge {
		id = "spoiler.ask_challenge"
	}
	return v.Private(
		v.Text(id, v.GameSlot("game", live.Name)),
		chat.Buttons{
			view.Primary(v.Button("button.play_instead", view.OpenAction(live))),
			v.Button("button.show_anyway", command.Tagged(action.SpoilTag.Of(live.ID), text)),
		},
	)
}

// KeepPrivate keeps a solver's answer from the channel, and says why if it was meant for it.
func KeepPrivate(v *view.View, reply chat.Reply, why reason.Reason) chat.Reply {
	if reply.Public {
		reply.Blocks = append([]chat.Block{chat.Note(v.Reason(why))}, reply.Blocks...)
	}
	reply.Public, reply.Replace = false, true
	return reply
}
