package discord

import (
	"encoding/json"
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

func TestAChannelIsFoundByMentionOrID(t *testing.T) {
	for text, want := range map[string]chat.ID{
		"<#123>": "discord:123", "80351110224678912": "discord:80351110224678912", "<@123>": "", "#games": "", "2027": "",
	} {
		if got := new(exchange).FindChannel(t.Context(), text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestOnlyAThreadHasAParent(t *testing.T) {
	for channel, want := range map[string]chat.ID{
		`{"type": 11, "parent_id": "7"}`: "discord:7", `{"type": 12, "parent_id": "7"}`: "discord:7",
		`{"type": 0, "parent_id": "7"}`: "", `{"type": 0, "parent_id": null}`: "",
	} {
		var i interaction
		if err := json.Unmarshal([]byte(`{"channel": `+channel+`}`), &i); err != nil {
			t.Fatal(err)
		}
		if got := i.request(chat.Typed, "play", "").Parent; got != want {
			t.Errorf("%s: got %q, want %q", channel, got, want)
		}
	}
}
