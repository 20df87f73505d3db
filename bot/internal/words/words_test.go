package words

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func TestSplit(t *testing.T) {
	for typed, want := range map[string]string{
		"Hear.": "Hear", "hear,line": "hear line", "¡hear!\n- line?": "hear line", "hear...line…some": "hear line some",
		"“café” 👍🏽": "café", "don't t-shirt": "don't t-shirt", "1) hear": "1 hear", "слово。": "слово", "?! ❤️": "",
	} {
		if got := strings.Join(Split(typed), " "); got != want {
			t.Errorf("%q splits as %q, want %q", typed, got, want)
		}
	}
}

// A guess gives folded words or a mistake, and passes over nothing that has a letter.
func FuzzReadGuess(f *testing.F) {
	f.Add("1. Hear, don't... bär!")
	lex, own := lexicon.English(), []string{"bär"}
	f.Fuzz(func(t *testing.T, text string) {
		pieces := Split(text)
		guess, err := ReadGuess(lex, pieces, own)
		if err != nil && !reason.IsMistake(err) || len(pieces) > 0 && (err == nil) != (len(guess.Words) > 0) {
			t.Fatalf("%q gives %v and %v", text, guess, err)
		}
		for _, word := range guess.Words {
			if folded, err := lex.Word(word); word != own[0] && (err != nil || folded != word) {
				t.Errorf("%q gives the word %q", text, word)
			}
		}
		lettered := slices.DeleteFunc(pieces, func(piece string) bool { return !strings.ContainsFunc(piece, unicode.IsLetter) })
		if len(guess.Words)+len(guess.Unread) < len(lettered) {
			t.Errorf("%q gives only %v", text, guess)
		}
	})
}
