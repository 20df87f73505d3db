package command

import (
	"slices"

	"github.com/wordbot/wordbot/solver/lexicon"
)

// Table lists a package's messages as they are declared.
type Table []lexicon.Message

// Add lists a message and returns it.
func (t *Table) Add(m lexicon.Message) lexicon.Message {
	*t = append(*t, m)
	return m
}

// Mistake lists the message of an error.
func (t *Table) Mistake(code, pattern string) lexicon.Message {
	return t.Add(lexicon.Message{Code: code, Pattern: pattern})
}

// Doubt lists the message of a doubt.
func (t *Table) Doubt(code, taken, other string) lexicon.Message {
	return t.Add(lexicon.Message{Code: code, Pattern: taken, Other: other})
}

// All returns the table's messages, and those that any command can meet.
func (t *Table) All() []lexicon.Message {
	return slices.Concat(*t, []lexicon.Message{textTooLong}, lexicon.Messages())
}

var textTooLong = lexicon.Message{Code: "text_too_long", Pattern: "That is too long: a command may have at most {limit} characters."}

// Number returns a slot that holds one.
func Number(name string, n int) lexicon.Slot { return lexicon.Slot{Name: name, Number: n} }
