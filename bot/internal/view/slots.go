package view

import (
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/text"
)

type slot = text.Slot

var (
	span   = text.Span
	plain  = text.Plain
	number = text.Number[int]
	count  = text.Count[int]
)

// word fills a slot with a word of a puzzle.
func word(name, text string) slot { return span(name, shownWord(text)) }

func shownWord(text string) chat.Span { return chat.Strong(strings.ToUpper(text)) }

// wordList fills a slot with words, less loudly than [word].
func wordList(name string, list []string) slot {
	return plain(name, strings.ToUpper(strings.Join(list, ", ")))
}

// latestWords is [wordList] for the last few of a player's words.
func latestWords(name string, list []string, limit int) slot {
	if len(list) > limit {
		list = append([]string{"…"}, list[len(list)-limit:]...)
	}
	return wordList(name, list)
}

// quote shows a piece of a user's input, cut to a length that fits a sentence.
func quote(input string) chat.Span {
	const maxLetters = 40
	if letters := []rune(input); len(letters) > maxLetters {
		input = string(letters[:maxLetters]) + "…"
	}
	return chat.Code(input)
}

// moment fills a slot with a time in the reader's own zone.
func moment(name string, at time.Time) slot { return span(name, chat.Moment{At: at}) }

// countdown fills the slot "at" with a time in the form "in 3 minutes".
func countdown(at time.Time) slot { return span("at", chat.Moment{At: at, Relative: true}) }

func (v *View) duration(name string, d time.Duration) slot { return span(name, v.Duration(d)) }

func (v *View) date(date calendar.Date) slot {
	return plain("date", v.Date("format.date", date.Time()))
}

// game fills a slot with what players call a game.
func (v *View) game(name, game string) slot { return plain(name, v.String("name."+game)) }

// player fills a slot with a user, without notifying them.
func (v *View) player(id chat.ID) slot { return span("player", v.mention(id)) }

func (v *View) mention(id chat.ID) chat.Span {
	if id.Platform() == store.Forgotten {
		return v.Text("player.forgotten")
	}
	return chat.Mention(id)
}
