package console

import (
	"fmt"
	"strings"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/textform"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// renderer turns blocks into text that is safe to send to a terminal.
type renderer struct {
	style
	now      time.Time
	language *text.Printer
	// number registers a control. It is nil on the command line, where nothing
	// can be pressed.
	number func(control) int
}

// blocks returns whole lines.
func (r renderer) blocks(blocks []chat.Block) string {
	var text strings.Builder
	for _, b := range blocks {
		if lines := r.block(b); lines != "" {
			text.WriteString(lines + "\n")
		}
	}
	for _, link := range rungLinks(blocks) {
		text.WriteString(r.paint(faint, printable(link)) + "\n")
	}
	return text.String()
}

// rungLinks lists the pages that explain rare words, each once. They would
// break up a list of ladders, so they come last.
func rungLinks(blocks []chat.Block) []string {
	var links []string
	seen := map[string]bool{}
	for _, b := range blocks {
		ladder, _ := b.(chat.Ladder)
		for _, rung := range ladder.Rungs {
			if rung.URL != "" && !seen[rung.URL] {
				links, seen[rung.URL] = append(links, rung.Word()+": "+rung.URL), true
			}
		}
	}
	return links
}

func (r renderer) block(b chat.Block) string {
	switch b := b.(type) {
	case chat.Heading:
		return r.wrap(r.paint(bold, printable(string(b))))
	case chat.Text:
		return r.wrap(r.span(b))
	case chat.Note:
		return r.smallPrint(chat.Text(b))
	case chat.Table:
		return r.table(b)
	case chat.Ladder:
		return r.ladder(b)
	case chat.Board:
		return indent(printableLines(textform.WholeBoard(r.language, b)))
	case chat.RouteMap:
		return r.smallPrint(chat.Plain(b.Caption))
	case chat.Chart:
		return indent(printableLines(textform.Chart(b)))
	case chat.Buttons:
		return r.buttons("", b)
	case chat.Choice:
		options := make(chat.Buttons, len(b.Options))
		for i, option := range b.Options {
			options[i] = chat.Button{Label: option.Label, Action: option.Action}
		}
		return r.buttons(b.Prompt, options)
	}
	return ""
}

func (r renderer) smallPrint(s chat.Span) string {
	// Escape sequences do not nest, so the spans are written without colour.
	plain := r
	plain.colour = false
	return r.paint(faint, r.wrap(plain.span(s)))
}

func indent(text string) string {
	return mapLines(text, func(line string) string { return strings.TrimRight("  "+line, " ") })
}

func (r renderer) table(t chat.Table) string {
	var widths []int
	for _, row := range t.Rows {
		for col, cell := range row {
			if col == len(widths) {
				widths = append(widths, 0)
			}
			if col < len(row)-1 { // a row's last cell pushes nothing aside
				widths[col] = max(widths[col], visibleWidth(r.span(cell)))
			}
		}
	}
	lines := make([]string, len(t.Rows))
	for i, row := range t.Rows {
		for col, cell := range row {
			text := r.span(cell)
			lines[i] += text + strings.Repeat(" ", max(0, widths[col]-visibleWidth(text))+2)
		}
	}
	return indent(strings.Join(lines, "\n"))
}

func (r renderer) ladder(l chat.Ladder) string {
	var words []string
	for _, rung := range l.Rungs {
		words = append(words, r.rung(rung))
	}
	if l.Goal != "" {
		words = append(words, "…", printable(l.Goal))
	}
	for i := range len(words) - 1 {
		words[i] += " →"
	}
	return r.flow(words, " ")
}

func (r renderer) rung(rung chat.Rung) string {
	letter := r.paint(changed, printable(rung.Changed))
	if !r.colour && letter != "" {
		letter = "[" + letter + "]"
	}
	var comments []string
	if rung.Rare {
		comments = append(comments, r.language.String("rung.rare"))
	}
	if rung.Mark != "" {
		comments = append(comments, printable(rung.Mark))
	}
	word := printable(rung.Head) + letter + printable(rung.Tail)
	if len(comments) > 0 {
		word += " " + r.paint(faint, "("+strings.Join(comments, ", ")+")")
	}
	return word
}

func (r renderer) buttons(prompt string, buttons chat.Buttons) string {
	if r.number == nil || len(buttons) == 0 {
		return ""
	}
	var pieces []string
	if prompt != "" {
		pieces = append(pieces, printable(prompt))
	}
	for _, b := range buttons {
		label, look := printable(b.Label), typed
		number := r.number(control{label: label, command: b.Action.String(), form: b.Form, filled: b.Filled})
		if b.Primary {
			look = primary
		}
		if b.Form {
			label += " ___"
		}
		pieces = append(pieces, r.paint(look, fmt.Sprintf("[%d] %s", number, label)))
	}
	return r.flow(pieces, "  ")
}
