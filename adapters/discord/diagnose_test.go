package discord

import (
	"fmt"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/adapters/internal/fakediscord"
)

func TestDiagnose(t *testing.T) {
	const basic = fakediscord.ViewChannel | fakediscord.SendMessages | fakediscord.SendInThreads |
		fakediscord.EmbedLinks | fakediscord.AttachFiles | fakediscord.ReadHistory
	threads := Options{ThreadGuesses: true}
	for _, c := range []struct {
		name           string
		world          fakediscord.Options
		options        Options
		spoil          func(*fakediscord.Server)
		remedy, detail string
		invitation     fakediscord.Permission
	}{
		{name: "sound", invitation: basic},
		{name: "the portal's link", detail: "commands but no bot"},
		{name: "public", detail: "anybody can add it"},
		{name: "user install", world: fakediscord.Options{UserInstall: true}, detail: "dailies anywhere"},
		{name: "users only", world: fakediscord.Options{UserInstall: true, NoGuildInstall: true}, remedy: "Guild Install"},
		{name: "threads", world: fakediscord.Options{MessageContent: true}, options: threads, invitation: basic | fakediscord.CreateThreads | fakediscord.AddReactions},
		{name: "intent off", options: threads, remedy: "Message Content Intent"},
		{name: "bad token", spoil: (*fakediscord.Server).Revoke, remedy: "Reset Token"},
		{name: "down", spoil: func(s *fakediscord.Server) { s.SetDown(true) }, remedy: "network"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := newRig(t, c.world, c.options)
			if c.spoil != nil {
				c.spoil(r.Server)
			}
			var details, remedies string
			for _, f := range r.adapter.Diagnose(r.ctx) {
				details, remedies = details+f.Detail, remedies+f.Remedy
			}
			if !strings.Contains(remedies, c.remedy) || (remedies == "") != (c.remedy == "") {
				t.Errorf("remedies %q, want %q", remedies, c.remedy)
			}
			if !strings.Contains(details, c.detail) {
				t.Errorf("details %q, want %q", details, c.detail)
			}
			if want := fmt.Sprint("&permissions=", c.invitation); c.invitation != 0 && !strings.HasSuffix(details, want) {
				t.Errorf("details %q, want a link that ends %q", details, want)
			}
		})
	}
}
