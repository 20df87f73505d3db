package boardtext

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
)

// phraseMarks are left out of a word, as in T-SHIRT and DON'T.
const phraseMarks = "-‐‑–—'’‘´.!&"

// item is the tokens of one word or phrase.
type item []token

// words returns the words that tokens hold. Unless told to split them, it joins
// those of a phrase.
func words(tokens []token, splitsPhrases bool) []string {
	var all []string
	for _, it := range items(tokens) {
		parts := it.parts()
		if !splitsPhrases && len(parts) > 1 && it.isPhrase() {
			parts = []string{strings.Join(parts, "")}
		}
		all = append(all, parts...)
	}
	return all
}

// parts returns an item's words, without any marks or brackets.
func (it item) parts() (parts []string) {
	for _, t := range it {
		for _, field := range alphabet.Fields(t.text) {
			word := strings.Map(dropPhraseMark, field.Text)
			// What is no word even so is reported as it was typed.
			if word != "" && !alphabet.IsLetters(word) {
				word = field.Text
			}
			if word != "" {
				parts = append(parts, word)
			}
		}
	}
	return parts
}

func dropPhraseMark(r rune) rune {
	if strings.ContainsRune(phraseMarks, r) {
		return -1
	}
	return r
}

// isPhrase reports whether only spaces split an item's words, and no arrow or bracket.
func (it item) isPhrase() bool {
	return len(it) > 1 && !slices.ContainsFunc(it, func(t token) bool { return strings.ContainsAny(t.text, ">→") })
}

func items(tokens []token) (all []item) {
	for start, i := 0, 1; i <= len(tokens); i++ {
		if i == len(tokens) || tokens[i].beginsList {
			all, start = appendItems(all, tokens[start:i]), i
		}
	}
	return all
}

// appendItems splits one list. If spaces alone split it, each token is an item
// but for those within one pair of quotes.
func appendItems(all []item, tokens []token) []item {
	tokens, isMarked := withoutListMarks(tokens)
	isList := isMarked || slices.ContainsFunc(tokens[min(1, len(tokens)):], func(t token) bool {
		return t.before&(comma|lineEnd) != 0 || strings.Contains(t.lead, ";")
	})
	for len(tokens) > 0 {
		end := 1
		for end < len(tokens) && tokens[end].followsOneSpace() && !tokens[end-1].closesQuote && !tokens[end].opensQuote && (isList || tokens[0].opensQuote) {
			end++
		}
		if !isList && !tokens[end-1].closesQuote {
			// An opening quote that is never closed joins nothing.
			all, tokens = slices.AppendSeq(all, slices.Chunk(item(tokens[:end]), 1)), tokens[end:]
			continue
		}
		all, tokens = append(all, tokens[:end]), tokens[end:]
	}
	return all
}

// followsOneSpace is false after a tab or a wider gap, which splits columns.
func (t token) followsOneSpace() bool {
	return t.before == thenSpace && utf8.RuneCountInString(t.lead) == 1 && !t.afterTab()
}
