package discord

import (
	"context"
	"errors"
	"fmt"
	"slices"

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
	findings = append(findings, installFindings(app)...)
	return append(findings, chat.Finding{Subject: "Discord invite link", Detail: a.inviteLink(app.ID)})
}

// installFindings says who can add the application, and what they then get.
func installFindings(app application) []chat.Finding {
	public := chat.Finding{Subject: "Discord Public Bot", Detail: "off, so only the application's owner can add it to a server"}
	if app.Public {
		public.Detail = "on, so anybody can add it to their server"
	}
	personal := chat.Finding{Subject: "Discord User Install", Detail: "off"}
	if app.allows(userInstall) {
		personal.Detail = "on, so players can take the solvers and their own dailies anywhere"
	}
	findings := []chat.Finding{public, personal}
	switch link := app.Installs[serverInstall].Link; {
	case !app.allows(serverInstall):
		return append(findings, chat.Finding{Subject: "Discord Guild Install", Detail: "off, so no server can have games or daily posts",
			Remedy: "Open your application at " + portal + ", choose Installation and tick Guild Install."})
	case link != nil && !slices.Contains(link.Scopes, "bot"):
		return append(findings, chat.Finding{Subject: "Discord's own install link", Detail: "adds the commands but no bot, so hand out the invite link below"})
	}
	return findings
}
