package main

import (
	"errors"
	"regexp"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
)

// channelForms match a channel's id by itself, in a mention, or in a link to it
// or to one of its messages.
var channelForms = map[chat.Platform]*regexp.Regexp{
	"discord": regexp.MustCompile(`^(?:<#|https://(?:\w+\.)?discord(?:app)?\.com/channels/(?:\d+|@me)/)?(\d{1,20})(?:>|/\d*)?$`),
	"slack":   regexp.MustCompile(`^(?:<#|https://(?:[\w-]+\.)+slack\.com/(?:archives|client/\w+)/)?([CGD][A-Z\d]+)(?:(?:\|[^>]*)?>|[/?]\S*)?$`),
}

// parseChannel tells the platform from the shape of the id.
func parseChannel(text string) (chat.ID, error) {
	for platform, form := range channelForms {
		if found := form.FindStringSubmatch(strings.TrimSpace(text)); found != nil {
			return platform.ID(found[1]), nil
		}
	}
	// The text is not repeated, since a token may have been pasted by mistake.
	return "", errors.New("--channel takes a channel's link or its id, not its name. A Discord id is a number, and a Slack id looks like C0123456789")
}
