package slack

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

var line = chat.Public(sentence("a line"))

func (r *rig) post(key string, message chat.Reply) chat.MessageID {
	r.Helper()
	id, err := r.adapter.Post(r.ctx, place, key, message)
	if err != nil {
		r.Fatal(err)
	}
	return id
}

func (r *rig) edit(id chat.MessageID, key string, message chat.Reply) {
	r.Helper()
	if err := r.adapter.Edit(r.ctx, place, id, key, message); err != nil {
		r.Fatal(err)
	}
}

func kindOf(err error) string {
	if _, ok := errors.AsType[*chat.BusyError](err); ok {
		return "busy"
	}
	if _, ok := errors.AsType[*chat.ChannelError](err); ok {
		return "channel"
	}
	if err == nil {
		return "none"
	}
	return "unknown"
}

func TestPostEditFind(t *testing.T) {
	t.Parallel()
	r := prepare(t, setup{fake: fakeslack.Options{Processing: 60 * time.Millisecond}}, nil)
	began := time.Now()
	r.slack.PostForeign(ann.Channel)
	id := r.post("game/1", chat.Public(sentence("Ready"), board(0)))
	r.slack.PostForeign(ann.Channel)
	for range 2 {
		r.edit(id, "game/1", chat.Public(board(0), chat.Note{chat.Plain("Go")}))
	}
	if got := r.slack.Messages(ann.Channel); len(got) != 1 || len(got[0].Pictures) != 1 || r.slack.Calls("files.getUploadURLExternal") != 1 {
		t.Errorf("the channel has %+v, after %d uploads", got, r.slack.Calls("files.getUploadURLExternal"))
	}
	for i := range 55 { // more than a page
		r.adapter.limits.channels.Purge()
		r.post(fmt.Sprint("game/1", i), line)
	}
	for key, want := range map[string]chat.MessageID{"game/1": id, "game": ""} {
		if got, err := r.adapter.Find(r.ctx, place, key, began); got != want || err != nil {
			t.Errorf("Find(%q) = %q, %v; want %q", key, got, err, want)
		}
	}
	if err := r.adapter.Edit(r.ctx, place, "1.0", "game/1", line); !errors.Is(err, chat.ErrMessageGone) {
		t.Errorf("editing a deleted message: %v", err)
	}
}

func TestPostIsSentAtMostOnce(t *testing.T) {
	t.Parallel()
	for fault, want := range map[fakeslack.Fault]struct {
		kind  string
		there bool
	}{
		fakeslack.BadGateway:                  {"unknown", true},
		fakeslack.Cut:                         {"unknown", true},
		fakeslack.Unavailable:                 {"unknown", false},
		fakeslack.Unexplained:                 {"unknown", false},
		"internal_error":                      {"unknown", false},
		fakeslack.TooMany:                     {"busy", false},
		"not_in_channel":                      {"channel", false},
		"is_archived":                         {"channel", false},
		"restricted_action_read_only_channel": {"channel", false},
	} {
		t.Run(string(fault), func(t *testing.T) {
			r := prepare(t, setup{}, nil)
			r.slack.Inject("chat.postMessage", fault)
			_, err := r.adapter.Post(r.ctx, place, "key", chat.Public(board(0)))
			if kindOf(err) != want.kind || r.slack.Calls("chat.postMessage") != 1 {
				t.Errorf("got %v after %d calls, want the kind %s", err, r.slack.Calls("chat.postMessage"), want.kind)
			}
			if id, err := r.adapter.Find(r.ctx, place, "key", time.Now()); (id != "") != want.there || err != nil {
				t.Errorf("Find = %q, %v", id, err)
			}
		})
	}
}

func TestLastingRefusalsHaveCodes(t *testing.T) {
	t.Parallel()
	r := prepare(t, setup{}, nil)
	id := r.post("key", line)
	for fault, want := range map[fakeslack.Fault]string{
		"not_in_channel": "slack.not_invited", "channel_not_found": "slack.channel_unseen", "missing_scope": "slack.missing_scope",
		"is_archived": "slack.channel_archived", "is_inactive": "slack.channel_archived",
		"restricted_action": "slack.posting_restricted", "ekm_access_denied": "slack.posting_restricted",
		"posting_to_channel_denied": "slack.posting_restricted", // of a message with no file
		"messages_tab_disabled":     "slack.messages_tab_off", "team_access_not_granted": "slack.workspace_not_granted",
	} {
		r.adapter.limits.channels.Purge()
		r.slack.Inject("chat.postMessage", fault)
		r.slack.Inject("chat.update", fault)
		_, posting := r.adapter.Post(r.ctx, place, "other", line)
		for _, err := range []error{posting, r.adapter.Edit(r.ctx, place, id, "key", chat.Public(board(0)))} {
			if refusal, ok := errors.AsType[*chat.ChannelError](err); !ok || refusal.Code != want || text.English().Refusal(refusal) == "" {
				t.Errorf("%s: got %#v, want %s", fault, err, want)
			}
		}
	}
}

func TestChannelThatDeniesFilesGetsText(t *testing.T) {
	t.Parallel()
	r := prepare(t, setup{}, nil)
	earlier := r.post("earlier", chat.Public(sentence("Go"), board(0)))
	r.slack.DenyFiles(ann.Channel)
	r.edit(earlier, "earlier", chat.Public(sentence("Go"), board(0)))
	r.post("later", chat.Public(board(0)))
	got := r.slack.Messages(ann.Channel)
	if len(got) != 2 || slices.ContainsFunc(got, func(m fakeslack.Message) bool { return len(m.Pictures) > 0 || !strings.Contains(m.Text, "Z") }) {
		t.Errorf("the channel has %+v", got)
	}
}

func FuzzHistoryPage(f *testing.F) {
	f.Add(`{"event_type":"wordbot_post","event_payload":{"key":"k"}}`)
	f.Add(`{"event_type":7,"event_payload":[]}`)
	f.Fuzz(func(t *testing.T, metadata string) {
		if !json.Valid([]byte(metadata)) || strings.Count(metadata, "[")+strings.Count(metadata, "{") > 1000 {
			t.Skip()
		}
		var page historyPage
		err := json.Unmarshal([]byte(`{"messages":[{"metadata":`+metadata+`},{"metadata":{"event_type":"wordbot_post","event_payload":{"key":"own"}}}]}`), &page)
		if err != nil || readMark(page.Messages[1].Metadata).Key != "own" {
			t.Fatalf("the page reads %+v, %v", page, err)
		}
		if got := readMark(page.Messages[0].Metadata); got != (mark{}) && !strings.Contains(metadata, markType) && !strings.Contains(metadata, `\u`) {
			t.Errorf("took %s for %+v", metadata, got)
		}
	})
}

func TestFindNeverTakesFailureForAbsence(t *testing.T) {
	t.Parallel()
	r := prepare(t, setup{}, nil)
	r.slack.Inject("conversations.history", "missing_scope", fakeslack.Unexplained, fakeslack.Unavailable, fakeslack.TooMany)
	for i := range 4 {
		if _, err := r.adapter.Find(r.ctx, place, "key", time.Now()); err == nil || errors.Is(err, chat.ErrNoHistory) != (i == 0) {
			t.Errorf("fault %d gave %v", i, err)
		}
	}
}

func TestRevealGoesAheadOfScoreboards(t *testing.T) {
	t.Parallel()
	r := prepare(t, setup{fake: fakeslack.Options{RateLimits: true}, timing: func(t *timing) { t.pacing = 0 }}, nil)
	id := r.post("key", line)
	r.eventually("edits to run out", func() bool { return kindOf(r.adapter.Edit(r.ctx, place, id, "key", line)) == "busy" })
	if err := r.adapter.Edit(r.ctx, place, id, "key", chat.Public(sentence("Go"), board(0))); err != nil || r.slack.Calls("429") > 0 {
		t.Errorf("got %v, with %d calls over a limit", err, r.slack.Calls("429"))
	}
}

func TestFullChannelHoldsUpNoReply(t *testing.T) {
	t.Parallel()
	r := connect(t, setup{fake: fakeslack.Options{RateLimits: true}, timing: func(t *timing) { t.pacing = 0 }}, always(chat.Public(board(0))))
	r.replicas.Store(600) // so that the channel has one post in ten minutes
	r.eventually("posts to run out", func() bool {
		_, err := r.adapter.Post(r.ctx, place, "key", line)
		return kindOf(err) == "busy"
	})
	if got := r.ask("/grid"); !strings.Contains(got.Text, "Z") || r.slack.Calls("429") > 0 {
		t.Errorf("got %+v, with %d calls over a limit", got, r.slack.Calls("429"))
	}
}
