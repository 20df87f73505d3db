package say

import "github.com/wordbot/wordbot/bot/chat"

// MistakeError is an error written for the player, who gets it as a private
// reply. It is never logged, since it may hold their text.
type MistakeError struct{ Blocks []chat.Block }

func (*MistakeError) Error() string { return "a player's mistake" }

// Mistake returns a [*MistakeError] of one paragraph, made as by [Text]. It
// should name the cause and show a right example.
func Mistake(pattern string, spans ...chat.Span) error {
	return &MistakeError{Blocks: []chat.Block{Text(pattern, spans...)}}
}

// Offensive refuses a slur or an obscenity without repeating it.
func Offensive() error { return Mistake("Wordbot doesn't play with that word. Please pick another.") }
