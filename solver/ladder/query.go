// Package ladder finds the shortest ways from one word to another that change a
// letter at a time and pass only through dictionary words.
package ladder

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/internal/command"
	"github.com/wordbot/wordbot/solver/internal/wordlist"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Query asks for a ladder. Its words are folded, as by [lexicon.Lexicon.Word].
type Query struct {
	// From and To are the ends, which need not be in the dictionary.
	From, To string
	// Via, if set, is a dictionary word that the ladder must pass through.
	Via string
	// Avoid holds words that may not stand between the ends.
	Avoid []string
	// Using, if it has any words, is the whole dictionary.
	Using []string
	// All asks for every shortest ladder.
	All bool
	// Everyday allows only everyday words between the ends, apart from Via.
	Everyday bool
	// Flex lets a step add or remove a letter.
	Flex bool
	// Strict finds no ladder unless To is in the dictionary.
	Strict bool
	// Doubt is set by [Parse] if the text could be read another way.
	Doubt *lexicon.Doubt
}

// String returns text that [Parse] reads as the same query.
func (q Query) String() string {
	var options []string
	add := func(wanted bool, words ...string) {
		if wanted {
			options = append(options, words...)
		}
	}
	add(q.All, "all")
	add(q.Everyday, "everyday")
	add(q.Flex, "flex")
	add(q.Strict, "strict")
	add(q.Via != "", "via", q.Via)
	add(len(q.Avoid) > 0, "avoid", strings.Join(q.Avoid, ","))
	add(len(q.Using) > 0, "using", strings.Join(q.Using, " "))

	ends := []string{q.From, q.To}
	if q.To == "to" && len(options) > 0 {
		ends = []string{"from", q.From, "to", q.To}
	}
	return strings.Join(append(ends, options...), " ")
}

// check refuses a query that breaks a limit or contradicts itself.
func (q Query) check(lex *lexicon.Lexicon) error {
	from, to := utf8.RuneCountInString(q.From), utf8.RuneCountInString(q.To)
	switch {
	case min(from, to) == 0 || max(from, to) > wordlist.MaxLetters || !utf8.ValidString(q.From) || !utf8.ValidString(q.To):
		return endsOutOfRange.Mistake("", command.Number("limit", wordlist.MaxLetters))
	case from != to && !q.Flex:
		return lengthError(q.To, from)
	case q.Via == "":
	case utf8.RuneCountInString(q.Via) != from && !q.Flex:
		return lengthError(q.Via, from)
	case len(q.Using) == 0 && !lex.Contains(q.Via) || len(q.Using) > 0 && !slices.Contains(q.Using, q.Via):
		return command.WithExample(viaUnknown.Mistake(q.Via), viaExample)
	case slices.Contains(q.Avoid, q.Via) && q.Via != q.From && q.Via != q.To:
		return command.WithExample(viaAvoided.Mistake(q.Via), viaExample)
	}
	return command.CheckCount(q.Avoid, command.MaxWords, tooManyToAvoid)
}

func lengthError(word string, want int) error {
	mistake := lengthsDiffer.Mistake(word, command.Number("count", want), command.Number("length", utf8.RuneCountInString(word)))
	return command.WithExample(mistake, "hit warm flex")
}

// IsStep reports whether b is a with one letter changed or, with flex, with one
// added or removed.
func IsStep(a, b string, flex bool) bool {
	if flex && len(a) != len(b) {
		a, b = alphabet.HebrewInside(a), alphabet.HebrewInside(b)
	}
	for a != "" || b != "" {
		letterA, sizeA := utf8.DecodeRuneInString(a)
		letterB, sizeB := utf8.DecodeRuneInString(b)
		if letterA != letterB || sizeA != sizeB {
			changed := a != "" && b != "" && a[sizeA:] == b[sizeB:]
			return changed || flex && (a[sizeA:] == b || a == b[sizeB:])
		}
		a, b = a[sizeA:], b[sizeB:]
	}
	return false
}
