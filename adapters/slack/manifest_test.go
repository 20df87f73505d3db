package slack

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/bot/chat"
)

func manifestFor(t *testing.T, o Options) (m slack.Manifest) {
	t.Helper()
	data, err := Manifest(commands, o)
	if err == nil {
		err = json.Unmarshal(data, &m)
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestManifestFollowsTheCommandTable(t *testing.T) {
	want := []slack.ManifestSlashCommand{
		{Command: "/wb-ladder", Description: "Find a ladder", UsageHint: "FROM TO"},
		{Command: "/wb-guess", Description: "Make a move"},
		{Command: "/wb-wordbot-admin", Description: "Set up", ShouldEscape: true, UsageHint: "pause | allow WORD"},
	}
	for _, setting := range []string{"wb", "wb-", " /WB- "} {
		if diff := cmp.Diff(want, manifestFor(t, Options{CommandPrefix: setting}).Features.SlashCommands); diff != "" {
			t.Errorf("with the prefix %q: %s", setting, diff)
		}
	}
	for _, setting := range []string{"w b", strings.Repeat("w", 18)} {
		if _, err := Manifest(commands, Options{CommandPrefix: setting}); err == nil || !strings.Contains(err.Error(), "SLACK_COMMAND_PREFIX") {
			t.Errorf("with the prefix %q: %v", setting, err)
		}
	}
}

func TestManifestHearsMessagesOnlyForThreadGuesses(t *testing.T) {
	for _, on := range []bool{false, true} {
		m := manifestFor(t, Options{ThreadGuesses: on})
		events, scopes := m.Settings.EventSubscriptions.BotEvents, m.OAuthConfig.Scopes.Bot
		if slices.Contains(events, "message.channels") != on || slices.Contains(scopes, "reactions:write") != on || !m.Settings.SocketModeEnabled {
			t.Errorf("with thread guesses %v: %v, %v", on, events, scopes)
		}
	}
}

func TestManifestLetsPeopleWriteDirectMessages(t *testing.T) {
	data, err := Manifest(commands, Options{})
	features := manifestFor(t, Options{}).Features
	if err != nil || !strings.Contains(string(data), `"messages_tab_read_only_enabled": false`) ||
		!features.AppHome.MessagesTabEnabled || features.BotUser.DisplayName != appName {
		t.Errorf("got %s, %v", data, err)
	}
}

func TestDiagnose(t *testing.T) {
	t.Parallel()
	installed := fakeslack.Options{Scopes: Options{}.scopes()}
	for name, c := range map[string]struct {
		options Options
		outage  bool
		want    []string // how each failure starts
	}{
		"all well":      {},
		"a scope short": {options: Options{ThreadGuesses: true}, want: []string{"Slack scopes: the app lacks reactions:write"}},
		"swapped": {
			options: Options{BotToken: fakeslack.AppToken, AppToken: fakeslack.BotToken},
			want:    []string{"SLACK_BOT_TOKEN: Slack rejected", "SLACK_APP_TOKEN: Slack rejected"},
		},
		"an outage": {outage: true, want: []string{"SLACK_BOT_TOKEN: could not be checked"}},
	} {
		r := prepare(t, setup{Options: c.options, fake: installed}, nil)
		if c.outage {
			r.slack.Inject("auth.test", fakeslack.Cut)
		}
		var failures []string
		for _, finding := range r.adapter.Diagnose(r.ctx) {
			if r.wantNoSecrets(finding.Detail); finding.Remedy != "" {
				failures = append(failures, finding.Subject+": "+finding.Detail)
			}
		}
		if !slices.EqualFunc(failures, c.want, strings.HasPrefix) {
			t.Errorf("%s: got %q, want %q", name, failures, c.want)
		}
	}
}

func TestManifestHasHomeDirectMessagesAndInvitations(t *testing.T) {
	for _, threads := range []bool{false, true} {
		m := manifestFor(t, Options{ThreadGuesses: threads})
		events := m.Settings.EventSubscriptions.BotEvents
		for _, want := range []string{"app_home_opened", "member_joined_channel", "message.im", "user_change"} {
			if i := slices.Index(events, want); i < 0 || slices.Contains(events[i+1:], want) {
				t.Errorf("%v does not have %s once", events, want)
			}
		}
		if !m.Features.AppHome.HomeTabEnabled || !slices.Contains(m.OAuthConfig.Scopes.Bot, "usergroups:read") {
			t.Errorf("got %+v", m)
		}
	}
}

// firstScopes are those of an app made from the first release's manifest.
var firstScopes = []string{
	"commands", "chat:write", "files:write", "users:read", "channels:read", "groups:read", "im:read",
	"channels:history", "groups:history", "im:history",
}

func TestDiagnoseTellsAnOldAppToPasteTheManifest(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		scopes []string
		old    bool
	}{{firstScopes, true}, {manifestFor(t, Options{}).OAuthConfig.Scopes.Bot, false}, {nil, false}} {
		r := prepare(t, setup{fake: fakeslack.Options{Scopes: c.scopes}}, nil)
		findings := r.adapter.Diagnose(r.ctx)
		if told := slices.ContainsFunc(findings, func(f chat.Finding) bool { return strings.Contains(f.Remedy, "`wordbot manifest`") }); told != c.old {
			t.Errorf("with the scopes %v: %q", c.scopes, findings)
		}
	}
}
