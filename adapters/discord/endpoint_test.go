package discord

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot/chat"
)

func TestEndpoint(t *testing.T) {
	t.Parallel()
	t.Run(overHTTP, func(t *testing.T) {
		together(t, map[string]func(*testing.T){
			"refuses what Discord did not just sign": forgeriesAreRefused,
			"needs no gateway":                       endpointNeedsNoGateway,
			"is no connection until it is set":       unsetEndpointIsNoConnection,
			"takes another shard's server":           anyReplicaAnswers,
			"carries out no replay":                  replaysAreDropped,
			"runs an admin's command on one replica": promptReplay("/admin pause", 1),
			"shows one replica's answer":             promptReplay("/ladder hit cog", 2),
			"outlasts a lost acknowledgement":        lostAcknowledgementIsNoReplay,
			"is set once it passes the test":         endpointIsSet,
		})
	})
}

func (r *rig) send(d fakediscord.Delivery) int {
	r.t.Helper()
	reply, err := r.Send(r.ctx, r.endpoint(), d)
	r.must(err)
	return reply.Status
}

// connections waits until the bot has heard of just those changes.
func (r *rig) connections(want ...bool) {
	r.t.Helper()
	r.until("the connection", func() bool {
		return slices.EqualFunc(noticed[chat.Connection](r.bot), want, func(c chat.Connection, up bool) bool { return c.Up == up })
	})
}

func forgeriesAreRefused(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.adapter.endpointCheckGap = time.Hour
	run := r.start()
	r.until("both reads of the application", func() bool { return r.Stats().ApplicationReads == 2 })
	body := []byte(`{"id":"5","token":"t","type":2,"data":{"name":"play"}}`)
	good := r.Sign(body, time.Now())
	stranger := fakediscord.Start(fakediscord.Options{})
	defer stranger.Close()
	for name, d := range map[string]fakediscord.Delivery{
		"unsigned":          {Body: body},
		"not hex":           {Body: body, Timestamp: good.Timestamp, Signature: "zz"},
		"another key":       stranger.Sign(body, time.Now()),
		"another body":      {Body: []byte("{"), Timestamp: good.Timestamp, Signature: good.Signature},
		"another timestamp": {Body: body, Timestamp: "0" + good.Timestamp, Signature: good.Signature},
		"old":               r.Sign(body, time.Now().Add(-time.Hour)),
		"from the future":   r.Sign(body, time.Now().Add(time.Hour)),
	} {
		if got := r.send(d); got != http.StatusUnauthorized {
			t.Errorf("%s: got %d", name, got)
		}
	}
	if got := r.send(r.Sign([]byte("{"), time.Now())); got != http.StatusBadRequest {
		t.Errorf("a signed body that is no JSON got %d", got)
	}
	reads, log := r.Stats().ApplicationReads, r.log.text()
	run.stop()
	r.must(run.wait())
	if len(r.bot.heard()) > 0 || reads != 2 || strings.Count(log, "level=WARN") != 1 || !strings.Contains(log, "clock") {
		t.Errorf("the bot heard %+v after %d reads, and logged:\n%s", r.bot.heard(), reads, log)
	}
}

func endpointNeedsNoGateway(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.adapter.endpointCheckGap = 100 * time.Millisecond
	r.SetGatewayDown(true)
	r.start()
	r.connections(true)
	r.echoes(alice)
	r.SetDown(true)
	r.connections(true, false)
	r.SetDown(false)
	r.connections(true, false, true)
}

func unsetEndpointIsNoConnection(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.SetEndpoint("")
	r.start()
	r.connections(true)
	r.echoes(alice)
	r.SetGatewayDown(true)
	r.connections(true, false)
}

func anyReplicaAnswers(t *testing.T) {
	r := newRig(t, fakediscord.Options{Guilds: 2, Shards: 2}, Options{Replica: 2, Replicas: 2})
	r.bot.reply = func(_ chat.Request, rights chat.Rights) chat.Reply {
		if err := rights.CheckPosting(r.ctx); err != nil {
			return chat.Private(chat.Text{chat.Code(outcome(err))})
		}
		return chat.Private(words("may post"))
	}
	r.launch(r.adapter)
	r.until("the commands", func() bool { return r.Registered() != nil })
	r.Deny(fakediscord.Actor{Channel: 1}, fakediscord.ViewChannel)
	for actor, want := range map[fakediscord.Actor]string{
		{}: "may post", {Guild: 1}: "may post", {Channel: 1}: "`discord.missing_permission`", {Guild: 2}: "`discord.bot_not_in_server`",
	} {
		if got := r.answer(r.Command(actor, "/play")).Text; got != want {
			t.Errorf("%+v: got %q, want %q", actor, got, want)
		}
	}
}

func replaysAreDropped(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.SetGatewayDown(true)
	replica := r.another(Options{})
	replica.deadlines.transit = -1 // so every request seems held up, as a replay soon does
	runs := map[*Adapter]running{replica: r.launch(replica), r.adapter: r.start()}
	x := r.Command(alice, "/ladder hit cog")
	r.answer(x)
	replay := func(where string, a *Adapter) {
		r.until("the key", func() bool { return a.lastSeen.Load() != nil })
		r.launched.Store(a)
		status := r.send(x.Delivery())
		runs[a].stop()
		r.must(runs[a].wait())
		if heard := r.bot.heard(); status != http.StatusAccepted || len(heard) != 1 {
			t.Errorf("%s: status %d, and the bot heard %+v", where, status, heard)
		}
	}
	replay("at once", r.adapter)
	replay("on another replica", replica)
	time.Sleep(2 * time.Millisecond) // an id counts whole milliseconds
	restarted := r.another(Options{})
	runs[restarted] = r.launch(restarted)
	replay("after a restart", restarted)
}

// promptReplay sends a line to two replicas while the bot is slow, and expects it to be carried out that often.
func promptReplay(line string, runs int) func(*testing.T) {
	return func(t *testing.T) {
		r := newRig(t, fakediscord.Options{}, Options{})
		r.SetGatewayDown(true)
		slow, release := context.WithCancel(r.ctx)
		defer release()
		r.bot.otherReplicas = 1
		r.bot.reply = func(chat.Request, chat.Rights) chat.Reply {
			<-slow.Done()
			return chat.Public(words("done"))
		}
		replica := r.another(Options{})
		replica.deadlines.patience, r.adapter.deadlines.patience = 0, 0
		second := r.launch(replica)
		r.until("the replica", func() bool { return replica.lastSeen.Load() != nil })
		first := r.start()
		x := r.Command(alice, line)
		r.until("the acknowledgement", func() bool { return r.Stats().Deferred == 1 })
		r.launched.Store(replica)
		r.send(x.Delivery())
		r.until("the refusal", func() bool { return strings.Contains(r.log.text(), "(40060)") })
		release()
		for _, run := range []running{first, second} {
			run.stop()
			r.must(run.wait())
		}
		if heard := r.bot.heard(); len(heard) != runs || r.Stats().FollowUps != 1 {
			t.Errorf("the bot heard %+v, and %d answers were shown", heard, r.Stats().FollowUps)
		}
	}
}

func lostAcknowledgementIsNoReplay(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.adapter.deadlines.transit = -1
	r.bot.reply = always(chat.Private(words("done")))
	r.start()
	r.FailNext(fakediscord.Callback, fakediscord.BadGateway)
	if got := r.answer(r.Command(alice, "/guess word")); got.Text != "done" || !got.Deferred {
		t.Errorf("got %+v", got)
	}
}

func endpointIsSet(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.SetEndpoint("")
	r.SetGatewayDown(true)
	r.launched.Store(r.adapter)
	if err := r.another(Options{}).SetEndpoint(r.ctx); err == nil || !strings.Contains(err.Error(), "wordbot serve") {
		t.Errorf("with no bot running: %v", err)
	}
	r.start()
	if _, err := r.Command(alice, "/play").Wait(r.ctx); !errors.Is(err, fakediscord.ErrOffline) {
		t.Errorf("before it was set: %v", err)
	}
	r.must(r.another(Options{}).SetEndpoint(r.ctx))
	r.echoes(alice)
}
