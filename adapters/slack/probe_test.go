package slack

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/bot/chat"
)

func TestDiagnoseChannel(t *testing.T) {
	t.Parallel()
	failing := func(method string, fault fakeslack.Fault) func(*fakeslack.Server) {
		return func(s *fakeslack.Server) { s.Inject(method, fault) }
	}
	with := func(a fakeslack.Access) func(*fakeslack.Server) {
		return func(s *fakeslack.Server) { s.SetAccess(ann.Channel, a) }
	}
	for name, c := range map[string]struct {
		spoil    func(*fakeslack.Server)
		remedies []string // for each step, where "" is none
	}{
		"all well":         {with(fakeslack.Member), []string{"", "", "", ""}},
		"not invited":      {with(fakeslack.Outside), []string{"/invite"}},
		"a wrong id":       {with(fakeslack.Hidden), []string{"Check the id"}},
		"no scope to post": {failing("chat.postMessage", "missing_scope"), []string{"wordbot manifest"}},
		"one upload fails": {failing("files.getUploadURLExternal", "storage_limit_reached"), []string{"allow files", "", "", ""}},
		"files denied":     {func(s *fakeslack.Server) { s.DenyFiles(ann.Channel) }, []string{"allow files", "", "", ""}},
		"no history":       {failing("conversations.history", "missing_scope"), []string{"", "", "history scope", ""}},
		"no edits":         {failing("chat.update", "cant_update_message"), []string{"", "moderates", "", ""}},
		"a lost answer":    {failing("chat.postMessage", fakeslack.Cut), []string{"network", ""}},
	} {
		t.Run(name, func(t *testing.T) {
			r := prepare(t, setup{}, nil)
			c.spoil(r.slack)
			got := r.adapter.DiagnoseChannel(r.ctx, channel)
			if !slices.EqualFunc(got, c.remedies, func(f chat.Finding, want string) bool {
				r.wantNoSecrets(f.Detail)
				return strings.Contains(f.Remedy, want) && (f.Remedy == "") == (want == "")
			}) {
				t.Errorf("got %q, want the remedies %q", got, c.remedies)
			}
			if left := r.slack.Messages(ann.Channel); len(left) > 0 || r.slack.Files() > 0 {
				t.Errorf("it left %+v, and %d files", left, r.slack.Files())
			}
		})
	}
}

func TestInterruptedDiagnosisLeavesNothing(t *testing.T) {
	t.Parallel()
	r := prepare(t, setup{}, nil)
	r.slack.Inject("chat.update", fakeslack.Hang)
	ctx, interrupt := context.WithCancel(r.ctx)
	defer interrupt()
	done := make(chan []chat.Finding)
	go func() { done <- r.adapter.DiagnoseChannel(ctx, channel) }()
	r.eventually("the edit", func() bool { return r.slack.Calls("chat.update") > 0 })
	interrupt()
	if got := <-done; len(r.slack.Messages(ann.Channel)) > 0 || r.slack.Files() > 0 {
		t.Errorf("after %q, the channel has %+v", got, r.slack.Messages(ann.Channel))
	}
}
