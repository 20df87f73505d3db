package discord

import (
	"context"
	"net/http"
	"net/url"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
	"github.com/wordbot/wordbot/bot/chat"
)

const (
	// activitiesEnabled is the application's flag EMBEDDED.
	activitiesEnabled = 1 << 17

	launchActivity discordgo.InteractionResponseType = 12
)

var _ chat.Launcher = (*Adapter)(nil)

// ActivityID implements [chat.Launcher]. The application is read twice a minute, so the portal's switch needs no restart.
func (a *Adapter) ActivityID() string {
	app := a.lastSeen.Load()
	if app == nil || app.Flags&activitiesEnabled == 0 || a.options.ClientSecret == "" || a.options.PublicURL == "" {
		return ""
	}
	return app.ID
}

// launch opens the Activity as the first response, and reports whether Discord took that.
func (x *exchange) launch() bool {
	err := x.callBack(rest.JSON(callback[placeholder]{Type: launchActivity}))
	if err != nil {
		x.log.Warn("Discord did not launch the Activity, so the answer goes to the chat", "interaction", x.ID, "error", err)
	}
	return err == nil
}

// serveEntryPoint answers the app launcher, if the owner has told Discord to leave that to the bot.
func (x *exchange) serveEntryPoint() {
	if x.ActivityID() == "" || !x.launch() {
		x.ask(x.request(chat.Typed, "daily", ""))
	}
}

// activityFindings says whether the Activity is on, unless nothing suggests that it is wanted.
func (a *Adapter) activityFindings(ctx context.Context, app application) []chat.Finding {
	const open = "Open your application at " + portal + ", "
	secret, activity := chat.Finding{Subject: "DISCORD_CLIENT_SECRET", Detail: "accepted"}, chat.Finding{Subject: "Discord Activity"}
	switch enabled := app.Flags&activitiesEnabled != 0; {
	case a.options.ClientSecret == "" && !enabled:
		return nil
	case a.options.ClientSecret == "":
		activity.Detail = "enabled in the portal, but it opens no puzzle until DISCORD_CLIENT_SECRET is set"
		return []chat.Finding{activity}
	case a.options.PublicURL == "":
		activity.Detail, activity.Remedy = "off, since it needs a public address", "Set WORDBOT_PUBLIC_URL and WORDBOT_WEB_ADDR, or take DISCORD_CLIENT_SECRET out."
	case !enabled:
		activity.Detail, activity.Remedy = "off, since the application does not have Activities enabled", a.ActivitySteps()
	default:
		activity.Detail = "on. Discord does not show a bot its URL Mappings, so check that / is mapped to " + a.mappingTarget()
	}
	_, err := a.grant(ctx, app.ID, url.Values{"grant_type": {"client_credentials"}, "scope": {"identify"}})
	if status := rest.Refusal(err).Status; status == http.StatusUnauthorized || status == http.StatusBadRequest {
		secret.Detail, secret.Remedy = "Discord rejected it", open+"choose OAuth2, then Reset Secret, and put the new secret in DISCORD_CLIENT_SECRET."
	} else if err != nil {
		secret.Detail, secret.Remedy = "not checked: "+err.Error(), "Check the network, then try again."
	}
	return []chat.Finding{secret, activity}
}

// ActivitySteps says what the owner does in the portal, since a bot cannot.
func (a *Adapter) ActivitySteps() string {
	return "Open your application at " + portal + ". Under OAuth2, add the redirect https://127.0.0.1. Under Activities, URL Mappings, map / to " +
		a.mappingTarget() + ". Under Activities, Settings, turn on Enable Activities and tick Web, iOS and Android."
}

// mappingTarget is the public URL as the portal takes it, without a scheme.
func (a *Adapter) mappingTarget() string {
	_, target, _ := strings.Cut(a.options.PublicURL, "://")
	return target
}
