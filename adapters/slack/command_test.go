package slack

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/wordbot/wordbot/adapters/internal/inflight"
	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/bot/chat"
)

func TestCommandBecomesRequest(t *testing.T) {
	t.Parallel()
	r := connect(t, setup{Options: Options{CommandPrefix: "wb"}}, always(chat.Private(chat.Text{chat.Usage("/ladder a b")})))
	answer := r.answer(r.slack.Command(fakeslack.Actor{Channel: "D1", User: "UANN"}, "/wb-ladder hit -> cog &lt;"))
	want := chat.Request{
		Group: "slack:" + fakeslack.Team, Channel: "slack:D1", User: "slack:UANN", Direct: true,
		Source: chat.Typed, Command: "ladder", Text: "hit -> cog &lt;", Sent: time.Now(),
	}
	first := r.lastRequest()
	if diff := cmp.Diff(want, first, cmpopts.IgnoreFields(want, "Event"), cmpopts.EquateApproxTime(time.Minute)); diff != "" {
		t.Error(diff)
	}
	if answer.Text != "/wb-ladder a b" {
		t.Errorf("the usage reads %q", answer.Text)
	}
	if r.ask("/wb-ladder"); r.lastRequest().Event == first.Event {
		t.Error("two commands share an event id")
	}
}

func TestWhoSeesAnAnswer(t *testing.T) {
	t.Parallel()
	var huge chat.Text // too large for an ack
	for range 400 {
		huge = append(huge, chat.Strong("a"), chat.Plain("b"))
	}
	for name, c := range map[string]struct {
		line           string
		reply          chat.Reply
		access         fakeslack.Access
		echoed         bool
		pictures, used int // and uploads
	}{
		"public":              {line: "/ladder", reply: chat.Public(sentence("hi")), echoed: true},
		"private":             {line: "/ladder", reply: chat.Private(sentence("hi"))},
		"public guess":        {line: "/guess word", reply: chat.Public(sentence("hi"))},
		"pictured guess":      {line: "/guess word", reply: chat.Public(board(0)), pictures: 1, used: 1},
		"picture":             {line: "/grid", reply: chat.Public(board(0)), echoed: true, pictures: 1, used: 1},
		"private picture":     {line: "/grid", reply: chat.Private(board(0))},
		"without the bot":     {line: "/grid", reply: chat.Public(board(0)), access: fakeslack.Outside, echoed: true},
		"between two people":  {line: "/grid", reply: chat.Public(board(0)), access: fakeslack.Hidden, echoed: true},
		"too large for acks":  {line: "/ladder", reply: chat.Public(huge)},
		"large and private":   {line: "/ladder", reply: chat.Private(huge)},
		"a typed dialog":      {line: "/daily", reply: chat.Reply{Dialog: true, Replace: true, Blocks: []chat.Block{sentence("hi")}}},
		"a board kept a text": {line: "/grid", reply: chat.Public(chat.Board{Tiles: board(0).Tiles, TextOnly: true}), echoed: true},
	} {
		t.Run(name, func(t *testing.T) {
			r := connect(t, setup{timing: unhurried}, always(c.reply))
			r.slack.SetAccess(ann.Channel, c.access)
			got := r.ask(c.line)
			if public := got.To == ""; public != c.reply.Public || got.Echoed != c.echoed || len(got.Pictures) != c.pictures || got.Modal != "" {
				t.Errorf("got %+v", got)
			}
			if c.pictures == 0 && got.Text == "" {
				t.Error("the answer has neither a picture nor text")
			}
			if used := r.slack.Calls("files.getUploadURLExternal"); used != c.used {
				t.Errorf("%d uploads, want %d", used, c.used)
			}
		})
	}
}

func TestAnswerSurvivesFaults(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		method     string
		fault      fakeslack.Fault
		processing time.Duration
		pictures   int
	}{
		"the file race":     {processing: 100 * time.Millisecond, pictures: 1},
		"a file never done": {processing: time.Hour},
		"uploads forbidden": {method: "files.getUploadURLExternal", fault: "file_uploads_disabled"},
		"uploads limited":   {method: "files.completeUploadExternal", fault: fakeslack.TooMany},
		"files blocked":     {method: "chat.postMessage", fault: "slack_connect_file_link_sharing_blocked"},
		"posts limited":     {method: "chat.postMessage", fault: fakeslack.TooMany},
		"posts failing":     {method: "chat.postMessage", fault: fakeslack.Unavailable},
		"no channel info":   {method: "conversations.info", fault: fakeslack.Unavailable, pictures: 1},
	} {
		t.Run(name, func(t *testing.T) {
			r := connect(t, setup{fake: fakeslack.Options{Processing: c.processing}}, always(chat.Public(board(0))))
			r.slack.Inject(c.method, c.fault)
			got := r.ask("/grid")
			if len(got.Pictures) != c.pictures || strings.Contains(got.Text, "Z") == (c.pictures > 0) {
				t.Errorf("got %+v, want %d pictures or else the board as text", got, c.pictures)
			}
			if uploads, posts := r.slack.Calls("files.getUploadURLExternal"), len(r.slack.Messages(ann.Channel)); uploads != 1 || posts != 1 {
				t.Errorf("%d uploads and %d messages, want one of each", uploads, posts)
			}
		})
	}
}

func TestResponseURLFaults(t *testing.T) {
	t.Parallel()
	for _, fault := range []fakeslack.Fault{"expired_url", fakeslack.Unavailable, fakeslack.TooMany} {
		r := connect(t, setup{}, always(chat.Private(sentence("hi"), chat.Buttons{{Label: "Again", Action: chat.Action{Command: "ladder"}}})))
		first := r.ask("/ladder")
		r.slack.Inject("response_url", fault)
		if got := r.press(first, "Again"); got.To != ann.User {
			t.Errorf("after %s, got %+v", fault, got)
		}
	}
}

func TestUndeliveredAnswerIsLoggedWithoutItsURL(t *testing.T) {
	t.Parallel()
	r := connect(t, setup{}, always(chat.Public(sentence("a secret word"))))
	r.slack.SetAccess(ann.Channel, fakeslack.Hidden)
	r.slack.Inject("response_url", fakeslack.Cut)
	r.ask("/guess a secret word")
	r.stop()
	<-r.ended
	if log := r.log.String(); !strings.Contains(log, "could not be delivered") || strings.Contains(log, "secret") {
		t.Errorf("the log reads %s", log)
	}
}

func TestLateAnswerIsAcknowledgedPrivately(t *testing.T) {
	t.Parallel()
	release := make(chan struct{})
	r := connect(t, hasty, func(context.Context, chat.Request, chat.Rights) chat.Reply {
		<-release
		return chat.Public(sentence("at last"))
	})
	e := r.slack.Command(ann, "/ladder")
	r.ack(e)
	close(release)
	if got := r.answer(e); got.Text != "at last" || got.To != "" || got.Echoed || got.Latency < inflight.Patience {
		t.Errorf("got %+v", got)
	}
}

func TestFullPoolSaysBusy(t *testing.T) {
	t.Parallel()
	release := make(chan struct{})
	r := connect(t, setup{}, func(context.Context, chat.Request, chat.Rights) chat.Reply {
		<-release
		return chat.Private(sentence("done"))
	})
	r.eventually("the end of the roster's job", func() bool { return len(noticed[chat.Roster](r)) > 0 && r.adapter.requests.Load() == 0 })
	var held []*fakeslack.Exchange
	for range maxRequests {
		held = append(held, r.slack.Command(ann, "/ladder"))
	}
	got := r.ask("/ladder")
	close(release)
	if !strings.Contains(got.Text, "busy") || got.To != ann.User {
		t.Errorf("got %+v", got)
	}
	for _, e := range held {
		r.answer(e)
	}
}

func TestFloodOfPicturesLeavesUploadsForPosts(t *testing.T) {
	t.Parallel()
	r := connect(t, setup{fake: fakeslack.Options{RateLimits: true}}, func(_ context.Context, q chat.Request, _ chat.Rights) chat.Reply {
		return chat.Public(board(len(q.Text)))
	})
	const total = 150
	var asked []*fakeslack.Exchange
	for i := range total {
		asked = append(asked, r.slack.Command(fakeslack.Actor{Channel: fmt.Sprint("C", i), User: "U1"}, "/grid "+strings.Repeat("a", i)))
	}
	pictured := 0
	for _, e := range asked {
		pictured += len(r.answer(e).Pictures)
	}
	if pictured == 0 || pictured == total || r.slack.Calls("429") > 0 {
		t.Errorf("%d of %d had pictures, with %d calls over a limit", pictured, total, r.slack.Calls("429"))
	}
	if _, err := r.adapter.Post(r.ctx, chat.Place{Channel: "slack:CDAILY"}, "daily", chat.Public(board(200), board(201))); err != nil {
		t.Fatal(err)
	}
	if got := r.slack.Messages("CDAILY")[0]; len(got.Pictures) != 2 {
		t.Errorf("the post is %+v", got)
	}
}
