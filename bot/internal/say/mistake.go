package say

import (
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/solver/lexicon"
)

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

// InputMistake words a parser's complaint for the player. The command, such as
// "/ladder", goes before the example.
func InputMistake(command string, e *lexicon.InputError) error {
	text := Text(e.Problem)
	if strings.Contains(e.Problem, "{}") {
		text = Text(e.Problem, Quote(e.Piece))
	}
	if e.Example != "" {
		text = append(text, Text(" Try {}", chat.Usage(command+" "+e.Example))...)
	}
	return &MistakeError{Blocks: []chat.Block{text}}
}

// NamesOffensive reports whether any run of letters in text is an offensive word.
func NamesOffensive(lex *lexicon.Lexicon, text string) bool {
	for run := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) }) {
		if word, err := lex.Word(run); err == nil && lex.Offensive(word) {
			return true
		}
	}
	return false
}

// HowToBeAdmin tells a user who was refused how the operator can let them in.
func HowToBeAdmin(user chat.ID) chat.Text {
	return Text("To make you an admin, whoever runs the bot can add your id, {}, to {}.", chat.Code(user.Native()), chat.Code("WORDBOT_ADMINS"))
}
