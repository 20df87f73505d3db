package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
	"github.com/wordbot/wordbot/bot/chat"
)

const (
	portal       = "https://discord.com/developers/applications"
	tokenRemedy  = "Open your application at " + portal + ", choose Bot, then Reset Token, and put the new token in DISCORD_TOKEN."
	intentRemedy = "Open your application at " + portal + ", choose Bot and turn on Message Content Intent, or turn WORDBOT_THREAD_GUESSES off."
	shardRemedy  = "Raise DISCORD_SHARD_COUNT or leave it unset, and restart every replica."

	// messageContentGranted is either flag: for a reviewed application or a small one.
	messageContentGranted = 1<<18 | 1<<19
)

type application struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Flags       int64  `json:"flags"`
	EndpointURL string `json:"interactions_endpoint_url"`
	CodeGrant   bool   `json:"bot_require_code_grant"`
}

func (a *Adapter) application(ctx context.Context) (application, error) {
	return rest.Fetch[application](ctx, a.api, rest.Request{Method: http.MethodGet, Path: "/applications/@me"})
}

// Diagnose checks the token and the application's settings, and gives the link
// that invites the bot. It changes nothing and opens no gateway connection.
func (a *Adapter) Diagnose(ctx context.Context) []chat.Finding {
	defer a.api.CloseIdle()
	app, err := a.application(ctx)
	if errors.Is(err, rest.ErrTokenRejected) {
		return []chat.Finding{{Subject: "DISCORD_TOKEN", Detail: "Discord rejected it", Remedy: tokenRemedy}}
	} else if err != nil {
		return []chat.Finding{{Subject: "DISCORD_TOKEN", Detail: "not checked: " + err.Error(),
			Remedy: "Check the network, and DISCORD_API_URL if it is set, then try again."}}
	}
	findings := []chat.Finding{{Subject: "DISCORD_TOKEN", Detail: fmt.Sprintf("accepted for the application %q", app.Name)}}
	if a.options.ThreadGuesses {
		intent := chat.Finding{Subject: "Discord Message Content intent", Detail: "on"}
		if app.Flags&messageContentGranted == 0 {
			intent.Detail, intent.Remedy = "off, but WORDBOT_THREAD_GUESSES needs it", intentRemedy
		}
		findings = append(findings, intent)
	}
	if app.EndpointURL != "" {
		findings = append(findings, chat.Finding{Subject: "Discord interactions endpoint", Detail: "set, so no command reaches Wordbot",
			Remedy: "Open your application at " + portal + " and clear Interactions Endpoint URL under General Information."})
	}
	if app.CodeGrant {
		findings = append(findings, chat.Finding{Subject: "Discord code grant", Detail: "required, so the invite link will not work",
			Remedy: "Open your application at " + portal + ", choose Bot and turn off Requires OAuth2 Code Grant."})
	}
	return append(findings, chat.Finding{Subject: "Discord invite link", Detail: a.inviteLink(app.ID)})
}

func (a *Adapter) inviteLink(appID string) string {
	permissions := int64(discordgo.PermissionViewChannel | discordgo.PermissionSendMessages | discordgo.PermissionSendMessagesInThreads |
		discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles | discordgo.PermissionReadMessageHistory)
	if a.options.ThreadGuesses {
		permissions |= discordgo.PermissionCreatePublicThreads | discordgo.PermissionAddReactions
	}
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", appID, permissions)
}
