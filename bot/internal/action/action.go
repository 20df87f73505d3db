// Package action names the commands and the tags that buttons are made of. Buttons stay
// in channels for ever, so none of these names may change.
package action

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/bot/chat"
)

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
	Hide     Command = "wordbot hide"
	Show     Command = "wordbot show"
	Forget   Command = "wordbot forget"
	Schedule Command = "wordbot-admin schedule"
	Post     Command = "wordbot-admin post"
	Pause    Command = "wordbot-admin pause"
	Status   Command = "wordbot-admin status"
	Settings Command = "wordbot-admin settings"
	Set      Command = "wordbot-admin set"
	Allow    Command = "wordbot-admin allow"
	Club     Command = "wordbot-admin club"
	League   Command = "wordbot-admin league"
	Unban    Command = "wordbot-admin unban"
	Export   Command = "wordbot-admin export"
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

// Tag is the name of a tag. A command's tags stand before the rest of its text.
type Tag string

// The tags.
const (
	DailyTag   Tag = "daily"   // a date's puzzle, as 2027-01-08/ladder
	GameTag    Tag = "game"    // a game's id
	EarlierTag Tag = "earlier" // a closed date's puzzle, played unranked
	RoundTag   Tag = "round"   // the id of a solo or a challenge
	ViaTag     Tag = "via"     // a reminder, whose group a direct message's command is for
	InTag      Tag = "in"      // the group or club that a direct message's command is for
	ChooseTag  Tag = "choose"  // the same, and it becomes the player's choice
	KeyTag     Tag = "key"     // stands for text that did not fit in the button
	SpoilTag   Tag = "spoil"   // the date or the challenge in which the sender agrees to be unranked
	AnswerTag  Tag = "answer"  // to a question that the bot asked
	PageTag    Tag = "page"    // counted from 1
	LettersTag Tag = "letters" // the page on which words of that length start
	LaunchTag  Tag = "launch"  // asks for the position to open in the web page, inside the platform
	TraceTag   Tag = "trace"   // a board, on which the words that follow are traced
)

var (
	tags     = []Tag{DailyTag, GameTag, EarlierTag, RoundTag, ViaTag, InTag, ChooseTag, KeyTag, SpoilTag, AnswerTag, PageTag, LettersTag, LaunchTag, TraceTag}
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
