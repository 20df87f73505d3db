package discord

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot/chat"
)

func TestDiagnose(t *testing.T) {
	t.Parallel()
	const basic = fakediscord.ViewChannel | fakediscord.SendMessages | fakediscord.SendInThreads |
		fakediscord.EmbedLinks | fakediscord.AttachFiles | fakediscord.ReadHistory
	threads := Options{ThreadGuesses: true}
	hosted := Options{PublicURL: "https://words.example.test"}
	endpoint := func(url string) func(*fakediscord.Server) { return func(s *fakediscord.Server) { s.SetEndpoint(url) } }
	const own = "https://words.example.test/discord/interactions"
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
		{name: "only the board", options: hosted, detail: "over the gateway"},
		{name: "own endpoint", options: hosted, spoil: endpoint(own), detail: "commands come to " + own},
		{name: "another endpoint", options: hosted, spoil: endpoint("https://words.example.test/"), remedy: own},
		{name: "an endpoint and no address", spoil: endpoint(own), remedy: "clear Interactions Endpoint URL"},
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

func TestDiagnoseChannel(t *testing.T) {
	// tries expects a remedy with those words for each step, where "" is none.
	tries := func(world fakediscord.Options, spoil func(*rig), left int, remedies ...string) func(*testing.T) {
		return func(t *testing.T) {
			r := newRig(t, world, Options{})
			spoil(r)
			got := r.adapter.DiagnoseChannel(r.ctx, r.channel(alice))
			matches := func(f chat.Finding, want string) bool {
				return strings.Contains(f.Remedy, want) && (f.Remedy == "") == (want == "")
			}
			if !slices.EqualFunc(got, remedies, matches) || len(r.Messages(alice)) != left || r.Stats().Identifies > 0 {
				t.Errorf("got %q, want the remedies %q; the channel has %+v", got, remedies, r.Messages(alice))
			}
		}
	}
	usual := fakediscord.Options{}
	without := func(p fakediscord.Permission) func(*rig) { return func(r *rig) { r.Deny(alice, p) } }
	failing := func(call fakediscord.Call, faults ...fakediscord.Fault) func(*rig) {
		return func(r *rig) { r.FailNext(call, faults...) }
	}
	together(t, map[string]func(*testing.T){
		"all well":         tries(usual, without(0), 0, "", "", "", ""),
		"rate limited":     tries(usual, failing(fakediscord.Post, fakediscord.RateLimited), 0, "", "", "", ""),
		"no bot":           tries(usual, func(r *rig) { r.Remove(0) }, 0, "scope=bot"),
		"no such channel":  tries(usual, func(r *rig) { r.DeleteChannel(alice) }, 0, "no channel with that id"),
		"read only":        tries(usual, without(fakediscord.SendMessages), 0, "Send Messages"),
		"no files":         tries(usual, without(fakediscord.AttachFiles), 0, "Attach Files", "", "", ""),
		"no embeds":        tries(usual, without(fakediscord.EmbedLinks), 0, "Embed Links", "", "", ""),
		"no history":       tries(usual, without(fakediscord.ReadHistory), 0, "", "", "Read Message History", ""),
		"the mark dropped": tries(fakediscord.Options{Strips: markDigits}, without(0), 0, "", "", "never more", ""),
		"a fast clock":     tries(fakediscord.Options{ClockAhead: -time.Hour}, without(0), 0, "", "", "clock", ""),
		"a lost answer":    tries(usual, failing(fakediscord.Post, fakediscord.HangUp), 0, "network", ""),
		"a failed edit":    tries(usual, failing(fakediscord.Edit, fakediscord.Unavailable), 0, "", "network", "", ""),
		"a lost deletion":  tries(usual, failing(fakediscord.Delete, fakediscord.HangUp), 0, "", "", "", ""),
		"no deletion":      tries(usual, failing(fakediscord.Delete, fakediscord.Unavailable, fakediscord.Unavailable), 1, "", "", "", "by hand"),
	})
}
