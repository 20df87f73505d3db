package solve

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
)

// offer words another request. One sentence ends with the text to type, and the
// other with the label of the button to press.
type offer struct{ typed, pressed, label string }

// doubtOffer begins with the two parts of a [lexicon.Doubt].
var doubtOffer = offer{"{} To {}: {}", "{} To {}, press {}.", "Read it the other way"}

const (
	pageNote      = "Page {} of {}"
	previousLabel = "Previous"
	nextLabel     = "Next"
)

// sentences joins whole sentences, of which the second may be missing.
func sentences(first, second chat.Text) chat.Text {
	if len(second) == 0 {
		return first
	}
	return slices.Concat(first, chat.Text{chat.Plain(" ")}, second)
}

// plainText fills a pattern for a place that takes no spans.
func plainText(pattern string, slots ...chat.Plain) string {
	for _, slot := range slots {
		pattern = strings.Replace(pattern, "{}", string(slot), 1)
	}
	return pattern
}
