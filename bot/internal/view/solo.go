package view

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// SoloButton starts a solo of the named game.
func (v *View) SoloButton(name string) chat.Button {
	return v.Button("button.solo", action.Play.With("solo", name), v.GameSlot("game", name))
}

// afterSolo leads on from a solo or a challenge that is finished.
func (v *View) afterSolo(p round.Position) chat.Buttons {
	if !p.Outcome.Finished {
		return nil
	}
	buttons := chat.Buttons{Primary(v.Button("button.another", AnotherAction("solo", p.Casual.Solo)))}
	if p.Mode == round.Solo && !p.Personal {
		buttons = append(buttons, v.Button("button.challenge", action.Challenge.Tagged(p.Tag())))
	}
	return buttons
}

// AnotherAction returns the command for a new puzzle like a solo's.
func AnotherAction(mode string, s store.Solo) chat.Action {
	return action.Play.With(mode, s.Kind, s.Options)
}

func (v *View) challengeStatus(p round.Position) chat.Text {
	closes := v.Text("daily.closes", Moment("at", p.Casual.Solo.ClosesAt))
	if p.Casual.Unranked {
		return Sentences(closes, v.Text("challenge.unranked"))
	}
	return Sentences(v.Text("challenge.from", v.PlayerSlot(p.Casual.Solo.Starter)), closes)
}
