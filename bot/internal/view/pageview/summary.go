package pageview

import (
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/view"
)

// progressBar holds the characters of the bar that chat draws before a count of words.
const progressBar = "🟦💡⬜ "

// summary fits [view.View.Summary], which chat puts after a name, to a line of its own: it has no bar, and starts with a capital.
func summary(v *view.View, p round.Position) chat.Text {
	spans := flatten(v.Summary(p))
	for i, span := range spans {
		plain, ok := span.(chat.Plain)
		if !ok {
			break
		}
		if letters := []rune(strings.TrimLeft(string(plain), progressBar)); len(letters) > 0 {
			letters[0] = unicode.ToUpper(letters[0])
			return append(chat.Text{chat.Plain(letters)}, spans[i+1:]...)
		}
	}
	return spans
}
