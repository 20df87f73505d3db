package slack

import (
	"regexp"
	"strings"
	"unicode/utf16"

	"github.com/slack-go/slack"
)

// Slack's limits on text. It does not say in which unit, so they are kept in
// UTF-16 units, which no other count exceeds.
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

func length(text string) (units int) {
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}

// cut shortens text to limit units, with an ellipsis if anything is lost.
func cut(text string, limit int) string { return cutBy(text, limit, utf16.RuneLen) }

// escapeWithin escapes text and fits it to limit without splitting an entity.
func escapeWithin(text string, limit int) string {
	return escaper.Replace(cutBy(text, limit, func(r rune) int { return length(escaper.Replace(string(r))) }))
}

func cutBy(text string, limit int, width func(rune) int) string {
	used, end := 0, 0
	for i, r := range text {
		if used < limit {
			end = i
		}
		if used += width(r); used > limit {
			return text[:end] + "…"
		}
	}
	return text
}

// plainText makes a label. Slack refuses an empty one.
func plainText(text string, limit int) *slack.TextBlockObject {
	if strings.TrimSpace(text) == "" {
		text = "…"
	}
	return slack.NewTextBlockObject(slack.PlainTextType, escapeWithin(text, limit), !emojiCode.MatchString(text), false)
}
