package adminview

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/view"
)

// WeeklyGame says whether a group gets a weekly game, given the names of those that are off.
func WeeklyGame(v *view.View, name string, off []string) chat.Text {
	if slices.Contains(off, name) {
		return v.Text("week.is_off", v.GameSlot("game", name))
	}
	return v.Text("week.is_on", v.GameSlot("game", name))
}

func weeklyGames(v *view.View, off []string) chat.Text {
	return view.Sentences(view.Each(v.Names(round.Weekly), func(name string) chat.Text { return WeeklyGame(v, name, off) })...)
}

func weeklySwitches(v *view.View, off []string) chat.Buttons {
	return view.Each(v.Names(round.Weekly), func(name string) chat.Button {
		if slices.Contains(off, name) {
			return v.Button("week.turn_on", action.Set.With(name, "on"), v.GameSlot("game", name))
		}
		return v.Button("week.turn_off", action.Set.With(name, "off"), v.GameSlot("game", name))
	})
}
