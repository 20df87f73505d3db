package discord

import (
	"context"
	_ "embed"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
	"github.com/wordbot/wordbot/bot/text"
)

//go:embed icon.png
var icon []byte

const (
	// messageContentLimited is the intent as an application that needs no review turns it on.
	messageContentLimited = 1 << 19
	// settableFlags are the only ones that Discord lets a bot change: the three limited intents.
	settableFlags = 1<<13 | 1<<15 | messageContentLimited
)

// applicationEdit holds the settings to change, and leaves the others out.
type applicationEdit struct {
	Description string                     `json:"description,omitempty"`
	Icon        string                     `json:"icon,omitempty"`
	Flags       int64                      `json:"flags,omitempty"`
	Link        *installLink               `json:"install_params,omitempty"`
	Installs    *map[install]installConfig `json:"integration_types_config,omitempty"`
	EndpointURL string                     `json:"interactions_endpoint_url,omitempty"`
}

// Configure fills in what a new application lacks: a description, an icon, the bot in
// its own install link, and the intent that thread guesses need. It keeps what the owner
// has chosen, so a second call changes nothing. It leaves the endpoint URL alone.
func (a *Adapter) Configure(ctx context.Context) error {
	defer a.api.CloseIdle()
	app, err := a.application(ctx)
	if err != nil {
		return explain(err)
	}
	var edit applicationEdit
	if app.Description == "" {
		edit.Description = text.In(a.options.Language).String("application.description")
	}
	if app.Icon == "" {
		edit.Icon = "data:image/png;base64," + base64.StdEncoding.EncodeToString(icon)
	}
	if a.options.ThreadGuesses && app.Flags&messageContentGranted == 0 {
		edit.Flags = app.Flags&settableFlags | messageContentLimited
	}
	edit.Link = a.betterLink(app)
	if edit.Link != nil {
		app.Installs[serverInstall] = installConfig{edit.Link}
		edit.Installs = &app.Installs
	}
	if edit == (applicationEdit{}) {
		return nil
	}
	return a.editApplication(ctx, edit)
}

// betterLink returns the portal's link for servers with the bot added, or nil to leave it.
// An owner who has turned the link off, or has chosen the bot's permissions, keeps that.
func (a *Adapter) betterLink(app application) *installLink {
	link := app.Installs[serverInstall].Link
	switch {
	case link == nil:
		return nil
	case !slices.Contains(link.Scopes, "bot"):
		return &installLink{append(slices.Clone(link.Scopes), "bot"), link.Permissions | a.permissions()}
	case link.Permissions == postingPermissions && a.options.ThreadGuesses:
		return &installLink{link.Scopes, a.permissions()}
	}
	return nil
}

// SetEndpoint has Discord send all interactions to the public URL, and none over the gateway.
// Discord tests the address first, so a bot with the same token must be serving there.
func (a *Adapter) SetEndpoint(ctx context.Context) error {
	defer a.api.CloseIdle()
	if a.endpointURL() == "" {
		return errors.New("WORDBOT_PUBLIC_URL is not set, so Discord has nowhere to send interactions")
	}
	err := a.editApplication(ctx, applicationEdit{EndpointURL: a.endpointURL()})
	if rest.Refusal(err).Status == http.StatusBadRequest {
		return fmt.Errorf("%s did not pass Discord's test. Check that wordbot serve is running and can be reached there: %w", a.endpointURL(), err)
	}
	return err
}

func (a *Adapter) editApplication(ctx context.Context, edit applicationEdit) error {
	return explain(a.api.Do(ctx, rest.Request{Method: http.MethodPatch, Path: applicationPath, Body: rest.JSON(edit)}))
}
