// Package text is the catalogue. It holds every sentence that Wordbot says, and fills in their slots.
//
// A language is a folder of TOML files. An entry is a whole sentence, or a table of
// plural forms that the slot named count chooses among. In an entry,
//
//	{name}       is a slot
//	{name:unit}  is a number with the entry unit.<unit>, as in "3 steps"
//	*text*       stands out
//	`text`       is shown as it is, and is a command if it starts with a slash
//
// Only entries are read for these marks. What fills a slot stays text.
package text

import (
	"cmp"
	"maps"
	"slices"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"

	"github.com/wordbot/wordbot/bot/chat"
)

// Printer words messages in one language. It is safe for concurrent use.
type Printer struct {
	language  string
	localizer *i18n.Localizer
	ids       map[string]bool
}

// Language returns the code of the printer's language, such as "en".
func (p *Printer) Language() string { return p.language }

// Has reports whether the catalogue has a message.
func (p *Printer) Has(id string) bool { return p.ids[id] }

// IDs lists the catalogue's messages, sorted.
func (p *Printer) IDs() []string { return slices.Sorted(maps.Keys(p.ids)) }

// Text words a message. A message or a slot that is missing shows as its name in braces.
func (p *Printer) Text(id string, slots ...Slot) chat.Text {
	// The library returns strings, so it only picks the plural form. Slots are filled here, with spans.
	config := i18n.LocalizeConfig{MessageID: id, TemplateParser: template.IdentityParser{}}
	if count, found := find(slots, "count"); found && count.span == nil {
		config.PluralCount = count.number
	}
	// With an error there is still a text if the entry has only the one form.
	pattern, _ := p.localizer.Localize(&config)
	return p.fill(cmp.Or(pattern, "{"+id+"}"), slots)
}

// Note is [Printer.Text] in small print.
func (p *Printer) Note(id string, slots ...Slot) chat.Note { return chat.Note(p.Text(id, slots...)) }

// String is [Printer.Text] for a place that takes no spans, such as a button's label.
func (p *Printer) String(id string, slots ...Slot) string { return flatten(p.Text(id, slots...)) }
