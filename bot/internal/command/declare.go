package command

import (
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/view/helpview"
	"github.com/wordbot/wordbot/bot/text"
)

// Declare words the table in a language, as adapters need it.
func (t *Table) Declare(language string) []chat.Command {
	return declare(text.Commands(language), t.entries)
}

func declare(p *text.Printer, table []entry) (declared []chat.Command) {
	for _, c := range table {
		d := chat.Command{Name: c.name, Summary: helpview.CommandText(p, c.path, ".summary"), AdminOnly: c.adminOnly, Subcommands: declare(p, c.subcommands)}
		if a := c.argument; a != nil {
			d.Argument = &chat.Argument{Name: p.String("argument." + a.name), Usage: p.OwnWords(helpview.CommandText(p, c.path, ".usage", a.choices...)), Required: a.required, Completes: c.complete != nil}
		}
		if c.hasForm {
			d.Form = chat.Form{Title: helpview.CommandText(p, c.path, ".form_title"), Label: helpview.CommandText(p, c.path, ".form_label")}
			if c.formHasHeading {
				d.Form.Heading = helpview.CommandText(p, c.path, ".form_heading")
			}
		}
		declared = append(declared, d)
	}
	return declared
}

// Complete implements [chat.Handler].
func (t *Table) Complete(typing chat.Completion) []string {
	c := find(t.entries, typing.Command)
	if c != nil && typing.Subcommand != "" {
		c = find(c.subcommands, typing.Subcommand)
	}
	if c == nil || c.complete == nil {
		return nil
	}
	return c.completeIn(text.In(typing.Language), typing.Text)
}

func startingWith[S ~string](choices ...S) func(typed string) []string {
	return func(typed string) (matches []string) {
		for _, choice := range choices {
			if strings.HasPrefix(string(choice), strings.ToLower(strings.TrimSpace(typed))) {
				matches = append(matches, string(choice))
			}
		}
		return matches
	}
}
