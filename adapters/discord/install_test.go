package discord

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

func TestRegistrationFollowsThePortal(t *testing.T) {
	at := func(name string, installs []int, contexts ...int) fakediscord.Registration {
		return fakediscord.Registration{Name: name, IntegrationTypes: installs, Contexts: contexts}
	}
	server, user, both := []int{0}, []int{1}, []int{0, 1}
	registers := func(world fakediscord.Options, want ...fakediscord.Registration) func(*testing.T) {
		return func(t *testing.T) {
			r := newRig(t, world, Options{})
			r.start()
			r.must(r.another(Options{}).overwrite(r.ctx, r.bot.Commands(), nil)) // as at the next start
			if diff := cmp.Diff(want, r.Registered()); diff != "" {
				t.Error(diff)
			}
		}
	}
	play, admin := at("play", server, 0, 1), at("admin", server, 0)
	together(t, map[string]func(*testing.T){
		"servers only": registers(fakediscord.Options{}, at("ladder", server, 0, 1), at("guess", server, 0, 1), play, admin),
		"user install": registers(fakediscord.Options{UserInstall: true}, at("ladder", both, 0, 1, 2), at("guess", both, 0, 1, 2), play, admin),
		"users only":   registers(fakediscord.Options{UserInstall: true, NoGuildInstall: true}, at("ladder", user, 0, 1, 2), at("guess", user, 0, 1, 2)),
		"entry point": registers(fakediscord.Options{EntryPoint: true},
			at("ladder", server, 0, 1), at("guess", server, 0, 1), play, admin, at("launch", server, 0, 1, 2)),
	})
}

func TestPlace(t *testing.T) {
	bothWays(t, map[string]func(*testing.T){"decides group, name and rights": placeDecidesGroupNameAndRights})
}

func placeDecidesGroupNameAndRights(t *testing.T) {
	type seen struct {
		Personal, Admin, Invited bool
		Name, Code, Detail       string
	}
	r := newRig(t, fakediscord.Options{UserInstall: true}, Options{})
	sights := make(chan seen, 1)
	r.bot.reply = func(q chat.Request, rights chat.Rights) chat.Reply {
		got := seen{Personal: q.Group == chat.PersonalGroup(q.User), Name: q.Name}
		got.Admin, _ = rights.IsAdmin(context.Background())
		if refusal, ok := errors.AsType[*chat.ChannelError](rights.CheckPosting(context.Background())); ok {
			got.Code, got.Detail, got.Invited = refusal.Code, refusal.Detail, strings.Contains(refusal.URL, "&scope=bot+")
			if strings.Contains(text.English().Refusal(refusal), "http") || !strings.Contains(text.English().Refusal(refusal), refusal.Detail) {
				t.Errorf("the reason reads %q", text.English().Refusal(refusal))
			}
		}
		sights <- got
		return chat.Private(words("done"))
	}
	r.start()
	for name, c := range map[string]struct {
		actor  fakediscord.Actor
		denied fakediscord.Permission
		want   seen
	}{
		"a nick":           {actor: fakediscord.Actor{Admin: true, Nick: "Al", GlobalName: "Alice"}, want: seen{Admin: true, Name: "Al"}},
		"a global name":    {actor: fakediscord.Actor{GlobalName: "Alice"}, want: seen{Name: "Alice"}},
		"read only":        {denied: fakediscord.SendMessages, want: seen{Name: "user000", Code: "discord.missing_permission", Detail: "Send Messages"}},
		"a hidden channel": {actor: fakediscord.Actor{Channel: 2}, denied: fakediscord.ViewChannel, want: seen{Name: "user000", Code: "discord.missing_permission", Detail: "View Channel"}},
		"commands only":    {actor: fakediscord.Actor{Guild: 1, Admin: true}, want: seen{Admin: true, Name: "user000", Code: "discord.bot_not_in_server", Invited: true}},
		"a server without the app": {
			actor: fakediscord.Actor{Guild: 2, Uninstalled: true, Admin: true, Nick: "Al", GlobalName: "Alice"},
			want:  seen{Personal: true, Name: "Alice", Code: "discord.bot_not_in_server", Invited: true},
		},
		"the bot's DM":             {actor: fakediscord.Actor{Direct: true, GlobalName: "Alice"}, want: seen{Personal: true, Name: "Alice"}},
		"its DM by a user install": {actor: fakediscord.Actor{Direct: true, Uninstalled: true}, want: seen{Personal: true, Name: "user000", Code: "discord.no_shared_server", Invited: true}},
		"a group DM":               {actor: fakediscord.Actor{GroupDM: true}, want: seen{Personal: true, Name: "user000", Code: "discord.not_own_dm", Invited: true}},
		"a private thread":         {actor: fakediscord.Actor{PrivateThread: true}, want: seen{Name: "user000"}},
		"a thread closed to it": {
			actor: fakediscord.Actor{PrivateThread: true, Channel: 1}, denied: fakediscord.ManageThreads,
			want: seen{Name: "user000", Code: "discord.private_thread"},
		},
	} {
		r.Deny(c.actor, c.denied)
		r.answer(r.Command(c.actor, "/guess word"))
		if diff := cmp.Diff(c.want, <-sights); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}

	r.Join(1)
	r.answer(r.Command(fakediscord.Actor{Guild: 1}, "/guess word"))
	if got := <-sights; got.Code != "" {
		t.Errorf("after the invitation: %+v", got)
	}
}
