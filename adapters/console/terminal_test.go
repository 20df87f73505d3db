package console

import (
	"context"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

type suggester struct{ chat.Handler }

func (suggester) Commands() []chat.Command {
	completes := &chat.Argument{Completes: true}
	return []chat.Command{
		{Name: "ladder", Argument: &chat.Argument{}},
		{Name: "play", Argument: completes},
		{Name: "wordbot", Subcommands: []chat.Command{{Name: "help"}, {Name: "hint"}}},
		{Name: "wordbot-admin", Subcommands: []chat.Command{{Name: "schedule", Argument: completes}}},
	}
}

func (suggester) LanguageOf(context.Context, chat.Place) string { return "" }

func (suggester) Complete(c chat.Completion) []string {
	return map[chat.Completion][]string{
		{Command: "play", Text: "r"}:                                          {"race", "relay"},
		{Command: "wordbot-admin", Subcommand: "schedule", Text: "9:00 berl"}: {"9:00 Europe/Berlin"},
	}[c]
}

func TestTab(t *testing.T) {
	s := &session{handler: suggester{}, screen: newScreen(io.Discard, time.Now), player: "ann"}
	s.screen.controls.number(control{label: "Give up"})
	s.screen.controls.number(control{label: "Guess", owner: "bob"})
	for typed, want := range map[string][2]string{
		"/la":                               {"/ladder "},
		"Q":                                 {"quit "},
		"/wo":                               {"/wordbot"},
		"/p":                                {"/p", "/play /press"},
		"/wordbot h":                        {"/wordbot h", "help hint"},
		"/wordbot hi":                       {"/wordbot hint "},
		"/play r":                           {"/play r", "race relay"},
		"/press g":                          {"/press Give up "},
		"/ladder h":                         {"/ladder h"},
		"/nothing h":                        {"/nothing h"},
		"/wordbot-admin schedule 9:00 berl": {"/wordbot-admin schedule 9:00 Europe/Berlin "},
	} {
		line, choices := complete(typed, s.completions(typed))
		if got := [2]string{line, strings.Join(choices, " ")}; got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func TestColourTakesNoRoomWhenLinesWrap(t *testing.T) {
	r := renderer{style: style{colour: true, width: 11}}
	got := r.blocks([]chat.Block{
		chat.Text{chat.Plain("from "), chat.Strong("HIT"), chat.Plain(" to 가나다라 ok go")},
		chat.Ladder{Rungs: []chat.Rung{{Head: "HIT"}, {Head: "H", Changed: "O", Tail: "T"}, {Head: "HO"}}},
	})
	want := "from \x1b[1mHIT\x1b[0m to\n가나다라 ok\ngo\nHIT → H\x1b[1;4;35mO\x1b[0mT →\nHO\n"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOldestControlsAreForgotten(t *testing.T) {
	var cs controls
	for i := range rememberedControls + 1 {
		cs.number(control{command: strings.Repeat("x", i)})
	}
	_, _, first := cs.find("1", "", "")
	_, _, second := cs.find("2", "", "")
	if first || !second {
		t.Errorf("found the first: %t, the second: %t", first, second)
	}
}
