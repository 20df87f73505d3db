package slack

import (
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/bot/chat"
)

var reveal = chat.Public(sentence("Find words"), board(0), chat.Buttons{{Label: "Play", Action: chat.Action{Command: "guess"}}})

// forget leaves the adapter knowing as little as after a restart.
func (r *rig) forget() {
	r.adapter.files.Purge()
	r.adapter.shown.Purge()
	r.adapter.heads.Purge()
	r.adapter.limits.channels.Purge()
}

func TestNewPictureFollowsInANewMessageOnce(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		spoil    func(*fakeslack.Server)
		messages []int // after the edit, and after it is repeated
	}{
		"all well":              {func(*fakeslack.Server) {}, []int{2, 2}},
		"the file is not ready": {func(s *fakeslack.Server) { s.DelayFiles(60 * time.Millisecond) }, []int{2, 2}},
		"the answer is lost":    {func(s *fakeslack.Server) { s.Inject("chat.postMessage", fakeslack.Cut) }, []int{2, 2}},
		"the post is lost":      {func(s *fakeslack.Server) { s.Inject("chat.postMessage", fakeslack.Unavailable) }, []int{1, 2}},
		"the upload fails":      {func(s *fakeslack.Server) { s.Inject("files.getUploadURLExternal", fakeslack.Unavailable) }, []int{1, 2}},
		"the history is closed": {func(s *fakeslack.Server) { s.Inject("conversations.history", "missing_scope") }, []int{1, 2}},
		"files are denied":      {func(s *fakeslack.Server) { s.DenyFiles(ann.Channel) }, []int{1, 1}},
	} {
		t.Run(name, func(t *testing.T) {
			r := prepare(t, setup{}, nil)
			began := time.Now()
			id := r.post("start", chat.Public(sentence("Get ready")))
			c.spoil(r.slack)
			for _, want := range c.messages {
				r.edit(id, "start", reveal)
				r.forget()
				got := r.slack.Messages(ann.Channel)
				if len(got) != want || !strings.Contains(got[0].Text, "Z") || strings.Contains(got[0].Text, "ready") || len(got[0].Controls) != 1 {
					t.Fatalf("the channel has %+v, want %d with the board as text in the first", got, want)
				}
				if want == 2 && (len(got[1].Pictures) != 1 || got[1].Text != "" || len(got[1].Controls) > 0) {
					t.Errorf("the second message is %+v, want the picture alone", got[1])
				}
			}
			if found, err := r.adapter.Find(r.ctx, place, "start", began); found != id || err != nil {
				t.Errorf("Find = %q, %v; want %q", found, err, id)
			}
		})
	}
}

func TestThreadUnderAPictureIsThatOfItsMessage(t *testing.T) {
	t.Parallel()
	r := connect(t, setup{Options: listening.Options, timing: unhurried}, always(chat.Reply{Reaction: chat.Accepted}))
	id := r.post("start", line)
	r.edit(id, "start", reveal)
	for _, lookups := range []int{0, 2} {
		before := r.slack.Calls("conversations.history")
		for range 2 {
			for _, parent := range r.slack.Messages(ann.Channel) {
				r.answer(r.slack.Say(ann, parent.TS, "*word*"))
				if got := r.lastRequest(); got.Thread != id || got.Text != "word" {
					t.Errorf("under %s the bot got %+v, want the thread %s", parent.TS, got, id)
				}
			}
		}
		if got := r.slack.Calls("conversations.history") - before; got != lookups {
			t.Errorf("%d look-ups, want %d", got, lookups)
		}
		r.forget()
	}
}

func TestEditInAnArchivedChannelIsRefused(t *testing.T) {
	t.Parallel()
	r := prepare(t, setup{}, nil)
	id := r.post("start", line)
	r.slack.SetAccess(ann.Channel, fakeslack.Archived)
	if err := r.adapter.Edit(r.ctx, place, id, "start", reveal); kindOf(err) != "channel" || r.slack.Files() > 0 {
		t.Errorf("got %v, after %d uploads", err, r.slack.Files())
	}
}

func TestChangingPostAddsNoMessageAndCountsThoseAfterIt(t *testing.T) {
	t.Parallel()
	r := prepare(t, setup{}, nil)
	id := r.post("start", chat.Public(sentence("Find words"), board(1)))
	changing := reveal
	changing.Changing = true
	r.edit(id, "start", changing)
	if got := r.slack.Messages(ann.Channel); len(got) != 1 || !strings.Contains(got[0].Text, "Z") {
		t.Errorf("the channel has %+v, want one message with the board as text", got)
	}
	for said := range 5 {
		if got, err := r.adapter.CountAfter(r.ctx, place, id, 3); got != min(said, 3) || err != nil {
			t.Errorf("after %d messages got %d, %v", said, got, err)
		}
		r.slack.PostForeign(ann.Channel)
	}
}
