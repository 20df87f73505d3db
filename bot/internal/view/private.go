package view

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/text"
)

// dayStatus is the small print under a daily. The answer to a move has only what bears on that move.
func (v *View) dayStatus(p round.Position) chat.Text {
	closes := v.KeptLanguage(p.Words.Code)
	if !v.answersMove(p) {
		closes = Sentences(closes, v.Text("daily.closes", Moment("at", p.Day.ClosesAt)))
	}
	if p.Day.Elsewhere {
		closes = Sentences(closes, v.Text("league.counts_elsewhere"))
	}
	switch {
	case p.Day.Closed:
		return v.Text("daily.grace", Moment("at", p.Day.ClosesAt.Add(round.Grace)))
	case p.Day.Unranked:
		return Sentences(closes, v.Text("daily.unranked"))
	case slices.ContainsFunc(p.Turn.Verdicts, func(v rules.Verdict) bool { return v.Refused() && p.Words.HeldBack(v.Reason.Word) }):
		return Sentences(v.Text("league.no_own_words"), closes)
	case p.Outcome.KeepsStreak && (!v.answersMove(p) || p.Outcome.Finished || v.lastKept != p.Date()):
		return Sentences(v.Text("daily.streak", text.Count(p.Day.Streak)), closes)
	}
	return closes
}

func (v *View) earlierStatus(p round.Position) chat.Text {
	if v.answersMove(p) && !p.Outcome.Finished {
		return nil
	}
	return v.Text("earlier.unranked")
}

func (v *View) soloStatus(p round.Position) chat.Text {
	if v.Terse || v.answersMove(p) {
		return nil
	}
	return v.Text("solo.status")
}

func (v *View) afterDaily(p round.Position) chat.Buttons {
	if !p.Outcome.Finished && !p.Outcome.KeepsStreak {
		return nil
	}
	buttons := chat.Buttons{v.Button("button.share", action.Share.Tagged(p.Tag()))}
	if p.Day.Closed {
		return buttons
	}
	for _, name := range p.Day.Unfinished {
		buttons = append(buttons, v.PlayButton(round.DailyRef(p.Date(), name)))
	}
	if p.Outcome.Finished {
		buttons = append(append(buttons, v.soloOffer(p.Name)...), v.Button("button.yesterdays", action.Daily.With("yesterday", p.Name)))
	}
	return buttons
}

func (v *View) afterEarlier(p round.Position) chat.Buttons {
	if !p.Outcome.Finished {
		return nil
	}
	return append(chat.Buttons{Primary(v.Button("button.day_before", action.Daily.With(string(p.Date().Add(-1)), p.Name)))}, v.soloOffer(p.Name)...)
}

// PlayButton opens a date's puzzle, and names its game.
func (v *View) PlayButton(ref round.Ref) chat.Button {
	return v.Button("button.play_the", OpenAction(ref), v.GameSlot("game", ref.Name))
}

// soloOffer leads to a solo of a daily's game, if it has them.
func (v *View) soloOffer(name string) chat.Buttons {
	if !slices.Contains(v.Names(round.Solo), name) {
		return nil
	}
	return chat.Buttons{v.SoloButton(name)}
}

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
	} else if v.HasOwnShare(p.Ref) {
		buttons = append(buttons, v.Button("button.share", action.Share.Tagged(p.Tag())))
	}
	return buttons
}

// AnotherAction returns the command for a new puzzle like a solo's.
func AnotherAction(mode string, s store.Solo) chat.Action {
	return action.Play.With(mode, s.Kind, s.Options)
}

func (v *View) challengeStatus(p round.Position) chat.Text {
	closes := v.Text("daily.closes", Moment("at", p.Casual.Solo.ClosesAt))
	switch {
	case p.Casual.Unranked && v.answersMove(p):
		return v.Text("challenge.unranked")
	case p.Casual.Unranked:
		return Sentences(closes, v.Text("challenge.unranked"))
	case v.answersMove(p):
		return nil
	}
	return Sentences(v.Text("challenge.from", v.PlayerSlot(p.Casual.Solo.Starter)), closes)
}
