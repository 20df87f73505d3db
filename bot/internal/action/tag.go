package action

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/bot/chat"
)

// Tag is the name of a tag. A command's tags stand before the rest of its text.
type Tag string

// The tags.
const (
	DailyTag   Tag = "daily"   // a date's puzzle, as 2027-01-08/ladder
	GameTag    Tag = "game"    // a game's id
	EarlierTag Tag = "earlier" // a closed date's puzzle, played unranked
	RoundTag   Tag = "round"   // the id of a solo or a challenge
	ViaTag     Tag = "via"     // a reminder, whose group a direct message's command is for
	KeyTag     Tag = "key"     // stands for text that did not fit in the button
	SpoilTag   Tag = "spoil"   // the date or the challenge in which the sender agrees to be unranked
	AnswerTag  Tag = "answer"  // to a question that the bot asked
	PageTag    Tag = "page"    // counted from 1
	LettersTag Tag = "letters" // the page on which words of that length start
	TraceTag   Tag = "trace"   // a board, on which the words that follow are traced
)

var (
	tags     = []Tag{DailyTag, GameTag, EarlierTag, RoundTag, ViaTag, KeyTag, SpoilTag, AnswerTag, PageTag, LettersTag, TraceTag}
	firstTag = regexp.MustCompile(`^#([a-z]+):`)
)

// Of returns the tag with a value.
func (t Tag) Of(value string) chat.Tag { return chat.Tag{Name: string(t), Value: value} }

// Cut takes the tag off the front of text, if it is there.
func (t Tag) Cut(text string) (value, rest string, found bool) {
	tagged, found := strings.CutPrefix(strings.TrimSpace(text), t.Of("").String())
	if !found {
		return "", text, false
	}
	end := strings.IndexFunc(tagged, unicode.IsSpace)
	if end < 0 {
		end = len(tagged)
	}
	return tagged[:end], strings.TrimSpace(tagged[end:]), true
}

// HasUnknownTag reports whether text begins with a tag that this release does not have.
func HasUnknownTag(text string) bool {
	found := firstTag.FindStringSubmatch(text)
	return found != nil && !slices.Contains(tags, Tag(found[1]))
}
