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

	// allBold matches a text whose every line is bold from end to end.
	allBold = regexp.MustCompile(`^\s*(?:` + boldMarks.String() + `[^\S\n]*(?:\n\s*|$))+$`)
	// italicHunt matches italics that start with the name of the game that takes a board.
	italicHunt = regexp.MustCompile(`(?is)^\s*_((?:solo\s+|challenge\s+)?hunt)(?:_|(\s.*)_\s*$)`)
	// mayHoldBoard matches a hunt's options if they have room for its smallest board,
	// 4x4: a row separator, 16 tiles in one piece, or four pieces.
	mayHoldBoard = regexp.MustCompile(`[/;|,\n]|\S{16}|(?:\S+\s+){3}\S`)
	// afterBoard splits off what follows a board that is in one piece, or that "find" ends.
	afterBoard = regexp.MustCompile(`(?is)^(.*[^\s/]/[^\s/]+\s|.*?\sfind\s)([^/]*)$`)
)

// withoutStyles returns a command's text as it reads in Slack. What may be a tile
// stays: a board's underscores are holes, and in /grid its asterisks are blanks.
func withoutStyles(command, text string) string {
	text = codeMarks.ReplaceAllString(text, "$1$2")
	text = strikeMarks.ReplaceAllString(text, "$1")
	if command != "grid" || allBold.MatchString(text) {
		text = withoutBold(text)
	}
	if command == "play" {
		text = italicHunt.ReplaceAllString(text, "$1$2")
	}
	game, options := chat.SplitCommand(text)
	if game == "solo" || game == "challenge" {
		game, options = chat.SplitCommand(options)
	}
	if command == "grid" || command == "play" && game == "hunt" && mayHoldBoard.MatchString(options) {
		board, rest := splitBoard(text)
		return board + withoutItalics(withoutBold(rest))
	}
	return withoutItalics(text)
}

func withoutBold(text string) string { return boldMarks.ReplaceAllString(text, "$1") }

func withoutItalics(text string) string {
	// Neighbours share the space between them, so one pass takes every other one.
	for range 2 {
		text = italicMarks.ReplaceAllString(text, "$1$2$3")
	}
	return text
}

// splitBoard takes all of the text for the board unless its end is plain to see.
func splitBoard(text string) (board, rest string) {
	if parts := afterBoard.FindStringSubmatch(text); parts != nil {
		return parts[1], parts[2]
	}
	return text, ""
}
