package discord

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
	"github.com/wordbot/wordbot/bot/chat"
)

// FindRole implements [chat.Rights]. The bot's own permission is known only
// for the channel that the request came from.
func (x *exchange) FindRole(ctx context.Context, text string) (id chat.ID, canPing bool, err error) {
	text = strings.TrimSpace(text)
	if mentioned, ok := strings.CutPrefix(text, "<@&"); ok {
		text = strings.TrimSuffix(mentioned, ">")
	}
	name := strings.ToLower(strings.TrimPrefix(text, "@"))
	if !x.inInstalledServer() || name == "" || name == "everyone" || name == "here" {
		return "", false, chat.ErrNoRole
	}
	found, known := x.Data.Resolved.Roles[text]
	if !known {
		roles, err := x.roles(ctx)
		if err != nil {
			return "", false, err
		}
		found, known = pickRole(roles, text)
	}
	if !known || found.ID == x.GuildID { // @everyone has the server's own id
		return "", false, chat.ErrNoRole
	}
	return platform.ID(found.ID), found.Mentionable || x.botMay(discordgo.PermissionMentionEveryone), nil
}

func (x *exchange) roles(ctx context.Context) ([]discordgo.Role, error) {
	roles, err := rest.Fetch[[]discordgo.Role](ctx, x.api, rest.Request{Method: http.MethodGet, Path: "/guilds/" + x.GuildID + "/roles", Bucket: "roles " + x.GuildID})
	if code := rest.Refusal(err).Code; code == discordgo.ErrCodeUnknownGuild || code == discordgo.ErrCodeMissingAccess {
		return nil, botNotInServer.mendedAt(x.inviteLink(x.ApplicationID))
	}
	return roles, err
}

// pickRole prefers the closest match. A name that two roles share picks neither,
// as a guess could notify the wrong people each day.
func pickRole(roles []discordgo.Role, text string) (discordgo.Role, bool) {
	name := strings.TrimPrefix(text, "@")
	for _, matches := range []func(discordgo.Role) bool{
		func(r discordgo.Role) bool { return r.ID == text },
		func(r discordgo.Role) bool { return r.Name == text || r.Name == name },
		func(r discordgo.Role) bool { return strings.EqualFold(r.Name, text) || strings.EqualFold(r.Name, name) },
	} {
		if i := slices.IndexFunc(roles, matches); i >= 0 {
			return roles[i], !slices.ContainsFunc(roles[i+1:], matches)
		}
	}
	return discordgo.Role{}, false
}

// withPing opens a post with its role, and returns the roles that it may notify.
// The first block always lands in the content; a mention in an embed notifies nobody.
func withPing(post chat.Reply) (chat.Reply, []string) {
	if snowflake(post.Ping.Native()) == 0 {
		return post, nil
	}
	post.Blocks = append([]chat.Block{chat.Text{chat.Role(post.Ping)}}, post.Blocks...)
	return post, []string{post.Ping.Native()}
}
