package discord

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
)

func TestConfigure(t *testing.T) {
	const posting, threads = fakediscord.Permission(postingPermissions), fakediscord.Permission(threadPermissions)
	type application = fakediscord.Application
	link := func(permissions fakediscord.Permission, scopes ...string) fakediscord.Install {
		return fakediscord.Install{Link: &fakediscord.InstallLink{Scopes: append([]string{"applications.commands"}, scopes...), Permissions: permissions}}
	}
	owned := func(flags int, server fakediscord.Install) application {
		return application{Description: "Ours", Icon: "ours", Flags: flags, Installs: map[int]fakediscord.Install{0: server, 1: link(0)}}
	}
	// turns expects a second call to change nothing.
	turns := func(o Options, before, want application, edits int) func(*testing.T) {
		return func(t *testing.T) {
			r := newRig(t, fakediscord.Options{}, o)
			r.EditApplication(func(app *application) { *app = before })
			r.must(r.adapter.Configure(r.ctx))
			r.must(r.adapter.Configure(r.ctx))
			got := r.Application()
			got.Link = nil
			if diff := cmp.Diff(want, got); diff != "" || r.Stats().ApplicationEdits != edits {
				t.Errorf("after %d edits: %s", r.Stats().ApplicationEdits, diff)
			}
		}
	}
	guesses := Options{ThreadGuesses: true}
	together(t, map[string]func(*testing.T){
		"adds the bot":            turns(Options{}, owned(0, link(0)), owned(0, link(posting, "bot")), 1),
		"adds thread guesses":     turns(guesses, owned(1<<15|1<<23, link(posting, "bot")), owned(1<<15|1<<19|1<<23, link(posting|threads, "bot")), 1),
		"keeps the owner's link":  turns(guesses, owned(1<<18, link(8, "bot")), owned(1<<18, link(8, "bot")), 0),
		"keeps a link turned off": turns(Options{}, owned(0, fakediscord.Install{}), owned(0, fakediscord.Install{}), 0),
		"fills in a new application": func(t *testing.T) {
			r := newRig(t, fakediscord.Options{}, Options{Language: "de", PublicURL: "https://words.example.test"})
			r.must(r.adapter.Configure(r.ctx))
			if app := r.Application(); !strings.Contains(app.Description, "Rätsel") || app.Icon == "" || app.EndpointURL != "" || !cmp.Equal(app.Link, link(posting, "bot").Link) {
				t.Errorf("got %+v", app)
			}
		},
	})
}

func TestInviteURLIsAskedForOnce(t *testing.T) {
	t.Parallel()
	r := newRig(t, fakediscord.Options{}, Options{})
	for range 3 {
		if url, err := r.adapter.InviteURL(r.ctx); err != nil || !strings.Contains(url, "client_id=100000000000000001&scope=bot+") {
			t.Errorf("got %q, %v", url, err)
		}
	}
	unlucky := r.another(Options{})
	for _, down := range []bool{true, false} {
		r.SetDown(down)
		if url, err := unlucky.InviteURL(r.ctx); err == nil {
			t.Errorf("soon after a failure, got %q", url)
		}
	}
	if reads := r.Stats().ApplicationReads; reads != 1 {
		t.Errorf("%d reads of the application", reads)
	}
}
