package discord

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
)

const (
	postingPermissions = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages | discordgo.PermissionSendMessagesInThreads |
		discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles | discordgo.PermissionReadMessageHistory
	threadPermissions = discordgo.PermissionCreatePublicThreads | discordgo.PermissionAddReactions

	// inviteGap is the least time between two calls that visitors cause while Discord is not answering.
	inviteGap = time.Minute
)

// InviteURL returns Discord's page that adds the bot to a server. It answers from
// memory once the adapter has read the application, which it does at each start.
func (a *Adapter) InviteURL(ctx context.Context) (string, error) {
	if a.lastSeen.Load() == nil {
		_, err := a.readApplication(ctx, rest.Request{Method: http.MethodGet, Path: applicationPath, Bucket: "invite", Spacing: inviteGap})
		if err != nil {
			return "", explain(err)
		}
	}
	return a.inviteLink(a.lastSeen.Load().ID), nil
}

func (a *Adapter) inviteLink(appID string) string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", appID, a.permissions())
}

func (a *Adapter) permissions() int64 {
	if a.options.ThreadGuesses {
		return postingPermissions | threadPermissions
	}
	return postingPermissions
}
