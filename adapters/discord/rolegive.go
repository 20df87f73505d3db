package discord

import (
	"context"
	"errors"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
	"github.com/wordbot/wordbot/bot/chat"
)

var _ chat.RoleKeeper = (*Adapter)(nil)

// HasRole implements [chat.RoleKeeper].
func (a *Adapter) HasRole(ctx context.Context, group, role, user chat.ID) (bool, error) {
	held, err := a.rolesOf(ctx, group, user)
	return slices.Contains(held, role.Native()), err
}

// GiveRole implements [chat.RoleKeeper].
func (a *Adapter) GiveRole(ctx context.Context, group, role, user chat.ID) error {
	return roleError(a.changeRole(ctx, http.MethodPut, group, role, user))
}

// TakeRole implements [chat.RoleKeeper].
func (a *Adapter) TakeRole(ctx context.Context, group, role, user chat.ID) error {
	err := a.changeRole(ctx, http.MethodDelete, group, role, user)
	if rest.Refusal(err).Code == discordgo.ErrCodeUnknownRole || errors.Is(roleError(err), chat.ErrNoMember) {
		return nil
	}
	return roleError(err)
}

func (a *Adapter) changeRole(ctx context.Context, method string, group, role, user chat.ID) error {
	path := "/guilds/" + group.Native() + "/members/" + user.Native() + "/roles/" + role.Native()
	return a.api.Do(ctx, rest.Request{Method: method, Path: path, Bucket: "give " + string(group)})
}

func (a *Adapter) rolesOf(ctx context.Context, group, user chat.ID) ([]string, error) {
	found, err := fetchOfGuild[struct{ Roles []string }](ctx, a, group, "/members/"+user.Native())
	return found.Roles, err
}

// fetchOfGuild reads a server, or the part of it at a path.
func fetchOfGuild[T any](ctx context.Context, a *Adapter, group chat.ID, path string) (T, error) {
	found, err := rest.Fetch[T](ctx, a.api, rest.Request{Method: http.MethodGet, Path: "/guilds/" + group.Native() + path, Bucket: "guild " + string(group)})
	return found, roleError(err)
}

// roleError is [channelError] for calls about roles.
func roleError(err error) error {
	switch refusal := rest.Refusal(err); {
	case refusal.Code == discordgo.ErrCodeUnknownMember, refusal.Code == discordgo.ErrCodeUnknownUser:
		return chat.ErrNoMember
	case refusal.Code == discordgo.ErrCodeUnknownRole:
		return roleDeleted.refusal()
	case refusal.Code == discordgo.ErrCodeUnknownGuild, refusal.Status == http.StatusForbidden:
		return roleRefused.refusal()
	}
	return err
}
