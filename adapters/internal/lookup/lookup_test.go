package lookup

import (
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

func TestForm(t *testing.T) {
	commands := []chat.Command{
		{Name: "guess", Form: chat.Form{Label: "A word"}},
		{Name: "wordbot", Subcommands: []chat.Command{{Name: "define", Form: chat.Form{Label: "What to define"}}, {Name: "hint"}}},
	}
	for line, want := range map[string]string{
		"/guess #game:1":  "A word",
		"GUESS":           "A word",
		"/wordbot define": "What to define",
		"/wordbot hint":   "Your answer",
		"/gone":           "Your answer",
		"":                "Your answer",
	} {
		if got := Form(text.English(), commands, line).Label; got != want {
			t.Errorf("%q asks for %q, want %q", line, got, want)
		}
	}
}
