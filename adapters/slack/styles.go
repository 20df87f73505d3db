package slack

import (
	"regexp"

	"github.com/wordbot/wordbot/bot/chat"
)

// Slack sends text that was typed or pasted with a style between its marks.
var (
	codeMarks = regexp.MustCompile("(?s)```(.+?)```|`([^`]+)`")
	// Bold may be on one letter of a word, as in a ladder that was copied.
	boldMarks   = regexp.MustCompile(`\*([^*\s](?:[^*\n]*[^*\s])?)\*`)
	strikeMarks = regexp.MustCompile(`~([^~\s](?:[^~\n]*[^~\s])?)~`)
	// Italics start and end with a word, which leaves America/New_York alone.
	italicMarks = regexp.MustCompile(`(^|[\s,(])_([^_\s](?:[^\n]*?[^_\s])??)_($|[\s,.!?)])`)

	// italicHunt matches italics that start with the name of the game that takes a board.
	italicHunt = regexp.MustCompile(`(?is)^\s*_(hunt)(?:_|(\s.*)_\s*$)`)
	// afterBoard splits off what follows a board that is in one piece, or that "find" ends.
	afterBoard = regexp.MustCompile(`(?is)^(.*[^\s/]/[^\s/]+\s|.*?\sfind\s)([^/]*)$`)
)

// withoutStyles returns a command's text as it reads in Slack. Underscores that
// may be the holes of a board stay.
func withoutStyles(command, text string) string {
	text = codeMarks.ReplaceAllString(text, "$1$2")
	text = boldMarks.ReplaceAllString(text, "$1")
	text = strikeMarks.ReplaceAllString(text, "$1")
	if command == "play" {
		text = italicHunt.ReplaceAllString(text, "$1$2")
	}
	if game, _ := chat.SplitCommand(text); command == "grid" || command == "play" && game == "hunt" {
		return uprightAfterBoard(text)
	}
	return upright(text)
}

func upright(text string) string {
	// Neighbours share the space between them, so one pass takes every other one.
	for range 2 {
		text = italicMarks.ReplaceAllString(text, "$1$2$3")
	}
	return text
}

func uprightAfterBoard(text string) string {
	if parts := afterBoard.FindStringSubmatch(text); parts != nil {
		return parts[1] + upright(parts[2])
	}
	return text
}
