package slack

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/bot/chat"
)

var annAlone = fakeslack.Actor{Channel: fakeslack.DirectChannel(ann.User), User: ann.User}

const direct = `"type":"message","channel_type":"im","channel":"DUANN","user":"UANN","ts":"1700000001.000250"`

func TestDirectMessageIsAnsweredOnce(t *testing.T) {
	t.Parallel()
	for _, s := range []setup{{}, listening} {
		r := connect(t, s, always(position("COLD")))
		for range 2 {
			r.ack(r.slack.Event(`{` + direct + `,"text":"*cord* &amp;"}`))
		}
		r.stop()
		<-r.ended
		want := []chat.Request{{
			Event: "DUANN/1700000001.000250", Group: "slack:" + fakeslack.Team, Channel: "slack:DUANN", User: "slack:UANN",
			Source: chat.Messaged, Direct: true, Text: "cord &", Sent: time.Unix(1700000001, 250_000),
		}}
		// The bot gets the same event twice, and so counts it once.
		if diff := cmp.Diff(append(want, want...), r.requests); diff != "" || len(r.slack.Messages(annAlone.Channel)) != 1 {
			t.Errorf("the conversation has %+v: %s", r.slack.Messages(annAlone.Channel), diff)
		}
	}
}

func TestButtonsOfADirectAnswerWork(t *testing.T) {
	t.Parallel()
	replies := game()
	replies["cord"], replies["guess #d:1"] = position("COLD"), position("COLD")
	r := connect(t, setup{}, byLine(replies))
	message := r.answer(r.slack.Say(annAlone, "", "cord"))
	window := r.answer(r.slack.Press(annAlone, message.Message, "Guess"))
	if got := r.answer(r.slack.Submit(annAlone, window.Message, "cord")); message.To != "" || !strings.Contains(got.Text, "COLD CORD") {
		t.Errorf("%+v led to %+v", message, got)
	}
}

func TestOtherDirectMessagesAreNoRequests(t *testing.T) {
	t.Parallel()
	r := connect(t, listening, hello)
	for _, extra := range []string{`"text":" "`, `"text":"a","bot_id":"B1"`, `"text":"a","subtype":"message_changed"`} {
		r.ack(r.slack.Event(`{` + direct + `,` + extra + `}`))
	}
	r.ack(r.slack.Event(`{` + direct + `,"text":"a","thread_ts":"1.0","subtype":"thread_broadcast"}`))
	if r.requestCount() != 1 || r.lastRequest().Source != chat.Said {
		t.Errorf("%d requests, the last %+v; want only the thread's guess", r.requestCount(), r.lastRequest())
	}
}

func TestDirectAnswerOutlastsARateLimit(t *testing.T) {
	t.Parallel()
	r := connect(t, setup{}, always(position("COLD")))
	r.slack.Inject("chat.postMessage", fakeslack.TooMany)
	if got := r.answer(r.slack.Say(annAlone, "", "cord")); got.To != ann.User || !strings.Contains(got.Text, "COLD") {
		t.Errorf("got %+v", got)
	}
}

func (r *rig) sendDirect(message chat.Reply) error {
	_, err := r.adapter.SendDirect(r.ctx, chat.Place{}, "slack:UANN", "reminder", message)
	return err
}

func TestDirectMessageIsFoundWithOrWithoutTheScopeToOpen(t *testing.T) {
	t.Parallel()
	for _, scopes := range [][]string{nil, firstScopes} {
		r, began := prepare(t, setup{fake: fakeslack.Options{Scopes: scopes}}, nil), time.Now()
		r.slack.PostForeign(fakeslack.DirectChannel("UAB"))
		if id, err := r.adapter.FindDirect(r.ctx, chat.Place{}, "slack:UANN", "reminder", began); id != "" || err != nil {
			t.Errorf("before it was sent, got %q, %v", id, err)
		}
		r.slack.Inject("chat.postMessage", fakeslack.Cut)
		lost := r.sendDirect(position("Play"))
		id, err := r.adapter.FindDirect(r.ctx, chat.Place{}, "slack:UANN", "reminder", began)
		if lost == nil || err != nil || string(id) != r.slack.Messages(annAlone.Channel)[0].TS {
			t.Errorf("after %v, got %q, %v", lost, id, err)
		}
	}
}

func TestSendDirect(t *testing.T) {
	t.Parallel()
	r := prepare(t, setup{}, nil)
	send := func() error { return r.sendDirect(position("Play")) }
	if err, got := send(), r.slack.Messages(annAlone.Channel); err != nil || len(got) != 1 || len(got[0].Controls) != 2 {
		t.Errorf("got %+v, %v", got, err)
	}
	for fault, want := range map[fakeslack.Fault]cause{
		"channel_not_found": userUnreachable, "user_disabled": userUnreachable, "cannot_dm_bot": userUnreachable,
		"messages_tab_disabled": messagesTabOff,
	} {
		r.slack.Inject("chat.postMessage", fault)
		if refusal, ok := errors.AsType[*chat.ChannelError](send()); !ok || refusal.Code != string(want) {
			t.Errorf("%s gave %+v", fault, refusal)
		}
	}
	r.slack.Throttle(time.Hour)
	for range 2 {
		if busy, ok := errors.AsType[*chat.BusyError](send()); !ok || busy.RetryAfter <= 0 {
			t.Errorf("a rate limit gave %+v", busy)
		}
	}
	if calls := r.slack.Calls("chat.postMessage"); calls != 6 {
		t.Errorf("%d calls, want one for each message before the limit", calls)
	}
}

func TestSendDirectGivesWayToAnswersAndPosts(t *testing.T) {
	t.Parallel()
	r := prepare(t, setup{timing: func(t *timing) { t.pacing = 0 }}, nil)
	posts := r.adapter.limits.posts
	posts.perMinute = 1 // so that it does not refill during the test
	for range posts.burst / 2 {
		if err := posts.take(r.ctx, pace{urgent, 0}); err != nil {
			t.Fatal(err)
		}
	}
	err := r.sendDirect(position("Play"))
	if _, busy := errors.AsType[*chat.BusyError](err); !busy || r.slack.Calls("chat.postMessage") > 0 || !posts.allows(routine) {
		t.Errorf("got %v", err)
	}
}
