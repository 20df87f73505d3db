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
		name       string
		world      fakediscord.Options
		options    Options
		spoil      func(*fakediscord.Server)
		remedy     string
		invitation fakediscord.Permission
	}{
		{name: "sound", invitation: basic},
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
			if want := fmt.Sprint("&permissions=", c.invitation); c.invitation != 0 && !strings.HasSuffix(details, want) {
				t.Errorf("details %q, want a link that ends %q", details, want)
			}
		})
	}
}
