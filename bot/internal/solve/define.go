package solve

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/wordbot/wordbot/bot/internal/freedict"
	"github.com/wordbot/wordbot/bot/internal/meaning"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/wordnet"
	"github.com/wordbot/wordbot/bot/internal/words"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Definition is what is known of a word.
type Definition struct {
	Lex  *lexicon.Lexicon
	Word string
	// Written is Word with the accents that were typed, which may pick one of several words that fold alike.
	Written string
	// Short is the built-in meaning, if there is one. Entries are those of an installed dictionary.
	Short   meaning.Meaning
	Entries []Entry
	// FromFreeDict is set if the meanings are not from WordNet.
	FromFreeDict bool
	// Unreadable is set if their source is damaged. Only the operator can mend that, so it fails no request.
	Unreadable bool
}

// Entry is one headword in one part of speech.
type Entry struct {
	Lemma     string // as it is written, such as "Bär"
	Inflected bool   // the word is an inflection of Lemma
	Part      string // "noun", "verb", "adjective", "adverb", or "" for any other
	Meanings  []string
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
	d.Word, err = words.Read(lex, typed[0], "ladder")
	d.Written = d.Word
	if err != nil || lex.Language() != "en" {
		if lower := norm.NFC.String(strings.ToLower(typed[0])); len(lower) > utf8.RuneCountInString(lower) {
			d.Written = lower
		}
		return d.withShort(), err
	}
	entries, lookupErr := meanings.Lookup(d.Word)
	d.Unreadable = lookupErr != nil
	for _, entry := range entries {
		d.add(Entry{Lemma: entry.Lemma, Inflected: entry.Lemma != d.Word, Part: entry.Part, Meanings: entry.Meanings})
	}
	return d.withShort(), nil
}

// withShort adds the built-in meaning of an accepted word, unless the accents that were typed pick another word.
func (d Definition) withShort() Definition {
	m, found := meaning.Of(d.Lex, d.Word)
	otherAccents := d.Written != d.Word && !d.IsInflectionOf(m.Lemma) && !strings.EqualFold(m.Lemma, d.Written)
	if found && d.Lex.Contains(d.Word) && !otherAccents {
		language, _ := meaning.LanguageOf(d.Lex)
		d.Short, d.FromFreeDict = m, language.Code() != "en"
	}
	return d
}

// IsInflectionOf reports whether a headword of the word is another word.
func (d Definition) IsInflectionOf(lemma string) bool {
	folded, _ := d.Lex.Word(lemma)
	return folded != d.Word
}

// WithFreeDict adds the meanings of a word in a built-in language other than English.
func (d Definition) WithFreeDict(meanings *freedict.Dictionary) Definition {
	language, builtIn := d.Lex.BuiltInLanguage()
	if !builtIn || language.Code() == "en" {
		return d
	}
	entries, err := meanings.Lookup(language, d.Word)
	d.FromFreeDict, d.Unreadable = true, err != nil
	if d.Written != d.Word {
		entries = slices.DeleteFunc(entries, func(e freedict.Entry) bool { return !e.Inflected && !strings.EqualFold(e.Lemma, d.Written) })
	}
	for _, entry := range entries {
		d.add(Entry{Lemma: entry.Lemma, Inflected: entry.Inflected, Part: string(entry.Part), Meanings: entry.Meanings})
	}
	return d
}

// add keeps what is not offensive in an entry.
func (d *Definition) add(entry Entry) {
	entry.Meanings = slices.DeleteFunc(entry.Meanings, func(meaning string) bool { return words.HasOffensive(d.Lex, meaning) })
	if len(entry.Meanings) > 0 && !words.HasOffensive(d.Lex, entry.Lemma) {
		d.Entries = append(d.Entries, entry)
	}
}
