package discord

import (
	"context"
	"encoding/json"
	"runtime"
	"sync"
	"testing"

	"github.com/wordbot/wordbot/adapters/discord/internal/gateway"
	"github.com/wordbot/wordbot/adapters/internal/lookup"
	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// mixed answers a fifth of its requests with a picture, and remembers none.
type mixed struct{ *script }

func (mixed) Handle(_ context.Context, r chat.Request, _ chat.Rights) chat.Reply {
	if r.Text == "board" {
		return chat.Public(words("Found it."), board)
	}
	return chat.Public(words("hit → hot → cot → cog"), chat.Buttons{{Label: "All", Action: chat.Action{Command: "ladder hit cog all"}}})
}

// BenchmarkCommands includes the fake's share of the work, and of the heap.
func BenchmarkCommands(b *testing.B) {
	r := newRig(b, fakediscord.Options{}, Options{})
	ctx, stop := context.WithCancel(b.Context())
	var run, users sync.WaitGroup
	defer run.Wait()
	defer stop()
	run.Go(func() { _ = r.adapter.Run(ctx, mixed{r.bot}) })
	r.must(r.AwaitReady(r.ctx))
	lines := make(chan string)
	for range 32 {
		users.Go(func() {
			for line := range lines {
				if _, err := r.Command(alice, line).Wait(ctx); err != nil {
					b.Error(err)
				}
			}
		})
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		lines <- []string{"/ladder board", "/ladder hit cog"}[min(i%5, 1)]
	}
	close(lines)
	users.Wait()
	b.ReportMetric(float64(runtime.NumGoroutine()), "goroutines")
}

// FuzzInteraction checks that whatever decodes can be read without a panic, and
// belongs to this platform.
func FuzzInteraction(f *testing.F) {
	f.Add(`{"id":"1","type":2,"guild_id":"2","data":{"name":"a","options":[{"type":1,"name":"b","options":[{"value":"c"}]}]}}`)
	f.Add(`{"type":5,"app_permissions":8,"data":{"custom_id":"Aguess","components":[{"type":18,"component":{"value":"x"}}]}}`)
	f.Add(`{"guilds":[{"id":"4194304"}],"channels":[{"id":"x"}],"message":null}`)
	f.Fuzz(func(t *testing.T, data string) {
		var i interaction
		_ = json.Unmarshal([]byte(data), &i) // the adapter also goes on with what was read
		subcommand, argument := i.typed()
		entered, _ := i.entered()
		r := i.request(chat.Typed, subcommand, argument+entered)
		if r.Group.Platform() != platform || r.User.Platform() != platform || r.Sent.IsZero() {
			t.Errorf("got %+v", r)
		}
		if form := lookup.Form(text.English(), new(script).Commands(), i.controlID()); form.Title == "" {
			t.Errorf("%q has no form", i.controlID())
		}
		g := newGuilds(true)
		for _, name := range []string{"READY", "GUILD_CREATE", "CHANNEL_CREATE", "CHANNEL_DELETE", "GUILD_DELETE"} {
			if event, err := g.update(gateway.Shard{Count: 1}, name, []byte(data)); event != nil && err != nil {
				t.Errorf("%s gave %v despite %v", name, event, err)
			}
		}
	})
}
