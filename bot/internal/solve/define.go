package solve

import (
	"slices"

	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/wordnet"
	"github.com/wordbot/wordbot/bot/internal/words"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Definition is what is known of a word.
type Definition struct {
	Lex     *lexicon.Lexicon
	Word    string
	Entries []wordnet.Entry
	// Unreadable is set if WordNet is damaged. Only the operator can mend that, so it fails no request.
	Unreadable bool
}

// Define looks up the one word in text. Its errors are mistakes.
func Define(lex *lexicon.Lexicon, meanings *wordnet.Dictionary, text string) (d Definition, err error) {
	typed := words.Split(text)
	if words.HasOffensive(lex, text) {
		return d, reason.Offensive()
	}
	if len(typed) != 1 {
		return d, reason.Mistake(reason.Reason{Code: "define.name_one"})
	}
	d.Lex = lex
	if d.Word, err = words.Read(lex, typed[0], "ladder"); err != nil || lex.Language() != "en" {
		return d, err
	}
	entries, lookupErr := meanings.Lookup(d.Word)
	d.Unreadable = lookupErr != nil
	for _, entry := range entries {
		entry.Meanings = slices.DeleteFunc(entry.Meanings, func(meaning string) bool { return words.HasOffensive(lex, meaning) })
		if len(entry.Meanings) > 0 && !lex.Offensive(entry.Lemma) {
			d.Entries = append(d.Entries, entry)
		}
	}
	return d, nil
}
