package discord

import (
	"context"
	"net/http"
	"slices"
	"sync"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
	"github.com/wordbot/wordbot/bot/chat"
)

var _ chat.Directory = (*Adapter)(nil)

// fewChannels is the most that are asked for one by one. A server's whole list can be long.
const fewChannels = 4

type guildChannel struct {
	ID, Name   string
	Overwrites []discordgo.PermissionOverwrite `json:"permission_overwrites"`
}

type guildInfo struct {
	Name    string
	OwnerID string `json:"owner_id"`
}

func get[T any](ctx context.Context, a *Adapter, bucket, path string) (T, error) {
	return rest.Fetch[T](ctx, a.api, rest.Request{Method: http.MethodGet, Path: path, Bucket: bucket})
}

// GroupName implements [chat.Directory].
func (a *Adapter) GroupName(ctx context.Context, group chat.ID) string {
	return a.guild(ctx, group.Native()).Name
}

// guild is zero if Discord cannot say.
func (a *Adapter) guild(ctx context.Context, id string) guildInfo {
	found, _ := get[guildInfo](ctx, a, "guild "+id, "/guilds/"+id)
	return found
}

// Channels implements [chat.Directory]. A channel is public if @everyone can view it.
func (a *Adapter) Channels(ctx context.Context, group, user chat.ID, channels []chat.ID) map[chat.ID]chat.ChannelInfo {
	guild, found := group.Native(), map[chat.ID]chat.ChannelInfo{}
	roles, err := get[[]discordgo.Role](ctx, a, "roles "+guild, "/guilds/"+guild+"/roles")
	if err != nil {
		return nil
	}
	member := sync.OnceValues(func() (struct{ Roles []string }, error) {
		return get[struct{ Roles []string }](ctx, a, "member "+guild, "/guilds/"+guild+"/members/"+user.Native())
	})
	owns := sync.OnceValue(func() bool { return a.guild(ctx, guild).OwnerID == user.Native() })
	for id, c := range a.readChannels(ctx, guild, channels) {
		info := chat.ChannelInfo{Name: c.Name, Public: c.ID != "" && c.shownTo(guild, roles, "", nil)}
		if c.ID != "" && !info.Public && user != "" {
			held, err := member()
			if err != nil && rest.Refusal(err).Status != http.StatusNotFound {
				continue
			}
			info.Inside = err == nil && (c.shownTo(guild, roles, user.Native(), held.Roles) || owns())
		}
		found[id] = info
	}
	return found
}

// readChannels has the zero channel for one that is gone or hidden from the bot.
func (a *Adapter) readChannels(ctx context.Context, guild string, ids []chat.ID) map[chat.ID]guildChannel {
	var listed []guildChannel
	if len(ids) > fewChannels {
		listed, _ = get[[]guildChannel](ctx, a, "channels "+guild, "/guilds/"+guild+"/channels") // each is then asked for
	}
	found := map[chat.ID]guildChannel{}
	for _, id := range ids {
		if i := slices.IndexFunc(listed, func(c guildChannel) bool { return c.ID == id.Native() }); i >= 0 {
			found[id] = listed[i]
			continue
		}
		c, err := get[guildChannel](ctx, a, "channel "+id.Native(), "/channels/"+id.Native())
		if status := rest.Refusal(err).Status; err == nil || status == http.StatusNotFound || status == http.StatusForbidden {
			found[id] = c
		}
	}
	return found
}

// shownTo applies Discord's order: the roles' permissions, and then the overwrites of @everyone, of the
// member's roles together, and of the member. The role @everyone has the server's id.
func (c guildChannel) shownTo(guild string, roles []discordgo.Role, user string, held []string) bool {
	var permissions int64
	for _, role := range roles {
		if role.ID == guild || slices.Contains(held, role.ID) {
			permissions |= role.Permissions
		}
	}
	if permissions&discordgo.PermissionAdministrator != 0 {
		return true
	}
	for _, ids := range [][]string{{guild}, held, {user}} {
		var allow, deny int64
		for _, overwrite := range c.Overwrites {
			if slices.Contains(ids, overwrite.ID) {
				allow, deny = allow|overwrite.Allow, deny|overwrite.Deny
			}
		}
		permissions = permissions&^deny | allow
	}
	return permissions&discordgo.PermissionViewChannel != 0
}
