package discord

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot/chat"
)

func TestRoles(t *testing.T) {
	bothWays(t, map[string]func(*testing.T){
		"are found":                 rolesAreFound,
		"are pinged by a post only": onlyPostsPing,
	})
}

func rolesAreFound(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	r.Describe(0, fakediscord.Guild{Roles: []fakediscord.Role{
		{ID: "71", Name: "Word Players", Mentionable: true}, {ID: "72", Name: "mods"}, {ID: "73", Name: "Mods"}, {ID: "74", Name: "here"},
	}})
	r.bot.reply = func(q chat.Request, rights chat.Rights) chat.Reply {
		id, canPing, err := rights.FindRole(r.ctx, q.Text)
		switch {
		case errors.Is(err, chat.ErrNoRole):
			return chat.Private(words("none"))
		case err != nil:
			return chat.Private(chat.Text{chat.Code(outcome(err))})
		}
		return chat.Private(words(fmt.Sprint(id, " ", canPing)))
	}
	r.start()
	finds := func(a fakediscord.Actor, text, want string) {
		t.Helper()
		if got := r.answer(r.Command(a, "/guess "+text)).Text; got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
	finds(alice, "<@&72>", "discord:72 true")
	if lists := r.Stats().RoleLists; lists != 0 {
		t.Errorf("a mention cost %d calls", lists)
	}
	r.Deny(alice, fakediscord.MentionEveryone)
	for text, want := range map[string]string{
		"<@&71>": "discord:71 true", "71": "discord:71 true", "@word players": "discord:71 true", "Word Players": "discord:71 true",
		"<@&72>": "discord:72 false", "@Mods": "discord:73 false", "MODS": "none",
		"@everyone": "none", "everyone": "none", "@here": "none", "@@everyone": "none", "@": "none",
		alice.GuildID(): "none", "<@&" + alice.GuildID() + ">": "none", "<@&99>": "none", "<@71>": "none",
	} {
		finds(alice, text, want)
	}
	finds(aliceDM, "<@&71>", "none")
	finds(fakediscord.Actor{Guild: 5}, "mods", "`discord.bot_not_in_server`")
}

// onlyPostsPing relies on the fake, for which a ping in an edit or an answer is a violation.
func onlyPostsPing(t *testing.T) {
	r := newRig(t, fakediscord.Options{}, Options{})
	message := chat.Reply{Public: true, Ping: "discord:71", Blocks: []chat.Block{chat.Text{chat.Role("discord:72")}}}
	r.bot.reply = always(message)
	r.start()
	if got := r.answer(r.Command(alice, "/guess a")); got.Text != "<@&72>" {
		t.Errorf("an answer is %+v", got)
	}
	for i, c := range []struct {
		more   []chat.Block
		denied fakediscord.Permission
	}{
		{nil, 0},
		{[]chat.Block{board, board, words(strings.Repeat("word ", 2000))}, 0},
		{[]chat.Block{board}, fakediscord.AttachFiles},
	} {
		key, post := fmt.Sprint(i), message
		post.Blocks = slices.Concat(post.Blocks, c.more)
		r.Deny(alice, c.denied)
		id, err := r.adapter.Post(r.ctx, r.place(alice), key, post)
		r.must(err)
		if got := r.Messages(alice)[i]; !slices.Equal(got.Pings, []string{"71"}) || !strings.HasPrefix(got.Text, "<@&71>\n") {
			t.Errorf("post %d pings %q in %.40q", i, got.Pings, got.Text)
		}
		if found, err := r.find(key); found != id || err != nil {
			t.Errorf("post %d is found as %q, %v", i, found, err)
		}
		r.must(r.adapter.Edit(r.ctx, r.place(alice), id, key, post))
		if got := r.Messages(alice)[i]; len(got.Pings) > 0 {
			t.Errorf("edit %d pings %q", i, got.Pings)
		}
	}
}
