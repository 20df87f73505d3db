package slack

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/bot/chat"
)

var hello = always(chat.Private(sentence("hello")))

func (r *rig) connectionStates() (states []bool) {
	for _, c := range noticed[chat.Connection](r) {
		states = append(states, c.Up)
	}
	return states
}

func TestReconnects(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		fault  fakeslack.SocketFault
		method string
		then   []fakeslack.Fault
	}{
		"dropped":           {fault: fakeslack.Drop},
		"silent":            {fault: fakeslack.Silence},
		"switched off":      {fault: fakeslack.Disabled},
		"in mid-handshake":  {fakeslack.Drop, "hello", []fakeslack.Fault{fakeslack.Cut}},
		"never greeted":     {fakeslack.Drop, "hello", []fakeslack.Fault{fakeslack.Hang}},
		"through an outage": {fakeslack.Drop, "apps.connections.open", []fakeslack.Fault{fakeslack.Unavailable, fakeslack.Cut, fakeslack.Unexplained, "internal_error"}},
		"rate limited":      {fakeslack.Drop, "apps.connections.open", []fakeslack.Fault{fakeslack.TooMany}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// Only the limit that has to notice the fault is short, since a stall would trip it too.
			r := connect(t, setup{timing: func(t *timing) {
				if c.fault == fakeslack.Silence {
					t.ping = 4 * time.Second
				} else if slices.Contains(c.then, fakeslack.Hang) {
					t.call = 10 * time.Second
				}
			}}, hello)
			r.ask("/ladder")
			r.eventually("the first report", func() bool { return len(r.connectionStates()) > 0 })
			r.slack.Inject(c.method, c.then...)
			r.slack.Disturb(c.fault)
			r.awaitConnection(1)
			r.ask("/ladder")
			r.eventually("up, down, up", func() bool { return slices.Equal(r.connectionStates(), []bool{true, false, true}) })
		})
	}
}

func TestRefreshLosesNothing(t *testing.T) {
	t.Parallel()
	r := connect(t, setup{}, hello)
	r.slack.Inject("apps.connections.open", fakeslack.Unavailable, fakeslack.Unavailable)
	r.slack.Disturb(fakeslack.Refresh)
	r.eventually("a second roster", func() bool {
		r.ask("/ladder")
		return len(noticed[chat.Roster](r)) == 2
	})
	if states := r.connectionStates(); !slices.Equal(states, []bool{true}) {
		t.Errorf("the connection was reported as %v", states)
	}
	roster := noticed[chat.Roster](r)[0]
	if !slices.Equal(roster.Groups, []chat.ID{"slack:" + fakeslack.Team}) || !roster.Covers("slack:TOLD") || roster.Covers("discord:1") {
		t.Errorf("the roster is %+v", roster)
	}
}

func TestUnknownPayloadsAreAcknowledged(t *testing.T) {
	t.Parallel()
	r := connect(t, setup{Options: Options{ThreadGuesses: true}}, hello)
	r.slack.Disturb(fakeslack.Garbage)
	for _, kind := range []string{"slash_commands", "interactive", "events_api", "novelty"} {
		r.ack(r.slack.Envelope(kind, `[1]`))
	}
	for _, payload := range []string{
		`{"type":"shortcut"}`,
		`{"type":"block_actions","actions":[]}`,
		`{"type":"block_actions","actions":[{"type":"novelty","action_id":"other","value":"/ladder"}]}`,
		`{"type":"view_submission","view":{"private_metadata":"?"}}`,
		`{"type":"view_submission"}`,
	} {
		r.ack(r.slack.Envelope("interactive", payload))
	}
	r.ack(r.slack.Event(`{"type":"novelty","user":{"id":"U1"}}`))
	if r.ask("/ladder"); r.requestCount() != 1 || r.slack.Calls("apps.connections.open") != 1 {
		t.Errorf("%d requests over %d connections", r.requestCount(), r.slack.Calls("apps.connections.open"))
	}
}

func (r *rig) wantRejection(variable string) {
	r.Helper()
	<-r.ended
	if r.runErr == nil || !strings.Contains(r.runErr.Error(), variable) {
		r.Fatalf("Run returned %v, want it to name %s", r.runErr, variable)
	}
	r.wantNoSecrets(r.runErr.Error())
}

func TestRejectedTokenEndsRun(t *testing.T) {
	t.Parallel()
	for variable, token := range map[string]string{"SLACK_BOT_TOKEN": fakeslack.BotToken, "SLACK_APP_TOKEN": fakeslack.AppToken} {
		t.Run(variable+" at the start", func(t *testing.T) {
			r := prepare(t, setup{}, hello)
			r.slack.Revoke(token)
			r.run()
			r.wantRejection(variable)
			if r.slack.Calls("auth.test") > 1 || r.slack.Calls("apps.connections.open") > 1 {
				t.Error("the token was tried again")
			}
		})
		t.Run(variable+" later", func(t *testing.T) {
			r := connect(t, setup{}, hello)
			r.slack.Revoke(token)
			r.slack.Disturb(fakeslack.Drop)
			r.wantRejection(variable)
		})
	}
	t.Run("on a post", func(t *testing.T) {
		r := connect(t, setup{}, hello)
		r.slack.Revoke(fakeslack.BotToken)
		_, _ = r.adapter.Post(r.ctx, place, "key", chat.Public(sentence("hi")))
		r.wantRejection("SLACK_BOT_TOKEN")
	})
}

func TestShutdownAnswersRequestsInHand(t *testing.T) {
	t.Parallel()
	release := make(chan struct{})
	r := connect(t, setup{}, func(ctx context.Context, _ chat.Request, _ chat.Rights) chat.Reply {
		if <-release; ctx.Err() != nil {
			return chat.Private(sentence("cancelled"))
		}
		return chat.Private(sentence("done"))
	})
	e := r.slack.Command(ann, "/ladder")
	r.eventually("the request", func() bool { return r.requestCount() == 1 && len(r.connectionStates()) == 1 })
	r.stop()
	r.eventually("the shutdown", func() bool { return len(r.connectionStates()) == 2 })
	close(release)
	if got := r.answer(e); got.Text != "done" {
		t.Errorf("got %+v", got)
	}
	if <-r.ended; r.runErr != nil {
		t.Error(r.runErr)
	}
}

// A slow machine only makes the pauses longer.
func TestSocketThatIsGreetedAndDropsIsDialledLessAndLess(t *testing.T) {
	t.Parallel()
	const first = 50 * time.Millisecond
	r := connect(t, setup{timing: func(t *timing) { t.reconnect.First, t.reconnect.Longest = first, time.Minute }}, hello)
	for drops := range 5 {
		r.ask("/ladder")
		dropped := time.Now()
		r.slack.Disturb(fakeslack.Drop)
		if r.awaitConnection(drops + 1); drops > 0 && time.Since(dropped) < first<<(drops-1)*9/10 {
			t.Errorf("after %d drops it was back in %v", drops+1, time.Since(dropped))
		}
	}
}
