// Package action names the commands and the tags that buttons are made of. Buttons stay
// in channels for ever, so none of these names may change.
package action

import "github.com/wordbot/wordbot/bot/chat"

// Command is a command with any subcommand.
type Command string

// The commands that buttons send.
const (
	Ladder   Command = "ladder"
	Grid     Command = "grid"
	Daily    Command = "daily"
	Play     Command = "play"
	Guess    Command = "guess"
	Help     Command = "wordbot help"
	Share    Command = "wordbot share"
	Stats    Command = "wordbot stats"
	Top      Command = "wordbot top"
	Remind   Command = "wordbot remind"
	Suggest  Command = "wordbot suggest"
	Forget   Command = "wordbot forget"
	Schedule Command = "wordbot-admin schedule"
	Post     Command = "wordbot-admin post"
	Pause    Command = "wordbot-admin pause"
	Status   Command = "wordbot-admin status"
	Settings Command = "wordbot-admin settings"
	Set      Command = "wordbot-admin set"
	Allow    Command = "wordbot-admin allow"
	League   Command = "wordbot-admin league"
	Reset    Command = "wordbot-admin reset"

	// Challenge turns a solo into a challenge. It is a command of its own because the solo's tag follows the word.
	Challenge Command = "play challenge"
)

// With returns the action that sends the command and some words.
func (c Command) With(words ...string) chat.Action {
	return chat.Action{Command: string(c)}.With(words...)
}

// Tagged returns the action that sends the command, a tag and some words.
func (c Command) Tagged(tag chat.Tag, words ...string) chat.Action {
	return c.With(words...).Tagged(tag)
}
