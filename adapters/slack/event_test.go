package slack

import (
	"context"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/bot/chat"
)

const said = `"type":"message","channel":"C1","user":"UANN","text":"a &amp;amp; b","ts":"1700000001.000250"`

var listening = setup{Options: Options{ThreadGuesses: true}}

func TestThreadMessageBecomesRequest(t *testing.T) {
	t.Parallel()
	r := connect(t, listening, always(chat.Reply{}))
	want := chat.Request{
		Event: "C1/1700000001.000250", Group: "slack:" + fakeslack.Team, Channel: channel, User: "slack:UANN",
		Thread: "1700000000.000100", Source: chat.Said, Text: "a &amp; b", Sent: time.Unix(1700000001, 250_000),
	}
	for i, extra := range []string{``, `,"subtype":"thread_broadcast"`} {
		r.ack(r.slack.Event(`{` + said + `,"thread_ts":"1700000000.000100"` + extra + `}`))
		if diff := cmp.Diff(want, r.lastRequest()); diff != "" || r.requestCount() != i+1 {
			t.Errorf("request %d of %d: %s", i+1, r.requestCount(), diff)
		}
	}
}

func TestOtherMessagesAreIgnored(t *testing.T) {
	t.Parallel()
	r := connect(t, listening, hello)
	for _, extra := range []string{
		``, `,"thread_ts":"1700000001.000250"`, `,"thread_ts":"1.0","bot_id":"B1"`, `,"thread_ts":"1.0","subtype":"message_changed"`,
	} {
		r.ack(r.slack.Event(`{` + said + extra + `}`))
	}
	deaf := connect(t, setup{}, hello)
	deaf.ack(deaf.slack.Say(ann, "1.0", "word"))
	if n := r.requestCount() + deaf.requestCount(); n != 0 {
		t.Errorf("%d requests reached the bot", n)
	}
}

func TestReactions(t *testing.T) {
	t.Parallel()
	r := connect(t, listening, func(_ context.Context, q chat.Request, _ chat.Rights) chat.Reply {
		reaction, _ := strconv.Atoi(q.Text)
		return chat.Reply{Reaction: chat.Reaction(reaction), Public: true, Blocks: []chat.Block{sentence("never shown")}}
	})
	r.slack.SetUser(ann.User, fakeslack.User{Team: "TGUEST"})
	for reaction, want := range map[chat.Reaction]string{
		chat.Accepted: "white_check_mark", chat.Refused: "x", chat.Repeated: "repeat", chat.TooSoon: "hourglass_flowing_sand",
	} {
		if got := r.answer(r.slack.Say(ann, "1.0", strconv.Itoa(int(reaction)))); got.Reaction != want {
			t.Errorf("got %+v, want %s", got, want)
		}
	}
	if group, shown := r.lastRequest().Group, r.slack.Messages(ann.Channel); group != "slack:"+fakeslack.Team || len(shown) > 0 {
		t.Errorf("a guest played in %s, and the channel shows %+v", group, shown)
	}
}

func TestWorkspaceEvents(t *testing.T) {
	t.Parallel()
	const group = "slack:" + fakeslack.Team
	r := connect(t, setup{}, hello)
	r.ack(r.slack.Event(`{"type":"channel_id_changed","old_channel_id":"G1","new_channel_id":"C9"}`))
	if got := noticed[chat.ChannelMoved](r); !slices.Equal(got, []chat.ChannelMoved{{Group: group, From: "slack:G1", To: "slack:C9"}}) {
		t.Errorf("got %+v", got)
	}
	for _, kind := range []string{"channel_archive", "channel_left", "channel_deleted", "group_deleted"} {
		r.ack(r.slack.Event(`{"type":"` + kind + `","channel":"C9"}`))
	}
	if got := noticed[chat.ChannelDeleted](r); !slices.Equal(got, slices.Repeat([]chat.ChannelDeleted{{Group: group, Channel: "slack:C9"}}, 2)) {
		t.Errorf("got %+v", got)
	}
	r.ack(r.slack.Event(`{"type":"tokens_revoked","tokens":{"oauth":["U1"]}}`))
	r.ack(r.slack.Event(`{"type":"tokens_revoked","tokens":{"bot":["U0BOT"]}}`))
	r.eventually("a roster after the stale event", func() bool { return len(noticed[chat.Roster](r)) == 2 })
	r.slack.Revoke(fakeslack.BotToken)
	r.ack(r.slack.Event(`{"type":"app_uninstalled"}`))
	r.wantRejection("SLACK_BOT_TOKEN")
	if got := noticed[chat.Removed](r); !slices.Equal(got, []chat.Removed{{Group: group}, {Group: group}}) {
		t.Errorf("got %+v", got)
	}
}

func TestSentAt(t *testing.T) {
	fallback := time.Unix(7, 0)
	for _, ts := range []string{"", ".", "-1.0", "1h1", "1.2.3", "99999999999999999999.0"} {
		if got := sentAt(ts, fallback); !got.Equal(fallback) {
			t.Errorf("sentAt(%q) = %v", ts, got)
		}
	}
}

func TestOnlyTheBotsOwnRecentArrivalIsAnInvitation(t *testing.T) {
	t.Parallel()
	r := connect(t, setup{}, hello)
	r.ack(r.slack.Enter(ann))
	r.ack(r.slack.Event(`{"type":"member_joined_channel","user":"U0BOT","channel":"C7","event_ts":"1700000000.000100"}`))
	r.ack(r.slack.Invite(ann))
	if got := noticed[chat.Invited](r); !slices.Equal(got, []chat.Invited{{Group: "slack:" + fakeslack.Team, Channel: channel, Locale: "en-US"}}) {
		t.Errorf("got %+v", got)
	}
}
