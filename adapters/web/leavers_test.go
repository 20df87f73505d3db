package web

import (
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/adapters/internal/testing/fakeslack"
)

func TestLinkEndsWhenItsPlayerOrTheBotLeaves(t *testing.T) {
	t.Parallel()
	ann := func(r *rig) player { return r.onDiscord(1, "Ann") }
	for name, c := range map[string]struct {
		player func(*rig) player
		leave  func(*rig)
	}{
		"a member leaves a server": {ann, func(r *rig) {
			r.discord.Leave(fakediscord.Actor{User: 1})
			r.skip(10 * time.Second)
		}},
		"the bot is removed": {ann, func(r *rig) { r.discord.Remove(0) }},
		"Slack says that an account is deactivated": {(*rig).onSlack, func(r *rig) {
			r.slack.Event(`{"type":"user_change","user":{"id":"UANN","deleted":true}}`)
		}},
		"Slack is asked": {(*rig).onSlack, func(r *rig) {
			r.slack.SetUser(slackAnn.User, fakeslack.User{Deactivated: true})
			r.skip(10 * time.Second)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := start(t, setup{})
			page := r.visit(c.player(r).link("/daily ladder"))
			r.discord.FailNext(fakediscord.Member, fakediscord.Unavailable)
			r.slack.Event(`{"type":"user_change","user":{"id":"UANN","deleted":false}}`)
			if page.look().Play == nil {
				t.Fatal("the link has ended too soon")
			}
			c.leave(r)
			r.until("the link to end", func() bool { return page.ask("start", question{}).status == http.StatusUnauthorized })
			page.wantRefused(name)
		})
	}
}

func TestStarterLearnsWhyTheChannelRefusedTheGame(t *testing.T) {
	t.Parallel()
	r := start(t, setup{})
	r.slack.SetAccess(slackAnn.Channel, fakeslack.Restricted)
	r.onSlack().say("/play relay")
	r.until("the cause on Slack", func() bool {
		told := r.slack.Messages(fakeslack.DirectChannel(slackAnn.User))
		return len(told) == 1 && strings.Contains(told[0].Text, "isn't allowed to post")
	})

	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	r.discord.FailNext(fakediscord.Post, fakediscord.AutoModBlocked)
	exchange := r.discord.Command(fakediscord.Actor{User: 1}, "/play hunt")
	for _, phrase := range []string{"is starting", "AutoMod"} {
		if reply, err := exchange.Wait(ctx); err != nil || !reply.Private || !strings.Contains(reply.Text, phrase) {
			t.Fatalf("want %q on Discord, got %+v, %v", phrase, reply, err)
		}
	}
}
