package discord

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"
)

// maxJoinAge is how long the bot may have been offline and still greet a server that added it.
const maxJoinAge = 24 * time.Hour

func joinedLately(joinedAt string) bool {
	joined, err := time.Parse(time.RFC3339, joinedAt)
	return err == nil && time.Since(joined) < maxJoinAge
}

// server is what a GUILD_CREATE tells of where the bot may post.
type server struct {
	ID              string          `json:"id"`
	SystemChannelID string          `json:"system_channel_id"`
	Channels        []serverChannel `json:"channels"`
	Roles           []role          `json:"roles"`
	Members         []struct {
		User  user     `json:"user"`
		Roles []string `json:"roles"`
	} `json:"members"`
}

type serverChannel struct {
	ID         string                          `json:"id"`
	Type       discordgo.ChannelType           `json:"type"`
	Position   int                             `json:"position"`
	Overwrites []discordgo.PermissionOverwrite `json:"permission_overwrites"`
}

// welcomeChannel returns the system channel, or else the first text channel, that
// the user self may post in. It returns "" if a GUILD_CREATE shows none.
func welcomeChannel(guildCreate json.RawMessage, self string) string {
	var s server
	if json.Unmarshal(guildCreate, &s) != nil {
		return ""
	}
	open := slices.DeleteFunc(s.Channels, func(c serverChannel) bool {
		return c.Type != discordgo.ChannelTypeGuildText || !s.letsPost(self, c)
	})
	switch {
	case len(open) == 0:
		return ""
	case slices.ContainsFunc(open, func(c serverChannel) bool { return c.ID == s.SystemChannelID }):
		return s.SystemChannelID
	}
	return slices.MinFunc(open, func(a, b serverChannel) int {
		return cmp.Or(cmp.Compare(a.Position, b.Position), cmp.Compare(snowflake(a.ID), snowflake(b.ID)))
	}).ID
}

// letsPost follows Discord's order: the member's roles, then the channel's
// overwrites for @everyone, for those roles together, and for the member.
func (s server) letsPost(self string, c serverChannel) bool {
	const needed = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages
	held := s.rolesOf(self)
	var granted int64
	for _, r := range s.Roles {
		if r.ID == s.ID || slices.Contains(held, r.ID) {
			granted |= r.Permissions
		}
	}
	if granted&discordgo.PermissionAdministrator != 0 {
		return true
	}
	for _, ids := range [][]string{{s.ID}, held, {self}} {
		var allow, deny int64
		for _, o := range c.Overwrites {
			if slices.Contains(ids, o.ID) {
				allow, deny = allow|o.Allow, deny|o.Deny
			}
		}
		granted = granted&^deny | allow
	}
	return granted&needed == needed
}

func (s server) rolesOf(user string) []string {
	for _, m := range s.Members {
		if m.User.ID == user {
			return m.Roles
		}
	}
	return nil
}
