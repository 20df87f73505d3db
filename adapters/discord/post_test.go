package discord

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

func (r *rig) post(key string, blocks ...chat.Block) (chat.MessageID, error) {
	return r.adapter.Post(r.ctx, r.place(alice), key, chat.Public(blocks...))
}

func (r *rig) find(key string) (chat.MessageID, error) {
	return r.adapter.Find(r.ctx, r.place(alice), key, time.Now().Add(-time.Minute))
}

func TestPosts(t *testing.T) {
	together(t, map[string]func(*testing.T){
		"are found by key":             postsAreFoundByKey,
		"are never sent twice":         unknownOutcomeIsNotRetried,
		"hidden from Find":             hiddenHistoryIsReported,
		"fall back to text":            postsFallBackToText,
		"say what is wrong":            refusalsSayWhatIsWrong,
		"log an invalid field":         invalidFieldIsLogged,
		"join a private thread":        privateThreadIsJoined,
		"outlive a used nonce":         deletedPostCanBeSentAgain,
		"may lose their mark":          droppedMarkIsReported,
		"are told from other messages": otherMessagesProveNothing,
		"wait out a 429":               rateLimitsAreWaitedOut,
		"keep to a channel's limit":    channelLimitIsForeseen,
		"keep to the global limit":     globalLimitIsKept,
	})
}

func postsAreFoundByKey(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	for range 2*historyPage + 10 {
		r.Say(alice, "a copy of the mark"+mark("line"))
	}
	ids := map[string]chat.MessageID{"never posted": ""}
	for key, block := range map[string]chat.Block{"line": words("one line"), "picture": board, "long": words(strings.Repeat("word ", 2000))} {
		id, err := r.post(key, block)
		r.must(err)
		ids[key] = id
	}
	r.must(r.adapter.Edit(r.ctx, r.place(alice), ids["line"], "line", chat.Public(words("revealed"), board)))
	for key, want := range ids {
		if got, err := r.find(key); got != want || err != nil {
			t.Errorf("Find(%q) = %q, %v; want %q", key, got, err, want)
		}
	}
}

func unknownOutcomeIsNotRetried(t *testing.T) {
	for _, fault := range []fakediscord.Fault{fakediscord.BadGateway, fakediscord.HangUp} {
		r := newRig(t, fakediscord.Options{}, Options{})
		r.FailNext(fakediscord.Post, fault)
		_, err := r.post("key", board)
		var busy *chat.BusyError
		var channel *chat.ChannelError
		if err == nil || errors.As(err, &busy) || errors.As(err, &channel) {
			t.Errorf("fault %v: got %v, want an unknown outcome", fault, err)
		}
		found, err := r.find("key")
		r.must(err)
		again, err := r.post("key", board)
		r.must(err)
		if found == "" || again != found || len(r.Messages(alice)) != 1 {
			t.Errorf("fault %v: found %q, posted %q, and the channel has %+v", fault, found, again, r.Messages(alice))
		}
	}
}

func hiddenHistoryIsReported(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	if id, err := r.find("key"); id != "" || err != nil {
		t.Errorf("in an empty channel: %q, %v", id, err)
	}
	_, err := r.post("key", words("hello"))
	r.must(err)
	for _, denied := range []fakediscord.Permission{fakediscord.ReadHistory, fakediscord.ViewChannel} {
		r.Deny(alice, denied)
		if _, err := r.find("key"); !errors.Is(err, chat.ErrNoHistory) {
			t.Errorf("without %d: got %v", denied, err)
		}
	}
}

func postsFallBackToText(t *testing.T) {
	for _, denied := range []fakediscord.Permission{fakediscord.AttachFiles, fakediscord.EmbedLinks, fakediscord.AttachFiles | fakediscord.EmbedLinks} {
		r := newRig(t, fakediscord.Options{}, Options{})
		r.Deny(alice, denied)
		id, err := r.post("key", board, words(strings.Repeat("word ", 600)), board, words("the end"), chat.Buttons{{Label: "Play", Action: chat.Action{Command: "daily"}}})
		r.must(err)
		got := r.Messages(alice)
		if len(got) != 1 || strings.Count(got[0].Text, "W") != 2 || !strings.Contains(got[0].Text, "the end") || len(got[0].Controls) != 1 {
			t.Errorf("without %d: got %+v", denied, got)
		}
		if found, _ := r.find("key"); found != id {
			t.Errorf("without %d: found %q, want %q", denied, found, id)
		}
	}
}

func refusalsSayWhatIsWrong(t *testing.T) {
	failing := func(f fakediscord.Fault) func(*rig) { return func(r *rig) { r.FailNext(fakediscord.Post, f) } }
	for _, c := range []struct {
		code, words string
		spoil       func(*rig)
	}{
		{"discord.cannot_send", "Send Messages", func(r *rig) { r.Deny(alice, fakediscord.SendMessages) }},
		{"discord.no_access", "View Channel", func(r *rig) { r.Deny(alice, fakediscord.ViewChannel) }},
		{"discord.channel_deleted", "deleted", func(r *rig) { r.DeleteChannel(alice) }},
		{"discord.no_shared_server", "share a server", failing(fakediscord.NoSharedServer)},
		{"discord.link_blocked", "harmful links", failing(fakediscord.LinkBlocked)},
		{"discord.sending_disabled", "turned off", failing(fakediscord.SendingDisabled)},
	} {
		r := newRig(t, fakediscord.Options{}, Options{})
		if err := r.adapter.Edit(r.ctx, r.place(alice), "1", "key", chat.Public(board)); !errors.Is(err, chat.ErrMessageGone) {
			t.Errorf("editing no message: %v", err)
		}
		c.spoil(r)
		_, err := r.post("key", board)
		if refusal, ok := errors.AsType[*chat.ChannelError](err); !ok || refusal.Code != c.code || !strings.Contains(text.English().Refusal(refusal), c.words) {
			t.Errorf("got %#v, want %s with %q", err, c.code, c.words)
		}
	}
}

func invalidFieldIsLogged(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.FailNext(fakediscord.Post, fakediscord.InvalidBody, fakediscord.InvalidBody)
	_, err := r.post("key", board)
	if err == nil || !strings.Contains(err.Error(), fakediscord.InvalidField) || !strings.Contains(r.log.text(), "BASE_TYPE_INVALID") {
		t.Errorf("got %v, and the log reads %s", err, r.log.text())
	}
}

func privateThreadIsJoined(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	thread := fakediscord.Actor{PrivateThread: true}
	post := func() (refusal *chat.ChannelError, err error) {
		_, err = r.adapter.Post(r.ctx, r.place(thread), "key", chat.Public(board))
		refusal, _ = errors.AsType[*chat.ChannelError](err)
		return refusal, err
	}
	r.Deny(thread, fakediscord.ManageThreads)
	if refusal, err := post(); refusal == nil || !strings.Contains(text.English().Refusal(refusal), "private thread") {
		t.Errorf("with no way in: %v", err)
	}
	r.Deny(thread, 0)
	r.FailNext(fakediscord.JoinThread, fakediscord.Unavailable)
	if refusal, err := post(); refusal != nil || err == nil {
		t.Errorf("in an outage: %#v", err)
	}
	if _, err := post(); err != nil || len(r.Messages(thread)) != 1 {
		t.Errorf("got %v, and the thread has %+v", err, r.Messages(thread))
	}
}

func deletedPostCanBeSentAgain(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	id, err := r.post("key", words("hello"))
	r.must(err)
	r.must(r.adapter.delete(r.ctx, r.channel(alice), id))
	if _, err = r.post("key", words("hello")); err != nil || len(r.Messages(alice)) != 1 {
		t.Errorf("got %v, and the channel has %+v", err, r.Messages(alice))
	}
}

func droppedMarkIsReported(t *testing.T) {
	for _, strips := range []string{markDigits, "\u2063"} {
		r := newRig(t, fakediscord.Options{Strips: strips}, Options{})
		if id, err := r.find("key"); id != "" || err != nil || r.adapter.DropsMarks() {
			t.Errorf("%+q, before any post: %q, %v", strips, id, err)
		}
		_, err := r.post("key", board)
		r.must(err)
		if !r.adapter.DropsMarks() {
			t.Errorf("%+q: the post's answer went unnoticed", strips)
		}
		r.adapter = r.another(Options{}) // one that has never seen a post come back
		if _, err := r.find("key"); !errors.Is(err, chat.ErrUnmarked) || !r.adapter.DropsMarks() {
			t.Errorf("%+q, after a restart: %v", strips, err)
		}
	}
}

func otherMessagesProveNothing(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.BotSays(alice, "another bot", false)
	r.BotSays(alice, "an answer to a command", true)
	_, err := r.post("result", words("a player named "+mark("key")+" won"))
	r.must(err)
	if id, err := r.find("key"); id != "" || err != nil || r.adapter.DropsMarks() {
		t.Errorf("got %q, %v; drops marks: %v", id, err, r.adapter.DropsMarks())
	}
}

func rateLimitsAreWaitedOut(t *testing.T) {
	for fault, next := range map[fakediscord.Fault]fakediscord.Actor{fakediscord.RateLimited: alice, fakediscord.GloballyRateLimited: {Channel: 1}} {
		r := newRig(t, fakediscord.Options{}, Options{})
		r.FailNext(fakediscord.Post, fault)
		began := time.Now()
		_, err := r.post("key", words("hello"))
		if busy, ok := errors.AsType[*chat.BusyError](err); !ok || busy.RetryAfter != fakediscord.RetryAfter {
			t.Errorf("fault %v: got %v, want a BusyError", fault, err)
		}
		_, err = r.adapter.Post(r.ctx, r.place(next), "key", chat.Public(words("hello")))
		if err != nil || time.Since(began) < fakediscord.RetryAfter {
			t.Errorf("fault %v: the next post came after %v: %v", fault, time.Since(began), err)
		}
	}
}

func channelLimitIsForeseen(t *testing.T) {
	r := newRig(t, fakediscord.Options{RateLimits: true}, Options{})
	for i := range 6 {
		_, err := r.post(fmt.Sprint(i), words("hello"))
		if _, busy := errors.AsType[*chat.BusyError](err); !busy || i < 5 {
			r.must(err)
		}
	}
	if got := r.Stats().RouteLimited; got != 0 {
		t.Errorf("%d answers of 429", got)
	}
}

func globalLimitIsKept(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs at Discord's real rate")
	}
	const workers, each = 16, 5
	r := newRig(t, fakediscord.Options{Guilds: workers * each, RateLimits: true}, Options{})
	r.start()
	var posting sync.WaitGroup
	for worker := range workers {
		posting.Go(func() {
			for i := range each {
				if _, err := r.adapter.Post(r.ctx, r.place(fakediscord.Actor{Guild: worker*each + i}), fmt.Sprint(worker, i), chat.Public(words("hello"))); err != nil {
					t.Error(err)
				}
			}
		})
	}
	for range 60 {
		r.echoes(alice)
	}
	posting.Wait()
	if stats := r.Stats(); stats.Posts != workers*each || stats.GlobalLimited != 0 {
		t.Errorf("got %+v", stats)
	}
}

func TestMessagesAfterAPostAreCounted(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	id, err := r.post("relay", words("COLD"))
	r.must(err)
	for said := range 5 {
		if got, err := r.adapter.CountAfter(r.ctx, r.place(alice), id, 3); got != min(said, 3) || err != nil {
			t.Errorf("after %d messages got %d, %v", said, got, err)
		}
		r.Say(alice, "chatter")
	}
}
