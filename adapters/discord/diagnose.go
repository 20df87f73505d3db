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
	messageContentGranted = 1<<18 | messageContentLimited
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
	findings = append(findings, a.endpointFindings(app)...)
	findings = append(findings, a.activityFindings(ctx, app)...)
	if app.CodeGrant {
		findings = append(findings, chat.Finding{Subject: "Discord code grant", Detail: "required, so the invite link will not work",
			Remedy: "Open your application at " + portal + ", choose Bot and turn off Requires OAuth2 Code Grant."})
	}
	findings = append(findings, installFindings(app)...)
	return append(findings, chat.Finding{Subject: "Discord invite link", Detail: a.inviteLink(app.ID)})
}

// endpointFindings says how commands reach the bot, unless the gateway is the only way.
func (a *Adapter) endpointFindings(app application) []chat.Finding {
	const open = "Open your application at " + portal + " and "
	finding := chat.Finding{Subject: "Discord interactions endpoint"}
	switch own := a.endpointURL(); {
	case app.EndpointURL == "" && own == "":
		return nil
	case app.EndpointURL == "":
		finding.Detail = "not set, so commands come over the gateway. To take them over HTTP, set it to " + own
	case app.EndpointURL == own:
		finding.Detail = "set, so commands come to " + own
	case own == "":
		finding.Detail = "set, so no command reaches Wordbot"
		finding.Remedy = open + "clear Interactions Endpoint URL under General Information."
	default:
		finding.Detail = "set to another address than WORDBOT_PUBLIC_URL's, so no command reaches Wordbot"
		finding.Remedy = open + "clear Interactions Endpoint URL under General Information, or set it to " + own + " while the bot is running."
	}
	return []chat.Finding{finding}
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
