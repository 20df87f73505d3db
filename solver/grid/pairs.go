package grid

import (
	"context"
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/internal/wordlist"
)

// WithPairs returns the board with or without the German rule, by which AE, OE, UE and SS also spell
// Ä, Ö, Ü and ß. Such a pair is one letter of the word. [Parse] and [Query.List] apply the rule
// themselves for the built-in German.
func (b Board) WithPairs(pairs bool) Board {
	b.pairs = pairs
	return b
}

// InPairs writes each ä, ö, ü and ß of folded text as its two letters.
func InPairs(text string) string {
	for _, d := range alphabet.Digraphs {
		text = strings.ReplaceAll(text, d.Letter, d.Pair)
	}
	return text
}

// find looks for word with about as much work as allowed, and says how much it did.
func (f *finder) find(ctx context.Context, word string, allowed int) (result Counted, spent int) {
	if !f.board.pairs {
		return f.findSpelling(ctx, word, allowed)
	}
	result.Word = word
	for spelling := range spellings(word) {
		if spent > max(allowed, 0) || ctx.Err() != nil {
			result.GaveUp = true
			break
		}
		if utf8.RuneCountInString(spelling) > wordlist.MaxLetters {
			spent += setUpWork * len(spelling)
			continue
		}
		one, work := f.findSpelling(ctx, spelling, (allowed-spent)/2)
		spent, result.Count, result.GaveUp = spent+work, result.Count+one.Count, result.GaveUp || one.GaveUp
		if one.Found && !f.counts {
			one.Word = word
			return one, spent
		}
		if !result.Found {
			result.Found, result.Path = one.Found, one.Path
		}
	}
	return result, spent
}

// spellings yields the word, and then each way to write some of its letters as pairs.
func spellings(word string) iter.Seq[string] {
	return func(yield func(string) bool) {
		at := strings.IndexFunc(word, func(r rune) bool { return r >= utf8.RuneSelf && InPairs(string(r)) != string(r) })
		if at < 0 {
			yield(word)
			return
		}
		_, size := utf8.DecodeRuneInString(word[at:])
		head, pair := word[:at+size], InPairs(word[at:at+size])
		for rest := range spellings(word[at+size:]) {
			if !yield(head+rest) || !yield(word[:at]+pair+rest) {
				return
			}
		}
	}
}
