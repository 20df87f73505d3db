// Package phrase holds the wording that adapters add to the bot's replies, such as
// alt text and a form's buttons. It is safe for concurrent use.
//
// A language is one TOML file in the folder catalogue. An entry is a whole sentence
// with slots such as {word}, or a table of plural forms that the slot named count
// chooses among. What fills a slot stays text.
package phrase

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"

	"github.com/wordbot/wordbot/bot/chat"
)

// Slot is a named value for a message.
type Slot struct {
	name   string
	span   chat.Span
	plural bool // whether count chooses the message's form
	count  int
}

// Span fills a slot with a span, which only [Language.Text] shows.
func Span(name string, span chat.Span) Slot { return Slot{name: name, span: span} }

// Plain fills a slot with ordinary text.
func Plain(name, text string) Slot { return Span(name, chat.Plain(text)) }

// Number fills a slot with a number.
func Number(name string, n int) Slot { return Plain(name, strconv.Itoa(n)) }

// Count fills the slot that chooses the message's plural form.
func Count(n int) Slot {
	s := Number("count", n)
	s.plural, s.count = true, n
	return s
}

// Text words a message. A message or a slot that is missing shows as its name in braces.
func (l Language) Text(id string, slots ...Slot) (text chat.Text) {
	for rest := l.pattern(id, slots); rest != ""; {
		before, opened, _ := strings.Cut(rest, "{")
		name, after, closed := strings.Cut(opened, "}")
		if !closed {
			return append(text, chat.Plain(rest))
		}
		if before != "" {
			text = append(text, chat.Plain(before))
		}
		text, rest = append(text, filling(name, slots)), after
	}
	return text
}

// String is [Language.Text] for a place that takes no spans.
func (l Language) String(id string, slots ...Slot) string {
	var text strings.Builder
	for _, span := range l.Text(id, slots...) {
		plain, _ := span.(chat.Plain)
		text.WriteString(string(plain))
	}
	return text.String()
}

// pattern has the library pick only the plural form, since it cannot fill a slot with a span.
func (l Language) pattern(id string, slots []Slot) string {
	config := i18n.LocalizeConfig{MessageID: id, TemplateParser: template.IdentityParser{}}
	if i := slices.IndexFunc(slots, func(s Slot) bool { return s.plural }); i >= 0 {
		config.PluralCount = slots[i].count
	}
	// For a form that the entry lacks, such as French's for millions, the error comes with the form "other".
	pattern, _ := l.localizer().Localize(&config)
	return cmp.Or(pattern, "{"+id+"}")
}

func filling(name string, slots []Slot) chat.Span {
	if i := slices.IndexFunc(slots, func(s Slot) bool { return s.name == name }); i >= 0 {
		return slots[i].span
	}
	return chat.Plain("{" + name + "}")
}
