package slack

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/bot/chat"
)

// OAuth holds the credentials of a hosted app, and the keys that seal its workspaces' tokens.
type OAuth struct {
	ClientID, ClientSecret, SigningSecret string
	TokenKey, OldTokenKey                 string
}

func (o Options) redirectURL() string { return o.PublicURL + "/slack/oauth" }

// page returns an address on Slack's site, whose API lies under it.
func (h *Hosted) page(path string, query url.Values) string {
	return strings.TrimSuffix(h.base, "api/") + path + "?" + query.Encode()
}

// AuthorizeURL returns Slack's page that asks for the install. Slack sends state back with its answer.
func (h *Hosted) AuthorizeURL(state string) string {
	return h.page("oauth/v2/authorize", url.Values{
		"client_id": {h.options.OAuth.ClientID}, "scope": {strings.Join(h.options.scopes(), ",")},
		"redirect_uri": {h.options.redirectURL()}, "state": {state},
	})
}

// Install exchanges the code of that answer for a token, and returns an address that opens the app in Slack.
func (h *Hosted) Install(ctx context.Context, code string) (openURL string, _ error) {
	// A code works once, so a browser that has gone must not lose its token.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), h.timing.request)
	defer cancel()
	granted, err := h.exchange(ctx, code)
	switch errorCode(err) {
	case "invalid_code", "code_already_used", "code_expired":
		return "", chat.ErrBadCode
	}
	if err != nil {
		return "", fmt.Errorf("oauth.v2.access: %w", redact(err))
	}
	team := cmp.Or(granted.Team.ID, granted.Enterprise.ID)
	if granted.IsEnterpriseInstall {
		team = granted.Enterprise.ID
	}
	switch {
	case granted.AccessToken == "" || team == "":
		return "", errors.New("oauth.v2.access gave no bot token, or named no workspace")
	case granted.RefreshToken != "":
		return "", errors.New("the app has token rotation on, which Wordbot does not support and Slack cannot turn off; make a new app from `wordbot manifest`")
	}
	group, kept := platform.ID(team), credentials{granted.AccessToken, granted.BotUserID, granted.Enterprise.ID}
	if err := h.installs.Save(ctx, group, kept.encode(), h.open(group, kept).installer(ctx, granted.AuthedUser.ID)); err != nil {
		return "", err
	}
	h.log.Info("a workspace has installed the app", "group", group)
	return h.page("app_redirect", url.Values{"app": {granted.AppID}, "team": {team}}), nil
}

func (h *Hosted) exchange(ctx context.Context, code string) (*slack.OAuthV2Response, error) {
	o := h.options.OAuth
	return slack.GetOAuthV2ResponseContext(ctx, h.http, o.ClientID, o.ClientSecret, code, h.options.redirectURL(), slack.OAuthOptionAPIURL(h.base))
}

// installer goes without the user's locale and zone if Slack is slow to say.
func (w *workspace) installer(ctx context.Context, id string) chat.Installer {
	ctx, cancel := context.WithTimeout(ctx, w.timing.call/2)
	defer cancel()
	found, _ := w.fetchUser(ctx, id, pace{urgent, 0})
	return chat.Installer{User: platform.ID(id), Locale: found.locale, Zone: found.zone}
}

// Diagnose checks the app's id and secret, by offering Slack a code that it has to refuse.
func (h *Hosted) Diagnose(ctx context.Context) []chat.Finding {
	const subject, copyAgain = "Slack's credentials", "Copy it again from App Credentials on the app's Basic Information page."
	_, err := h.exchange(ctx, "0")
	switch code := errorCode(err); {
	case code == "invalid_client_id":
		return []chat.Finding{{Subject: "SLACK_CLIENT_ID", Detail: "Slack knows no such app", Remedy: copyAgain}}
	case code == "bad_client_secret":
		return []chat.Finding{{Subject: "SLACK_CLIENT_SECRET", Detail: "Slack rejected it", Remedy: copyAgain}}
	case code == "bad_redirect_uri":
		return []chat.Finding{{Subject: "WORDBOT_PUBLIC_URL", Detail: "the Slack app has another address", Remedy: "Paste the output of `wordbot manifest` under App Manifest."}}
	case code == "" && err != nil:
		return []chat.Finding{failedCheck(subject, redact(err))}
	}
	return []chat.Finding{{Subject: subject, Detail: "Slack refuses neither the id nor the secret. It tries the signing secret when it verifies the app's request URL"}}
}

// DiagnoseChannel cannot try a channel, whose id does not say which workspace it is in.
func (*Hosted) DiagnoseChannel(_ context.Context, channel chat.ID) []chat.Finding {
	return []chat.Finding{{
		Subject: "Channel " + channel.Native(), Detail: "It was not tried, since a hosted app has no one workspace.",
		Remedy: "Type /wordbot-admin post in that channel, which says what is wrong if it cannot post.",
	}}
}
