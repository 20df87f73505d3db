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
	appID, err := a.knownApplication(ctx)
	if err != nil {
		return "", err
	}
	return a.inviteLink(appID), nil
}

func (a *Adapter) knownApplication(ctx context.Context) (id string, _ error) {
	if a.lastSeen.Load() == nil {
		_, err := a.readApplication(ctx, rest.Request{Method: http.MethodGet, Path: applicationPath, Bucket: "invite", Spacing: inviteGap})
		if err != nil {
			return "", explain(err)
		}
	}
	return a.lastSeen.Load().ID, nil
}

func (a *Adapter) inviteLink(appID string) string { return linkAsking(appID, a.permissions()) }

func linkAsking(appID string, permissions int64) string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", appID, permissions)
}

func (a *Adapter) permissions() int64 {
	if a.options.ThreadGuesses {
		return postingPermissions | threadPermissions
	}
	return postingPermissions
}
