package boards

import (
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/view"
)

// Review returns a finished hunt's board with the player's words, those that others were first to,
// and those that were left, if the answer may be shown.
func Review(s view.Scene, p puzzle.Hunt, found, taken, left []string) *chat.Board {
	board := view.BoardBlock(p.Tiles)
	list := func(words []string, kind chat.WordKind) {
		for _, w := range words {
			listed := chat.ListedWord{Trace: chat.Trace{Word: strings.ToUpper(w), Path: view.Cells(p.Path(w))}, Kind: kind}
			if !p.IsEveryday(w) {
				listed.Kind = chat.WordBonus
			}
			board.Words = append(board.Words, listed)
		}
	}
	list(found, chat.WordFound)
	list(taken, chat.WordTaken)
	list(ShowableWords(s, left), chat.WordMissed)
	return &board
}
