package slack

import (
	"regexp"
	"strings"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/adapters/internal/units"
)

// Slack's limits on text, in UTF-16 units.
const (
	maxHeader       = 150
	maxLabel        = 75
	maxModalLabel   = 24
	maxContext      = 3000
	maxAlt          = 1000
	maxNotification = 150 // ours
)

var (
	escaper   = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
	unescaper = strings.NewReplacer("&amp;", "&", "&lt;", "<", "&gt;", ">")

	// Slack makes a link of whatever looks like an address, even "cat.dog".
	autoLink  = regexp.MustCompile(`<(?:https?://|mailto:)[^<>|]*\|([^<>]*)>|<(https?://[^<>|]*)>`)
	emojiCode = regexp.MustCompile(`:[\w+'-]+:`)
)

// decodeText returns a user's text as it was typed.
func decodeText(text string) string {
	return unescaper.Replace(autoLink.ReplaceAllString(text, "$1$2"))
}

// escapeWithin escapes text and fits it to limit without splitting an entity.
func escapeWithin(text string, limit int) string {
	return escaper.Replace(units.CutBy(text, limit, func(r rune) int { return units.Count(escaper.Replace(string(r))) }))
}

// plainText makes a label. Slack refuses an empty one.
func plainText(text string, limit int) *slack.TextBlockObject {
	if strings.TrimSpace(text) == "" {
		text = "…"
	}
	return slack.NewTextBlockObject(slack.PlainTextType, escapeWithin(text, limit), !emojiCode.MatchString(text), false)
}
