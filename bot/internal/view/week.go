package view

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/round"
)

// WeekButton opens a weekly game's puzzle for the week of a date.
func (v *View) WeekButton(name string, date calendar.Date) chat.Button {
	return v.Button("week.name", action.Daily.With(name, string(date)), v.GameSlot("game", name))
}

// WeekTitle names a week's puzzle by its game and its Monday.
func (v *View) WeekTitle(p round.Position) string {
	return v.String("week.heading", v.GameSlot("game", p.Name), v.DateSlot(p.Casual.Solo.Week))
}

func (v *View) weekStatus(p round.Position) chat.Text {
	closes := v.Text("daily.closes", Moment("at", p.Casual.Solo.ClosesAt))
	switch {
	case p.Casual.Closed && (!v.answersMove(p) || p.Outcome.Finished):
		return v.Text("week.closed")
	case p.Casual.Closed:
		return nil
	case p.Casual.Unranked:
		return Sentences(closes, v.Text("week.unranked"))
	case v.answersMove(p):
		return nil
	case v.Terse:
		return closes
	}
	return Sentences(v.Text("week.extra"), closes)
}

func (v *View) afterWeek(p round.Position) chat.Buttons {
	if !p.Outcome.Finished {
		return nil
	}
	table := v.Button("week.ranking", action.Top.With(p.Name, string(p.Casual.Solo.Week)))
	return append(chat.Buttons{v.Button("button.share", action.Share.Tagged(p.Tag())), table}, v.soloOffer(p.Name)...)
}

// EarnsPoints reports whether a private round's points are shown. A weekly game has none in any mode, and its figure only ranks.
func (v *View) EarnsPoints(ref round.Ref) bool {
	return !slices.Contains(v.Names(round.Weekly), ref.Name)
}

// HasOwnShare reports whether a round's result is shared by itself: it is a week's puzzle, or a challenge of such a game.
func (v *View) HasOwnShare(ref round.Ref) bool {
	return ref.Mode&(round.Weekly|round.Challenge) != 0 && slices.Contains(v.Names(round.Weekly), ref.Name)
}
