package console

import "github.com/wordbot/wordbot/bot/chat"

// FirstPlayer returns the player that a console starts as, for a link to the web page.
func FirstPlayer() chat.Visitor {
	return chat.Visitor{Group: platform.ID(groupName), Channel: platform.ID(channelName), User: platform.ID(firstPlayer)}
}
