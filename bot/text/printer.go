// Package text is the catalogue. It holds every sentence that the bot, the adapters
// and the page say, and fills in their slots.
//
// A language is a folder of TOML files. An entry is a whole sentence, or a table of
// plural forms that the slot named count chooses among. In an entry,
//
//	{name}       is a slot
//	{name:unit}  is a number with the entry unit.<unit>, as in "3 steps"
//	*text*       stands out
//	`text`       is shown as it is, and is a command if it starts with a slash
//
// The option words between backticks are written in English, and shown as typing.toml has them.
// Only entries are read for these marks. What fills a slot stays text.
//
// An entry or a slot's value that is missing shows as its name in braces. In a test
// it ends the run instead.
package text

import (
	"maps"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// Printer words messages in one language. It is safe for concurrent use.
type Printer struct {
	language string
	tag      language.Tag
	entries  map[string]entry
	// glossaries is made on first use.
	glossaries func() glossaries
	// onGap is told of an entry or a slot's value that is missing.
	onGap func(problem string)
}

// entry is a message in its plural forms. Most have only the form other.
type entry struct {
	one, many, other pattern
	source           string // of the form other
}

// Language returns the code of the printer's language, such as "en".
func (p *Printer) Language() string { return p.language }

// Has reports whether the catalogue has a message.
func (p *Printer) Has(id string) bool {
	_, found := p.entries[id]
	return found
}

// IDs lists the catalogue's messages, sorted.
func (p *Printer) IDs() []string { return slices.Sorted(maps.Keys(p.entries)) }

// Text words a message.
func (p *Printer) Text(id string, slots ...Slot) chat.Text {
	return p.fill(id, p.form(id, slots), slots)
}

// Note is [Printer.Text] in small print.
func (p *Printer) Note(id string, slots ...Slot) chat.Note { return chat.Note(p.Text(id, slots...)) }

// String is [Printer.Text] for a place that takes no spans, such as a button's label.
func (p *Printer) String(id string, slots ...Slot) string {
	return p.fillFlat(id, p.form(id, slots), slots)
}

// Section returns the messages of a table by name, as they are written, for the page to fill their slots.
func (p *Printer) Section(table string) map[string]string {
	messages := map[string]string{}
	for id, e := range p.entries {
		if name, inside := strings.CutPrefix(id, table+"."); inside {
			messages[name] = e.source
		}
	}
	return messages
}

func (p *Printer) entry(id string) entry {
	e, found := p.entries[id]
	if !found {
		p.onGap(p.language + ": the catalogue lacks " + id)
		e.source = "{" + id + "}"
		e.other = pattern{{text: chat.Plain(e.source)}}
	}
	return e
}

// form returns the plural form of a message that the slot named count asks for.
func (p *Printer) form(id string, slots []Slot) pattern {
	e := p.entry(id)
	if e.one == nil {
		return e.other
	}
	count, found := find(slots, "count")
	switch n := int(max(count.number, -count.number)); {
	case !found || count.span != nil:
		return e.other
	case e.many != nil && n > 0 && n%1_000_000 == 0: // the library's rules predate the form for whole millions
		return e.many
	case n == 0 && p.language == "pt": // the library has the singular, but Brazilians say "0 pontos"
		return e.other
	case n >= 0 && plural.Cardinal.MatchPlural(p.tag, n, 0, 0, 0, 0) == plural.One:
		return e.one
	}
	return e.other
}

// Private returns a message as a reply that only the sender sees.
func (p *Printer) Private(id string, slots ...Slot) chat.Reply {
	return chat.Reply{Language: p.language, Blocks: []chat.Block{p.Text(id, slots...)}}
}

// Busy is the reply to a request that there is no room to work on.
func (p *Printer) Busy() chat.Reply {
	reply := p.Private("command.busy")
	reply.Unanswered = true
	return reply
}

// Stale is the reply to a button or a form that is not understood. It offers today's puzzles.
func (p *Printer) Stale() chat.Reply {
	reply := p.Private("reply.stale")
	reply.Blocks = append(reply.Blocks, chat.Buttons{{Label: p.String("button.todays_puzzles"), Action: chat.Action{Command: "daily"}, Primary: true}})
	return reply
}

// Refusal says why the bot cannot post in a channel, and how to mend that.
func (p *Printer) Refusal(e *chat.ChannelError) string {
	return p.String(e.Code, Plain("detail", e.Detail))
}
