package discord

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot/chat"
)

func TestDeletedChannelsAreNoticed(t *testing.T) {
	t.Parallel()
	r := newRig(t, fakediscord.Options{}, Options{})
	hidden, missed, live := fakediscord.Actor{Channel: 1}, fakediscord.Actor{Channel: 2}, fakediscord.Actor{Channel: 3}
	group := platform.ID(alice.GuildID())
	at := func(a fakediscord.Actor) chat.Place { return chat.Place{Group: group, Channel: r.channel(a)} }
	r.Deny(hidden, fakediscord.ViewChannel)
	r.DeleteChannel(missed)
	r.start()
	r.until("a list", func() bool { return len(noticed[chat.ChannelList](r.bot)) > 0 })
	newer := platform.ID(fmt.Sprint(snowflakeAt(time.Now().Add(time.Second))))
	if list := noticed[chat.ChannelList](r.bot)[0]; list.Group != group || !list.Lacks(r.channel(missed)) || list.Lacks(r.channel(hidden)) || list.Lacks(newer) {
		t.Error("the list must lack only the deleted channel")
	}
	for _, a := range []fakediscord.Actor{hidden, missed} {
		if _, err := r.adapter.Post(r.ctx, at(a), "key", chat.Public(words("hello"))); !errors.As(err, new(*chat.ChannelError)) {
			t.Errorf("got %v", err)
		}
	}
	r.Outage(0)
	r.DeleteChannel(live)
	r.until("two deletions", func() bool { return len(noticed[chat.ChannelDeleted](r.bot)) >= 2 })
	if got := noticed[chat.ChannelDeleted](r.bot); !slices.Equal(got, []chat.ChannelDeleted{chat.ChannelDeleted(at(missed)), chat.ChannelDeleted(at(live))}) {
		t.Errorf("got %+v", got)
	}
}

func TestRequestsInAThreadNameItsChannel(t *testing.T) {
	t.Parallel()
	r := newRig(t, fakediscord.Options{MessageContent: true}, Options{ThreadGuesses: true})
	open := func(key string) fakediscord.Actor {
		head, err := r.adapter.Post(r.ctx, r.place(alice), key, chat.Public(words("game")))
		r.must(errors.Join(err, r.adapter.OpenThread(r.ctx, r.place(alice), head, "Relay")))
		return fakediscord.Actor{Thread: string(head)}
	}
	earlier := open("before the start")
	r.start()
	for _, in := range []fakediscord.Actor{earlier, open("since")} {
		r.Say(in, "cord")
		r.answer(r.Command(in, "/guess cord"))
	}
	r.until("four requests", func() bool { return len(r.bot.heard()) == 4 })
	for _, request := range r.bot.heard() {
		if request.Parent != r.channel(alice) {
			t.Errorf("got %+v", request)
		}
	}
}

func TestCheckingAChampionsRole(t *testing.T) {
	t.Parallel()
	type role = fakediscord.Role
	const manage = fakediscord.ManageRoles
	for name, c := range map[string]struct {
		prize           role
		admin, bot      fakediscord.Permission
		owner           string
		want, wantInURL string
	}{
		"fit":                 {prize: role{ID: "5", Position: 1, Permissions: fakediscord.MentionEveryone}, admin: manage, bot: fakediscord.Administrator},
		"deleted":             {prize: role{ID: "6"}, want: "role.deleted"},
		"managed":             {prize: role{ID: "5", Managed: true}, want: "role.managed"},
		"moderates":           {prize: role{ID: "5", Permissions: fakediscord.ManageMessages}, want: "role.moderates"},
		"moderates somewhere": {prize: role{ID: "5", InChannels: fakediscord.ManageMessages}, want: "role.moderates"},
		"admin may not":       {prize: role{ID: "5", Position: 1}, bot: manage, want: "role.admin_cannot_give"},
		"above both":          {prize: role{ID: "5", Position: 9}, admin: manage, bot: manage, want: "role.admin_cannot_give role.too_low"},
		"bot may not":         {prize: role{ID: "5", Position: 1}, owner: alice.UserID(), want: "role.needs_permission", wantInURL: fmt.Sprint(postingPermissions | int64(manage))},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, fakediscord.Options{}, Options{})
			r.Describe(0, fakediscord.Guild{OwnerID: c.owner, Roles: []role{
				c.prize, {ID: "2", Position: 2, Permissions: c.bot, Members: []string{fakediscord.BotID}}, {ID: "3", Position: 3, Permissions: c.admin, Members: []string{alice.UserID()}},
			}})
			_ = r.channel(alice)
			faults, err := r.adapter.CheckRole(r.ctx, platform.ID(alice.GuildID()), platform.ID("5"), platform.ID(alice.UserID()))
			r.must(err)
			var codes []string
			var url string
			for _, fault := range []error{faults.Role, faults.Admin, faults.Bot} {
				if refusal, ok := errors.AsType[*chat.ChannelError](fault); ok {
					codes, url = append(codes, refusal.Code), refusal.URL
				}
			}
			if strings.Join(codes, " ") != c.want || !strings.Contains(url, c.wantInURL) {
				t.Errorf("got %q with %q", codes, url)
			}
		})
	}
}

func TestGivingAndTakingARole(t *testing.T) {
	t.Parallel()
	r := newRig(t, fakediscord.Options{}, Options{})
	r.Describe(0, fakediscord.Guild{Roles: []fakediscord.Role{
		{ID: "1", Position: 1}, {ID: "2", Position: 2, Permissions: fakediscord.ManageRoles, Members: []string{fakediscord.BotID}}, {ID: "3", Position: 3},
	}})
	a, group, role, user := r.adapter, platform.ID(alice.GuildID()), platform.ID("1"), platform.ID(alice.UserID())
	r.must(a.GiveRole(r.ctx, group, role, user))
	if has, err := a.HasRole(r.ctx, group, role, user); !has || err != nil {
		t.Errorf("got %t, %v", has, err)
	}
	if r.must(a.TakeRole(r.ctx, group, role, user)); len(r.Holders(0, "1")) > 0 {
		t.Error("the role was not taken")
	}
	if err := a.GiveRole(r.ctx, group, platform.ID("3"), user); !errors.As(err, new(*chat.ChannelError)) {
		t.Errorf("a role that is too high gave %v", err)
	}
	r.must(a.TakeRole(r.ctx, group, platform.ID("4"), user))
	r.Leave(alice)
	r.must(a.TakeRole(r.ctx, group, role, user))
	if err := a.GiveRole(r.ctx, group, role, user); !errors.Is(err, chat.ErrNoMember) {
		t.Errorf("a member who has left gave %v", err)
	}
}
