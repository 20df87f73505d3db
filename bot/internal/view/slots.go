package view

import (
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/names"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/text"
)

// Word fills a slot with a word of a puzzle.
func Word(name, shown string) text.Slot { return text.Span(name, ShownWord(shown)) }

// ShownWord is a word of a puzzle in a sentence.
func ShownWord(text string) chat.Span { return chat.Strong(strings.ToUpper(text)) }

// WordList fills a slot with words, less loudly than [Word].
func WordList(name string, list []string) text.Slot {
	return text.Plain(name, strings.ToUpper(strings.Join(list, ", ")))
}

// Quote shows a piece of a user's input, cut to a length that fits a sentence.
func Quote(input string) chat.Span {
	const maxLetters = 40
	if letters := []rune(input); len(letters) > maxLetters {
		input = string(letters[:maxLetters]) + "…"
	}
	return chat.Code(input)
}

// Moment fills a slot with a time in the reader's own zone.
func Moment(name string, at time.Time) text.Slot { return text.Span(name, chat.Moment{At: at}) }

// Countdown fills the slot "at" with a time in the form "in 3 minutes".
func Countdown(at time.Time) text.Slot { return text.Span("at", chat.Moment{At: at, Relative: true}) }

// DurationSlot fills a slot with a length of time.
func (v *View) DurationSlot(name string, d time.Duration) text.Slot {
	return text.Span(name, v.Duration(d))
}

// DateSlot fills the slot "date".
func (v *View) DateSlot(date calendar.Date) text.Slot {
	return text.Plain("date", v.Date("format.date", date.Time()))
}

// GameSlot fills a slot with what players call a game.
func (v *View) GameSlot(name, game string) text.Slot { return text.Plain(name, v.String("name."+game)) }

// PlayerSlot fills a slot with a user, without notifying them. A game with no starter was started by the bot.
func (v *View) PlayerSlot(id chat.ID) text.Slot {
	if id == "" {
		return text.Plain("player", "Wordbot")
	}
	return text.Span("player", v.Mention(id))
}

// Mention names a user without notifying them.
func (v *View) Mention(id chat.ID) chat.Span {
	if id.Platform() == store.Forgotten {
		return v.Text("player.forgotten")
	}
	return chat.Mention(id)
}

// Signature is [View.Mention] for the author of something public, who is named even while hidden.
func (v *View) Signature(id chat.ID) chat.Span {
	span := v.Mention(id)
	if mention, ok := span.(chat.Mention); ok {
		return names.Signature{Mention: mention}
	}
	return span
}

// StarterSlot is [View.PlayerSlot] for whoever started a game or a challenge. If they chose its words, they sign it.
func (v *View) StarterSlot(id chat.ID, ownWords bool) text.Slot {
	if ownWords {
		return text.Span("player", v.Signature(id))
	}
	return v.PlayerSlot(id)
}

// ChannelsSlot fills the slot "channels" with "#a or #b".
func (v *View) ChannelsSlot(channels []chat.ID) text.Slot {
	return text.Span("channels", v.Or(Each(channels, func(c chat.ID) chat.Span { return chat.Channel(c) })))
}
