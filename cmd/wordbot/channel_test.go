package main

import (
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
)

var channelCases = map[string]chat.ID{
	"123456789012345678":                      "discord:123456789012345678",
	"<#12>":                                   "discord:12",
	"https://discord.com/channels/11/22":      "discord:22",
	"https://ptb.discord.com/channels/1/22/3": "discord:22",
	"https://discord.com/channels/@me/22":     "discord:22",
	"C0123456789":                             "slack:C0123456789",
	"<#G012|games>":                           "slack:G012",
	"https://acme.enterprise.slack.com/archives/C012/p1700?cid=C012": "slack:C012",
	"https://app.slack.com/client/T01/D012":                          "slack:D012",

	"": "", "#games": "", "general": "", "U0123456789": "", "12/../34": "",
	"https://discord.com/channels/11": "", "https://example.com/archives/C012": "",
}

func TestParseChannel(t *testing.T) {
	for text, want := range channelCases {
		for _, typed := range []string{text, " " + text + " "} {
			if got, err := parseChannel(typed); got != want || (err == nil) != (want != "") {
				t.Errorf("%q: got %q, %v; want %q", typed, got, err, want)
			}
		}
	}
}

// FuzzParseChannel holds that an id is safe in a URL's path, and means the same by itself.
func FuzzParseChannel(f *testing.F) {
	for text := range channelCases {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		id, err := parseChannel(text)
		if err != nil {
			return
		}
		if again, _ := parseChannel(id.Native()); again != id || !strings.Contains(text, id.Native()) || strings.ContainsAny(id.Native(), "/?#.% ") {
			t.Errorf("%q gave %q, and that gave %q", text, id, again)
		}
	})
}
