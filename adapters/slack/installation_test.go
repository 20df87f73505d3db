package slack

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
	"github.com/wordbot/wordbot/bot/chat"
)

func TestEveryRouteReachesOneGroup(t *testing.T) {
	t.Parallel()
	for install, want := range map[fakeslack.Install]chat.ID{
		fakeslack.InWorkspace:     "slack:" + fakeslack.Team,
		fakeslack.InGridWorkspace: "slack:" + fakeslack.Team,
		fakeslack.AcrossGrid:      "slack:" + fakeslack.Organisation,
	} {
		r := connect(t, setup{Options: listening.Options, fake: fakeslack.Options{Install: install}}, always(chat.Reply{
			Dialog: true, Reaction: chat.Accepted,
			Blocks: []chat.Block{sentence("hi"), chat.Buttons{{Label: "Play", Action: chat.Action{Command: "ladder"}}, {Label: "Guess", Action: chat.Action{Command: "guess"}, Form: true}}},
		}))
		r.submit(r.press(r.ask("/ladder"), "Play"), "word")
		r.answer(r.slack.Say(ann, "1.0", "word"))
		r.ack(r.slack.Event(`{"type":"channel_id_changed","old_channel_id":"G1","new_channel_id":"C9"}`))
		r.eventually("the roster", func() bool { return len(noticed[chat.Roster](r)) > 0 })
		got := slices.Concat(noticed[chat.Roster](r)[0].Groups, []chat.ID{noticed[chat.ChannelMoved](r)[0].Group})
		for _, request := range r.requests {
			got = append(got, request.Group)
		}
		if !slices.Equal(got, slices.Repeat([]chat.ID{want}, 6)) {
			t.Errorf("install %d: got %v, want %s each time", install, got, want)
		}
	}
}

func TestAnotherWorkspaceSharesAGroupOnlyAcrossGrid(t *testing.T) {
	t.Parallel()
	for install, want := range map[fakeslack.Install]chat.ID{
		fakeslack.InWorkspace: "slack:T2", fakeslack.InGridWorkspace: "slack:T2", fakeslack.AcrossGrid: "slack:" + fakeslack.Organisation,
	} {
		r := connect(t, setup{fake: fakeslack.Options{Install: install}}, hello)
		r.answer(r.slack.Command(fakeslack.Actor{Team: "T2", Channel: "C1", User: "UANN"}, "/ladder"))
		if got := r.lastRequest().Group; got != want {
			t.Errorf("install %d: got %s, want %s", install, got, want)
		}
	}
}

func TestGridAdmins(t *testing.T) {
	t.Parallel()
	for _, install := range []fakeslack.Install{fakeslack.InGridWorkspace, fakeslack.AcrossGrid} {
		r := connect(t, setup{fake: fakeslack.Options{Install: install}}, func(ctx context.Context, _ chat.Request, rights chat.Rights) chat.Reply {
			return chat.Private(sentence(fmt.Sprint(rights.IsAdmin(ctx))))
		})
		for i, c := range []struct {
			user fakeslack.User
			want bool
		}{
			{fakeslack.User{}, false},
			{fakeslack.User{Admin: true}, true},
			{fakeslack.User{OrgAdmin: true, Team: "T2"}, true},
			{fakeslack.User{Admin: true, Team: "T2"}, install == fakeslack.AcrossGrid},
			{fakeslack.User{Admin: true, OrgAdmin: true, Team: "T3", Organisation: "EOTHER"}, false},
		} {
			sender := fakeslack.Actor{Channel: "C1", User: fmt.Sprint("U", i)}
			r.slack.SetUser(sender.User, c.user)
			if got := r.answer(r.slack.Command(sender, "/wordbot-admin pause")).Text; got != fmt.Sprint(c.want, nil) {
				t.Errorf("install %d, %+v: got %s", install, c.user, got)
			}
		}
	}
}
