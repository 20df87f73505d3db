package meaning

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/words"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Unasked returns the meaning of a word to show where nobody asked for it, or "". That is never coarse,
// holds no word that the group's dictionary leaves out, and none that could be in a live puzzle's answer.
func Unasked(d words.Dictionary, live []rules.Subject, word string) string {
	m, found := Of(d.Lexicon, word)
	if !found || m.Coarse || !d.Contains(word) {
		return ""
	}
	language, _ := LanguageOf(d.Lexicon)
	whole := language.Lexicon()
	isLeftOut := func(w string) bool { return d.Denied(w) || whole.Contains(w) && !d.Contains(w) }
	isUnwanted := func(w string) bool {
		if d.Lexicon == whole {
			return false
		}
		// A word that is left out takes its inflections with it.
		base, _ := Of(d.Lexicon, w)
		return isLeftOut(w) || slices.ContainsFunc(Words(d.Lexicon, base.Lemma), isLeftOut)
	}
	said := Words(d.Lexicon, m.Text)
	if isUnwanted(word) || slices.ContainsFunc(said, isUnwanted) || d.Abusive(append([]string{word}, said...)...) {
		return ""
	}
	for _, puzzle := range live {
		if slices.ContainsFunc(said, func(w string) bool { return d.Contains(w) && couldAnswer(puzzle, w) }) {
			return ""
		}
	}
	return m.Text
}

// Words returns the folded words of a text.
func Words(lex *lexicon.Lexicon, text string) (folded []string) {
	for run := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if word, err := lex.Word(run); err == nil {
			folded = append(folded, word)
		}
	}
	return folded
}
