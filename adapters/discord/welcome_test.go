package discord

import (
	"fmt"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/wordbot/wordbot/adapters/internal/testing/fakediscord"
	"github.com/wordbot/wordbot/bot/chat"
)

func TestNewServersInvite(t *testing.T) {
	t.Parallel()
	r := newRig(t, fakediscord.Options{Guilds: 2}, Options{})
	old, offline := fakediscord.Actor{Guild: 0}, fakediscord.Actor{Guild: 1, Channel: 1}
	closed, open := fakediscord.Actor{Guild: 2}, fakediscord.Actor{Guild: 2, Channel: 1}
	r.channel(fakediscord.Actor{Guild: 1})
	r.Describe(0, fakediscord.Guild{JoinedAt: time.Now().Add(-25 * time.Hour), SystemChannelID: r.ChannelID(old)})
	r.Describe(1, fakediscord.Guild{JoinedAt: time.Now().Add(-23 * time.Hour), SystemChannelID: r.ChannelID(offline)})
	r.Describe(2, fakediscord.Guild{SystemChannelID: r.ChannelID(closed), Locale: "pt-BR"})
	r.Deny(closed, fakediscord.SendMessages)
	want := []chat.Invited{
		{Group: platform.ID(offline.GuildID()), Channel: r.channel(offline), Locale: "en-US"},
		{Group: platform.ID(open.GuildID()), Channel: r.channel(open), Locale: "pt-BR"},
	}
	r.start()
	r.Outage(0)
	r.Join(0)
	r.Join(2)
	r.Join(3) // it has no channel
	r.Remove(3)
	r.until("the last event", func() bool { return len(noticed[chat.Removed](r.bot)) == 1 })
	if diff := cmp.Diff(want, noticed[chat.Invited](r.bot)); diff != "" {
		t.Error(diff)
	}
}

func TestWelcomeChannelFollowsPermissions(t *testing.T) {
	// The bot is user 9 with roles 2 and 3. Channel 10 is the system channel, and 12 the first for text.
	const guild = `{"id":"1","system_channel_id":"10","members":[{"user":{"id":"9"},"roles":["2","3"]}],
		"roles":[{"id":"1","permissions":"1024"},{"id":"2","permissions":"%d"},{"id":"4","permissions":"8"}],
		"channels":[{"id":"10","type":0,"position":5,"permission_overwrites":[%s]},
			{"id":"11","type":0,"position":2},{"id":"12","type":0,"position":1},{"id":"13","type":2,"position":0}]}`
	const send, administrator = 2048, 8
	for name, c := range map[string]struct {
		granted          int
		overwrites, want string
	}{
		"open":                    {send, ``, "10"},
		"may post nowhere":        {0, ``, ""},
		"hidden from everyone":    {send, `{"id":"1","deny":"1024"}`, "12"},
		"open to the bot's role":  {send, `{"id":"2","allow":"1024"},{"id":"3","deny":"1024"},{"id":"1","deny":"1024"}`, "10"},
		"open to another role":    {send, `{"id":"4","allow":"1024"},{"id":"1","deny":"1024"}`, "12"},
		"closed to the bot":       {send, `{"id":"9","type":1,"deny":"2048"},{"id":"2","allow":"2048"}`, "12"},
		"an administrator passes": {administrator, `{"id":"9","type":1,"deny":"3072"}`, "10"},
	} {
		if got := welcomeChannel(fmt.Appendf(nil, guild, c.granted, c.overwrites), "9"); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
