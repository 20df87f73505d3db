package slack

import (
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
)

func TestAMemberIsFoundAsSlackSendsOne(t *testing.T) {
	for text, want := range map[string]chat.ID{
		"<@U0BOB2|bob>": "slack:U0BOB2", "<@W0BOB2>": "slack:W0BOB2", "U0BOB2": "slack:U0BOB2",
		"@bob": "", "USA": "", "@": "", "<!channel>": "",
	} {
		if got := (rights{}).FindUser(t.Context(), text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestAChannelIsFoundAsSlackSendsOne(t *testing.T) {
	for text, want := range map[string]chat.ID{
		"<#C0GAMES1|games>": "slack:C0GAMES1", "<#G0SECRET1|>": "slack:G0SECRET1", "<#C0GAMES1>": "slack:C0GAMES1", "C0GAMES1": "slack:C0GAMES1",
		"#games": "", "GAMES": "", "<@U0BOB2>": "",
	} {
		if got := (rights{}).FindChannel(t.Context(), decodeText(text)); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
