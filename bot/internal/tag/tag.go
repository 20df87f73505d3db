// Package tag writes and reads the pieces of a button's command that a player
// would not type, such as "#page:2". Tags stand before the rest of the text.
package tag

import (
	"strings"
	"unicode"
)

// Name is the name of a tag. Buttons stay in channels for ever, so none may change.
type Name string

// The tags.
const (
	Daily   Name = "daily"   // a date's puzzle, as 2027-01-08/ladder
	Game    Name = "game"    // a game's id
	Earlier Name = "earlier" // a closed date's puzzle, played unranked
	Round   Name = "round"   // the id of a solo or a challenge
	Via     Name = "via"     // a reminder, whose group a direct message's command is for
	Key     Name = "key"     // stands for text that did not fit in the button
	Spoil   Name = "spoil"   // the date or the challenge in which the sender agrees to be unranked
	Answer  Name = "answer"  // to a question that the bot asked
	Page    Name = "page"    // counted from 1
	Letters Name = "letters" // the page on which words of that length start
	Trace   Name = "trace"   // a board, on which the words that follow are traced
)

// Write returns a tag.
func Write(name Name, value string) string { return "#" + string(name) + ":" + value }

// Cut takes the named tag off the front of text, if it is there.
func Cut(text string, name Name) (value, rest string, found bool) {
	tagged, found := strings.CutPrefix(strings.TrimSpace(text), Write(name, ""))
	if !found {
		return "", text, false
	}
	end := strings.IndexFunc(tagged, unicode.IsSpace)
	if end < 0 {
		end = len(tagged)
	}
	return tagged[:end], strings.TrimSpace(tagged[end:]), true
}
