package discord

import (
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
)

func TestAMemberIsFoundByMentionOrID(t *testing.T) {
	for text, want := range map[string]chat.ID{
		"<@123>": "discord:123", "<@!123>": "discord:123", "80351110224678912": "discord:80351110224678912", "<@&123>": "", "@ann": "", "2027": "",
	} {
		if got := new(exchange).FindUser(t.Context(), text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
