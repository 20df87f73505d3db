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

// welcomeChannel returns the system channel, or else the first text channel, that
// the user self may post in. It returns "" if a GUILD_CREATE shows none.
func welcomeChannel(guildCreate json.RawMessage, self string) string {
	// Only these fields are read, so that a change to any other cannot stop the welcome.
	var s struct {
		ID              string               `json:"id"`
		SystemChannelID string               `json:"system_channel_id"`
		Channels        []*discordgo.Channel `json:"channels"`
		Roles           []*discordgo.Role    `json:"roles"`
		Members         []*discordgo.Member  `json:"members"`
	}
	state := discordgo.NewState()
	if json.Unmarshal(guildCreate, &s) != nil || state.GuildAdd(&discordgo.Guild{ID: s.ID, Channels: s.Channels, Roles: s.Roles, Members: s.Members}) != nil {
		return ""
	}
	open := slices.DeleteFunc(slices.Clone(s.Channels), func(c *discordgo.Channel) bool {
		const needed = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages
		c.GuildID = s.ID // a GUILD_CREATE leaves it out
		granted, err := state.UserChannelPermissions(self, c.ID)
		return err != nil || c.Type != discordgo.ChannelTypeGuildText || granted&needed != needed
	})
	switch {
	case len(open) == 0:
		return ""
	case slices.ContainsFunc(open, func(c *discordgo.Channel) bool { return c.ID == s.SystemChannelID }):
		return s.SystemChannelID
	}
	return slices.MinFunc(open, func(a, b *discordgo.Channel) int {
		return cmp.Or(cmp.Compare(a.Position, b.Position), cmp.Compare(snowflake(a.ID), snowflake(b.ID)))
	}).ID
}
