package solve

import (
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
)

// Remarks says in plain text what the JSON of a solution leaves out: how text
// with two readings was taken, and whether any was passed over.
func Remarks(s Solution) []string {
	var remarks []string
	doubt, hasTitle := s.reading()
	if hasTitle {
		remarks = append(remarks, titleNote)
	}
	switch {
	case doubt == nil:
	case isTooLongToType(doubt.Text):
		remarks = append(remarks, doubt.Taken)
	default:
		remarks = append(remarks, plainText(doubtOffer.typed, chat.Plain(doubt.Taken), chat.Plain(doubt.Other), chat.Plain(doubt.Text)))
	}
	return remarks
}

// isTooLongToType is true of the text for a large board from a file.
func isTooLongToType(text string) bool { return utf8.RuneCountInString(text) > chat.MaxText }
