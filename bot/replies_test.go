package bot

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// unfilled is how a missing message or slot shows.
var unfilled = regexp.MustCompile(`\{[a-z][\w.:-]*\}`)

// holds checks a reply for texts. One that starts with ! must be absent.
func holds(t testing.TB, reply chat.Reply, want ...string) {
	t.Helper()
	if gap := unfilled.FindString(textOf(reply)); gap != "" {
		t.Fatalf("the catalogue or the view lacks %s in:\n%s", gap, textOf(reply))
	}
	for _, w := range want {
		if unwanted, absent := strings.CutPrefix(w, "!"); strings.Contains(textOf(reply), unwanted) == absent {
			t.Fatalf("want %q in:\n%s", w, textOf(reply))
		}
	}
}

func button(t testing.TB, reply chat.Reply, label string) chat.Button {
	t.Helper()
	for _, block := range reply.Blocks {
		buttons, _ := block.(chat.Buttons)
		if menu, ok := block.(chat.Choice); ok {
			for _, option := range menu.Options {
				buttons = append(buttons, chat.Button{Label: option.Label, Action: option.Action})
			}
		}
		if i := slices.IndexFunc(buttons, func(b chat.Button) bool { return strings.Contains(b.Label, label) }); i >= 0 {
			return buttons[i]
		}
	}
	t.Fatalf("no button %q in:\n%s", label, textOf(reply))
	return chat.Button{}
}

// textOf writes all that a reply shows, with its visibility first.
func textOf(reply chat.Reply) string {
	lines := []string{"(private)"}
	if reply.Public {
		lines[0] = "(public)"
	}
	for _, block := range reply.Blocks {
		switch b := block.(type) {
		case chat.Text:
			lines = append(lines, spanText(b))
		case chat.Note:
			lines = append(lines, spanText(chat.Text(b)))
		case chat.Table:
			for _, row := range b.Rows {
				lines = append(lines, spanText(row[0])+" | "+spanText(row[1]))
			}
		case chat.Ladder:
			var words []string
			for _, rung := range b.Rungs {
				words = append(words, rung.Word())
			}
			lines = append(lines, strings.Join(words, ">")+" "+b.Goal)
		default:
			lines = append(lines, fmt.Sprint(b))
		}
	}
	return strings.Join(lines, "\n")
}

func spanText(span chat.Span) string {
	switch s := span.(type) {
	case chat.Text:
		var text strings.Builder
		for _, inner := range s {
			text.WriteString(spanText(inner))
		}
		return text.String()
	case chat.Mention:
		return "@" + chat.ID(s).Native()
	case chat.Channel:
		return "#" + chat.ID(s).Native()
	case chat.Moment:
		return s.At.UTC().Format(time.DateTime)
	}
	return fmt.Sprint(span)
}
