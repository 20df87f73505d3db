package theme

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/solver/lexicon"
	"golang.org/x/text/unicode/norm"
)

// cutTitle returns the title on one line, without what cannot be seen, would turn the text round, or piles marks on a letter.
func cutTitle(text string) (title, words string) {
	text = strings.ReplaceAll(text, "：", ":")
	title, words, _ = strings.Cut(text, "\n")
	if colon := strings.LastIndex(text, ":"); colon >= 0 {
		title, words = text[:colon], text[colon+1:]
	}
	const joiner, blankBraille, maxMarks = '\u200d', '\u2800', 2
	marks := 0
	title = strings.Map(func(r rune) rune {
		marks++
		if !unicode.IsMark(r) {
			marks = 0
		}
		unseen := !unicode.IsGraphic(r) || r == blankBraille || unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
		if marks > maxMarks || unseen && !unicode.IsSpace(r) && r != joiner { // the joiner holds an emoji together
			return -1
		}
		return r
	}, norm.NFC.String(title))
	return strings.Join(strings.Fields(title), " "), words
}

// conjunctions may join the last two words of a list that has commas.
var conjunctions = []string{"and", "und", "y", "et", "e", "en"}

// splitList returns the words of a list as they were typed, without its numbers and bullets. Where
// commas or lines part enough words by themselves, a space may be inside a phrase, and that is a mistake.
func splitList(list string) (words []string, _ error) {
	var phrase string
	items := strings.FieldsFunc(list, func(r rune) bool { return strings.ContainsRune(",;，\n", r) })
	listed := 0
	for _, item := range items {
		fields := slices.DeleteFunc(lexicon.Fields(item), func(field string) bool { return !strings.ContainsFunc(field, unicode.IsLetter) })
		and := slices.IndexFunc(fields, func(field string) bool { return slices.Contains(conjunctions, strings.ToLower(field)) })
		if and >= 0 && len(fields) > 1 && len(items) > 1 {
			fields = slices.Delete(fields, and, and+1)
		} else if len(fields) > 1 && phrase == "" {
			phrase = strings.Join(fields, " ")
		}
		words, listed = append(words, fields...), listed+min(len(fields), 1)
	}
	if phrase != "" && listed >= minWords {
		return nil, mistake("theme.own.phrase", phrase)
	}
	return words, nil
}

// readWords joins the parts of a word such as O'Brien, and passes over one that comes again.
func readWords(lex *lexicon.Lexicon, list string) (words []string, _ error) {
	pieces, err := splitList(list)
	if err != nil {
		return nil, err
	}
	for _, typed := range pieces {
		word, err := lex.Word(puzzle.Joined(typed))
		switch letters := countLetters(word); {
		case err != nil || strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) }):
			return nil, mistake("theme.own.not_letters", typed)
		case letters < minLetters:
			return nil, pastLimit("theme.own.short_word", typed, letters, minLetters)
		case letters > maxLetters:
			return nil, pastLimit("theme.own.long_word", typed, letters, maxLetters)
		case !slices.Contains(words, word):
			words = append(words, word)
		}
	}
	if len(words) < minWords {
		return nil, pastLimit("theme.own.few_words", "", len(words), minWords)
	} else if len(words) > maxWords {
		return nil, pastLimit("theme.own.many_words", "", len(words), maxWords)
	}
	return words, nil
}
