package bot

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store/storetest"
)

// eventually fails only if something never happens; it asserts no speed.
func eventually(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(leeway); !happened(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func TestTimedWorkRunsOnlyWhileConnected(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		r := newRig(t, database, "2027-01-08 12:00", func(o *Options) { o.Now = time.Now })
		r.platform.run = func(ctx context.Context, _ chat.Handler) error { <-ctx.Done(); return nil }
		ctx, stop := context.WithCancel(t.Context())
		stopped := make(chan error)
		go func() { stopped <- r.Run(ctx) }()

		for i, group := range []string{"first", "second"} {
			admin := r.player("admin").in(group)
			admin.send(admin.request("/wordbot-admin post"))
			if i == 0 {
				time.Sleep(600 * time.Millisecond)
				r.posted("daily", 0)
			}
			r.Notice(ctx, chat.Connection{Platform: platform, Up: true})
			eventually(t, "the post", func() bool { return len(r.platform.posts("daily")) == i+1 })
			r.Notice(ctx, chat.Connection{Platform: platform})
		}
		stop()
		r.must(<-stopped)
	})
}

// otherPlatform is a second adapter.
type otherPlatform struct{ *stubPlatform }

func (otherPlatform) Platform() chat.Platform { return "other" }

func TestRunEndsWhenNoPlatformIsLeft(t *testing.T) {
	t.Parallel()
	errFirst, errSecond := errors.New("first token"), errors.New("second token")
	firstFailed := make(chan struct{})
	first := &stubPlatform{run: func(context.Context, chat.Handler) error { close(firstFailed); return errFirst }}
	second := otherPlatform{&stubPlatform{run: func(ctx context.Context, _ chat.Handler) error {
		<-firstFailed
		select {
		case <-ctx.Done():
			return errors.New("one platform's failure stopped the other")
		case <-time.After(100 * time.Millisecond):
			return errSecond
		}
	}}}
	b, err := Open(t.Context(), Options{Database: storetest.SQLite(t)}, first, second)
	if err != nil {
		t.Fatal(err)
	}
	defer b.Close()
	if err := b.Run(t.Context()); !errors.Is(err, errFirst) || !errors.Is(err, errSecond) {
		t.Errorf("Run returned %v", err)
	}
}
