// Package say builds the phrases and blocks that all of the bot's replies share.
package say

import (
	"strconv"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// Text fills each {} in a pattern with the next span. The pattern is always
// the bot's own wording; a user's text goes in a span.
func Text(pattern string, spans ...chat.Span) chat.Text {
	text := make(chat.Text, 0, 2*len(spans)+1)
	for _, span := range spans {
		before, after, _ := strings.Cut(pattern, "{}")
		if before != "" {
			text = append(text, chat.Plain(before))
		}
		if plain, isPlain := span.(chat.Plain); !isPlain || plain != "" {
			text = append(text, span)
		}
		pattern = after
	}
	if pattern != "" {
		text = append(text, chat.Plain(pattern))
	}
	return text
}

// Note is [Text] in small print.
func Note(pattern string, spans ...chat.Span) chat.Note { return chat.Note(Text(pattern, spans...)) }

// Word shows a word of a puzzle.
func Word(word string) chat.Span { return chat.Strong(strings.ToUpper(word)) }

// Words shows words with commas between them, less loudly than [Word].
func Words(words []string) chat.Plain {
	return chat.Plain(strings.ToUpper(strings.Join(words, ", ")))
}

// Number writes n with commas between the thousands.
func Number[N int | int64](n N) chat.Plain {
	digits := strconv.FormatInt(int64(n), 10)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return chat.Plain(digits)
}

// Count writes "1 step" or "4 steps".
func Count[N int | int64](n N, noun string) chat.Plain {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + chat.Plain(" "+noun)
}

// Duration writes a duration as "3 minutes" or "1 minute 30 seconds".
func Duration(d time.Duration) chat.Plain {
	total := int(d.Round(time.Second).Seconds())
	minutes, seconds := Count(total/60, "minute"), Count(total%60, "second")
	switch {
	case total < 60:
		return seconds
	case total%60 == 0:
		return minutes
	}
	return minutes + " " + seconds
}

// List joins items as "a, b and c", or with another last word such as "or".
func List(conjunction string, items ...chat.Span) chat.Text {
	var text chat.Text
	for i, item := range items {
		switch {
		case i == 0:
		case i == len(items)-1:
			text = append(text, chat.Plain(" "+conjunction+" "))
		default:
			text = append(text, chat.Plain(", "))
		}
		text = append(text, item)
	}
	return text
}

// Each turns values into spans, for [List].
func Each[T any](values []T, show func(T) chat.Span) []chat.Span {
	spans := make([]chat.Span, len(values))
	for i, value := range values {
		spans[i] = show(value)
	}
	return spans
}

// Quote shows a piece of a user's input, cut to a length that fits a sentence.
func Quote(input string) chat.Span {
	const longest = 40
	if letters := []rune(input); len(letters) > longest {
		input = string(letters[:longest]) + "…"
	}
	return chat.Code(input)
}
