// Package displayname keeps the bot from repeating an abusive name. An adapter that looks names up itself uses it too.
package displayname

import (
	"github.com/wordbot/wordbot/bot/internal/abuse"
	"github.com/wordbot/wordbot/bot/text"
)

// Shown returns the name of a player, a team or a league, or a neutral stand-in if it reads as abuse in a language or in English.
func Shown(language, name string) string {
	if name != "" && abuse.In(language).Name(name) {
		return text.In(language).String("abuse.hidden_name")
	}
	return name
}
