package lexicon

import (
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Message is the English wording for the code of an [InputError] or a [Doubt].
// Each package that makes those lists its own, so that a catalogue can be checked
// against them. A released code never changes.
type Message struct {
	Code string
	// Pattern is one or more sentences. {piece} stands for the text at fault, and
	// any other {name} for the [Slot] of that name.
	Pattern string
	// One, if set, is the pattern for when the slot "count" is 1.
	One string
	// Other is set for a doubt, and becomes [Doubt.Other].
	Other string
}

// Slot is a part of a message that varies: a number, or else a short text that
// is never the person's own. An unused slot has no name.
type Slot struct {
	Name   string
	Number int
	Text   string
}

// Slots holds the parts of one message that vary.
type Slots [3]Slot

// Mistake returns the error that m words, for a piece of a person's text.
func (m Message) Mistake(piece string, slots ...Slot) *InputError {
	e := &InputError{Piece: piece, Problem: m.fill(slots), Code: m.Code}
	copy(e.Slots[:], slots)
	return e
}

// Doubt returns the doubt that m words, for the text of the other reading.
func (m Message) Doubt(text string, slots ...Slot) *Doubt {
	d := &Doubt{Taken: m.fill(slots), Other: m.Other, Text: text, Code: m.Code}
	copy(d.Slots[:], slots)
	return d
}

func (m Message) fill(slots []Slot) string {
	text := m.Pattern
	if m.One != "" && slices.Contains(slots, Slot{Name: "count", Number: 1}) {
		text = m.One
	}
	for _, slot := range slots {
		if slot.Text == "" {
			slot.Text = message.NewPrinter(language.English).Sprint(slot.Number)
		}
		text = strings.ReplaceAll(text, "{"+slot.Name+"}", slot.Text)
	}
	return strings.ReplaceAll(text, "{piece}", "{}")
}

var (
	wordMissing    = Message{Code: "word_missing", Pattern: "A word is missing."}
	wordNotLetters = Message{Code: "word_not_letters", Pattern: "{piece} is not a word: a word has only letters."}
	wordTooLong    = Message{Code: "word_too_long", Pattern: "{piece} has {count} letters, and a word may have at most {limit}."}
	entryNotWord   = Message{Code: "entry_not_word", Pattern: "{piece} is not a word: a word has only letters, and at most {limit}."}
)

// Messages returns the wording of each error that this package makes.
func Messages() []Message { return []Message{wordMissing, wordNotLetters, wordTooLong, entryNotWord} }
