package dayview

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/view"
)

// postButtons returns the rows under a day's post. Where Play launches the page, a second row plays in the chat.
// The last row ends with any further buttons.
func postButtons(v *view.View, day Day, further chat.Buttons) []chat.Block {
	play := playButtons(v, day)
	if !day.Launches {
		return []chat.Block{append(play, further...)}
	}
	var inChat chat.Buttons
	for i, o := range slices.Concat(day.Rounds, day.Weekly) {
		inChat = append(inChat, v.Button("activity.in_chat", play[i].Action, v.GameSlot("game", o.Name)))
		play[i].Action = play[i].Action.Tagged(action.LaunchTag.Of("page"))
	}
	return []chat.Block{play, append(inChat, further...)}
}
