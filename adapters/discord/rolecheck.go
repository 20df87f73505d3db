package discord

import (
	"cmp"
	"context"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
	"github.com/wordbot/wordbot/bot/chat"
)

// The permissions that discordgo has no name for.
const permissionViewEarnings, permissionPinMessages, permissionBypassSlowmode = 1 << 41, 1 << 51, 1 << 52

const (
	moderating = discordgo.PermissionAdministrator | discordgo.PermissionKickMembers | discordgo.PermissionBanMembers |
		discordgo.PermissionModerateMembers | discordgo.PermissionManageServer | discordgo.PermissionManageChannels |
		discordgo.PermissionManageRoles | discordgo.PermissionManageMessages | discordgo.PermissionManageThreads |
		discordgo.PermissionManageNicknames | discordgo.PermissionManageWebhooks | discordgo.PermissionManageEmojis |
		discordgo.PermissionManageEvents | discordgo.PermissionVoiceMuteMembers | discordgo.PermissionVoiceDeafenMembers |
		discordgo.PermissionVoiceMoveMembers | discordgo.PermissionViewAuditLogs | discordgo.PermissionViewGuildInsights | permissionViewEarnings
	// privileges count as moderating only in a server that does not give them to everyone.
	privileges = discordgo.PermissionMentionEveryone | permissionPinMessages | permissionBypassSlowmode
)

// hierarchy is what a server says of its roles.
type hierarchy struct {
	ID      string           `json:"id"`
	OwnerID string           `json:"owner_id"`
	Roles   []discordgo.Role `json:"roles"`
}

// overwrites is what a channel allows to particular roles and members.
type overwrites struct {
	List []discordgo.PermissionOverwrite `json:"permission_overwrites"`
}

// CheckRole implements [chat.RoleKeeper].
func (a *Adapter) CheckRole(ctx context.Context, group, role, admin chat.ID) (faults chat.RoleFaults, _ error) {
	server, err := fetchOfGuild[hierarchy](ctx, a, group, "")
	if err != nil {
		return faults, err
	}
	channels, err := fetchOfGuild[[]overwrites](ctx, a, group, "/channels")
	if err != nil {
		return faults, err
	}
	prize := server.role(role.Native())
	faults.Role = server.unfit(prize, channels)
	if faults.Role != nil {
		return faults, nil //nolint:nilerr // the check has worked, and this is its finding
	}
	if admin != "" && admin.Native() != server.OwnerID {
		held, err := a.rolesOf(ctx, group, admin)
		if err != nil {
			return faults, err
		} else if !server.managesRoles(held) || !server.outranks(held, prize) {
			faults.Admin = adminCannotGive.refusal()
		}
	}
	self, err := rest.Fetch[user](ctx, a.api, rest.Request{Method: http.MethodGet, Path: "/users/@me", Bucket: "self"})
	if err != nil {
		return faults, err
	}
	switch held, err := a.rolesOf(ctx, group, platform.ID(self.ID)); {
	case err != nil:
		return faults, err
	case !server.managesRoles(held):
		app, err := a.knownApplication(ctx)
		faults.Bot = cannotManageRoles.mendedAt(linkAsking(app, a.permissions()|discordgo.PermissionManageRoles) + "&guild_id=" + group.Native())
		return faults, err
	case !server.outranks(held, prize):
		faults.Bot = ownRoleTooLow.refusal()
	}
	return faults, nil
}

// role returns the zero Role if there is none with that id.
func (h hierarchy) role(id string) discordgo.Role {
	if i := slices.IndexFunc(h.Roles, func(r discordgo.Role) bool { return r.ID == id }); i >= 0 {
		return h.Roles[i]
	}
	return discordgo.Role{}
}

// everyone returns the permissions of @everyone, which has the server's own id.
func (h hierarchy) everyone() int64 { return h.role(h.ID).Permissions }

func (h hierarchy) unfit(prize discordgo.Role, channels []overwrites) error {
	barred := moderating | privileges&^h.everyone()
	moderatesIn := func(channel overwrites) bool {
		return slices.ContainsFunc(channel.List, func(o discordgo.PermissionOverwrite) bool { return o.ID == prize.ID && o.Allow&barred != 0 })
	}
	switch {
	case prize.ID == "":
		return roleDeleted.refusal()
	case prize.Managed || prize.ID == h.ID:
		return roleManaged.refusal()
	case prize.Permissions&barred != 0 || slices.ContainsFunc(channels, moderatesIn):
		return roleModerates.refusal()
	}
	return nil
}

func (h hierarchy) managesRoles(held []string) bool {
	granted := h.everyone()
	for _, id := range held {
		granted |= h.role(id).Permissions
	}
	return granted&(discordgo.PermissionManageRoles|discordgo.PermissionAdministrator) != 0
}

// outranks reports whether one of a member's roles is above another. At the same position the older is the higher.
func (h hierarchy) outranks(held []string, other discordgo.Role) bool {
	return slices.ContainsFunc(h.Roles, func(r discordgo.Role) bool {
		return slices.Contains(held, r.ID) && cmp.Or(cmp.Compare(r.Position, other.Position), cmp.Compare(snowflake(other.ID), snowflake(r.ID))) > 0
	})
}
