package slack

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/bot/chat"
)

const players chat.ID = "slack:S0PLAYERS"

// showRole answers with the role that the request's text names.
func showRole(ctx context.Context, q chat.Request, rights chat.Rights) chat.Reply {
	role, canPing, err := rights.FindRole(ctx, q.Text)
	switch {
	case errors.Is(err, chat.ErrNoRole):
		return chat.Private(sentence("none"))
	case err != nil || !canPing:
		return chat.Private(sentence("failed"))
	}
	return chat.Reply{Public: true, Ping: role, Blocks: []chat.Block{chat.Text{chat.Role(role)}, chat.Note{chat.Role(role)}}}
}

func TestFindRole(t *testing.T) {
	t.Parallel()
	const handle, id = "@word_players\n@word_players", "@S0PLAYERS\n@S0PLAYERS"
	for typed, want := range map[string][2]string{ // with a list of the groups, and on a plan that has none
		"<!subteam^S0PLAYERS|@word_players>": {handle, id},
		"<!subteam^S0PLAYERS>":               {handle, id},
		"S0PLAYERS":                          {handle, id},
		"@Word_Players":                      {handle, "none"},
		"@nobody":                            {"none", "none"},
		"SOMEPLAYERS":                        {"none", "none"},
		"@here":                              {"none", "none"},
		"<!channel>":                         {"none", "none"},
		"<@UANN>":                            {"none", "none"},
		"":                                   {"none", "none"},
	} {
		for i, listed := range []bool{true, false} {
			r := connect(t, setup{}, showRole)
			if !listed {
				r.slack.Inject("usergroups.list", "plan_upgrade_required")
			}
			r.slack.AddUserGroup(players.Native(), "word_players")
			r.slack.AddUserGroup("S0IMPOSTOR", "here")
			if got := r.ask("/wordbot-admin " + typed); got.Text != want[i] || len(got.Pings) > 0 {
				t.Errorf("%q with a list (%t) gave %+v", typed, listed, got)
			}
			r.wantQuietLog()
		}
	}
}

func TestFindRoleTellsAPlanFromAnOutage(t *testing.T) {
	t.Parallel()
	r := connect(t, setup{}, showRole)
	for fault, want := range map[fakeslack.Fault]string{"plan_upgrade_required": "none", fakeslack.Unavailable: "failed"} {
		r.slack.Inject("usergroups.list", fault)
		if got := r.ask("/wordbot-admin @players"); got.Text != want {
			t.Errorf("%s gave %q", fault, got.Text)
		}
	}
}

func TestOnlyAPostPings(t *testing.T) {
	t.Parallel()
	r := prepare(t, setup{}, nil)
	morning := chat.Reply{Ping: players, Blocks: []chat.Block{sentence("Today"), board(0)}}
	id, err := r.adapter.Post(r.ctx, place, "day", morning)
	if got := r.slack.Messages(ann.Channel); err != nil || len(got) != 1 || !slices.Equal(got[0].Pings, []string{players.Native()}) {
		t.Fatalf("got %+v, %v", got, err)
	}
	morning.Blocks[1] = board(1)
	if err := errors.Join(r.adapter.Edit(r.ctx, place, id, "day", morning), r.sendDirect(morning)); err != nil {
		t.Fatal(err)
	}
	morning.Ping = "slack:S1> <!channel"
	if _, err := r.adapter.Post(r.ctx, chat.Place{Channel: "slack:C2"}, "day", morning); err != nil {
		t.Fatal(err)
	}
	later := slices.Concat(r.slack.Messages(ann.Channel), r.slack.Messages(annAlone.Channel), r.slack.Messages("C2"))
	if len(later) != 4 || slices.ContainsFunc(later, func(m fakeslack.Message) bool { return len(m.Pings) > 0 }) {
		t.Errorf("got %+v", later)
	}
}
