package conversation

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
	"unicode"

	"github.com/wordbot/wordbot/adapters/console"
	"github.com/wordbot/wordbot/adapters/internal/testing/wiring"
	"github.com/wordbot/wordbot/bot"
	"github.com/wordbot/wordbot/bot/chat"
)

// stepLimit only keeps a lost answer from hanging the test.
const stepLimit = 30 * time.Second

// step is a request of a conversation with its reply. A post or an edit has no request, and has a key.
type step struct {
	request *chat.Request
	key     string
	// channel is the console's, and empty for a direct message.
	channel chat.ID
	reply   chat.Reply
	// on is the channel that stands for it, while it is played back.
	on platform
}

func (s step) line() string { return words("/" + s.request.Command + " " + s.request.Text) }

// belongsTo reports whether a request came from the step's place. A direct conversation is in no channel.
func (s step) belongsTo(r chat.Request) bool {
	return r.Place() == s.on.place() || r.Direct && r.Group == s.on.place().Group
}

// onEveryTransport plays a conversation again through each real adapter. The adapter must
// hand over the very request that the console did, and its platform must show the same reply.
func onEveryTransport(t *testing.T, file string, steps []step) {
	if testing.Short() && !slices.Contains([]string{"relay.txt", "solve.txt"}, filepath.Base(file)) {
		return
	}
	// The SDK sleeps for a second as it leaves Discord, so these do not wait for a place among the parallel tests.
	var running sync.WaitGroup
	defer running.Wait()
	for name, start := range map[string]starter{"discord": startDiscord, "slack": startSlack} {
		for _, by := range []wiring.Transport{wiring.Socket, wiring.HTTP} {
			running.Go(func() { t.Run(name+"-"+string(by), func(t *testing.T) { playBack(t, start, by, steps) }) })
		}
	}
}

type starter func(*testing.T, wiring.Transport) (platform, wiring.Wire)

func playBack(t *testing.T, start starter, by wiring.Transport, steps []step) {
	on, wire := start(t, by)
	p := newPlayback(t, wire)
	channels := []chat.ID{console.FirstPlayer().Channel}
	for _, s := range steps {
		if s.channel != "" && !slices.Contains(channels, s.channel) {
			channels = append(channels, s.channel)
		}
		s.on = on.in(max(slices.Index(channels, s.channel), 0))
		if err := p.follow(t.Context(), s); err != nil {
			t.Fatalf("at %+v: %v", s.request, err)
		}
	}
	for _, violation := range on.Violations() {
		t.Error(violation)
	}
}

// playback is a bot that answers from a recorded conversation.
type playback struct {
	*bot.Bot
	adapter chat.Adapter
	awaited atomic.Pointer[step]
	posts   map[string]chat.MessageID // by key
	screen  []onScreen
}

// onScreen is a reply, and what the platform made of it.
type onScreen struct {
	reply chat.Reply
	shown
}

func newPlayback(t *testing.T, wire wiring.Wire) *playback {
	b, err := bot.Open(t.Context(), bot.Options{Database: newDatabase(t), WordNet: t.TempDir(), Scripted: true, Leeway: time.Minute, Seed: seed}, wire.Adapter)
	if err != nil {
		t.Fatal(err)
	}
	p := &playback{Bot: b, adapter: wire.Adapter, posts: map[string]chat.MessageID{}}
	stopped := make(chan error)
	go func() { stopped <- wire.Adapter.Run(t.Context(), p) }()
	t.Cleanup(func() {
		err := <-stopped
		wire.Close()
		if err := errors.Join(err, b.Close()); err != nil {
			t.Error(err)
		}
	})
	ctx, cancel := context.WithTimeout(t.Context(), stepLimit)
	defer cancel()
	if err := wire.Await(ctx); err != nil {
		t.Fatal(err)
	}
	return p
}

func (p *playback) Handle(_ context.Context, r chat.Request, _ chat.Rights) chat.Reply {
	switch s := p.awaited.Load(); {
	case r.Source == s.request.Source && (step{request: &r}).line() == s.line() && s.belongsTo(r):
		return s.reply
	case r.Source == chat.Opening, r.Source == chat.Visited: // a form's position, or a refresh, which the console has no need of
		return chat.Reply{}
	}
	return chat.Private(chat.Text{chat.Plain(fmt.Sprintf("The adapter handed over %+v", r))})
}

// follow takes a step again if it fails, since on a crowded machine a reply can be late, or be mistaken for
// the next one. A fault in the adapter fails each time.
func (p *playback) follow(ctx context.Context, s step) (err error) {
	const tries = 4
	for range tries {
		if err = p.try(ctx, s); err == nil {
			break
		}
	}
	return err
}

func (p *playback) try(ctx context.Context, s step) (err error) {
	ctx, cancel := context.WithTimeout(ctx, stepLimit)
	defer cancel()
	if len(s.reply.Blocks) == 0 {
		return nil // a reaction in a thread, which a hosted app does not read
	}
	var got shown
	if s.request != nil {
		p.awaited.Store(&s)
	}
	switch {
	case s.request == nil:
		got, err = p.post(ctx, s.on, s.key, s.reply)
	case s.request.Source == chat.Pressed:
		got, err = p.press(ctx, s)
	default:
		if got, err = s.on.send(ctx, *s.request); errors.Is(err, errors.ErrUnsupported) {
			got, err = p.post(ctx, s.on, fmt.Sprint("step-", len(p.screen)), s.reply) // for its buttons
		} else if err == nil && s.request.Source == chat.Typed && got.public != s.reply.Public {
			err = fmt.Errorf("public is %t for %q", got.public, got.text)
		}
	}
	if err == nil {
		err = got.check(s.reply)
	}
	if err == nil {
		p.screen = append(p.screen, onScreen{s.reply, got})
	}
	return err
}

func (p *playback) post(ctx context.Context, on platform, key string, message chat.Reply) (_ shown, err error) {
	if id := p.posts[key]; id != "" {
		err = p.adapter.Edit(ctx, on.place(), id, key, message)
	} else {
		p.posts[key], err = p.adapter.Post(ctx, on.place(), key, message)
	}
	return on.post(p.posts[key]), err
}

// press uses the latest control that sends the step's line.
func (p *playback) press(ctx context.Context, s step) (shown, error) {
	for _, on := range slices.Backward(p.screen) {
		for _, button := range buttons(on.reply) {
			if entry, ok := strings.CutPrefix(s.line(), words(button.Action.String())); ok && button.Form == (entry != "") {
				return on.press(ctx, button.Label, strings.TrimSpace(entry))
			}
		}
	}
	return shown{}, errors.New("no control sends that")
}

// check looks for the reply's headings, sentences and controls, whatever the platform's markup.
func (m shown) check(reply chat.Reply) error {
	var want []string
	for _, block := range reply.Blocks {
		switch b := block.(type) {
		case chat.Heading:
			want = append(want, string(b))
		case chat.Text:
			want = append(want, phrases(b)...)
		}
	}
	for _, button := range buttons(reply) {
		want = append(want, button.Label)
	}
	all := letters(m.text + strings.Join(m.controls, " "))
	if i := slices.IndexFunc(want, func(phrase string) bool { return !strings.Contains(all, letters(phrase)) }); i >= 0 {
		return fmt.Errorf("%q is missing from %q with %q", want[i], m.text, m.controls)
	}
	return nil
}

func phrases(text chat.Text) (all []string) {
	for _, span := range text {
		switch s := span.(type) {
		case chat.Text:
			all = append(all, phrases(s)...)
		case chat.Plain:
			all = append(all, string(s))
		case chat.Strong:
			all = append(all, string(s))
		}
	}
	return all
}

func buttons(reply chat.Reply) (all []chat.Button) {
	for _, block := range reply.Blocks {
		switch b := block.(type) {
		case chat.Buttons:
			all = append(all, b...)
		case chat.Choice:
			for _, option := range b.Options {
				all = append(all, chat.Button{Label: option.Label, Action: option.Action})
			}
		}
	}
	return all
}

func words(text string) string { return strings.Join(strings.Fields(text), " ") }

func letters(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "")
}

func newDatabase(t *testing.T) string {
	database := filepath.Join(t.TempDir(), "wordbot.db")
	content, err := emptyDatabase()
	if err := errors.Join(err, os.WriteFile(database, content, 0o600)); err != nil {
		t.Fatal(err)
	}
	return database
}
