package discord

import (
	"context"
	"net/http"
	"slices"

	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
)

const applicationPath = "/applications/@me"

// install is a way to add an application: Discord's integration type.
type install int

const (
	serverInstall install = iota
	userInstall
)

// usage is a place where a command is used: Discord's interaction context.
type usage int

const (
	usedInServer usage = iota
	usedInBotDM
	usedInOthersDM
)

type application struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Description string `json:"description"`
	Icon        string `json:"icon"`
	VerifyKey   string `json:"verify_key"`
	Flags       int64  `json:"flags"`
	EndpointURL string `json:"interactions_endpoint_url"`
	CodeGrant   bool   `json:"bot_require_code_grant"`
	Public      bool   `json:"bot_public"`
	// Installs holds those that are on, with the portal's own link for each.
	Installs map[install]installConfig `json:"integration_types_config"`
}

type installConfig struct {
	Link *installLink `json:"oauth2_install_params,omitempty"`
}

type installLink struct {
	Scopes      []string `json:"scopes"`
	Permissions int64    `json:"permissions,string"`
}

func (a *Adapter) application(ctx context.Context) (application, error) {
	return a.readApplication(ctx, rest.Request{Method: http.MethodGet, Path: applicationPath})
}

// readApplication keeps the id, the key and the flags, for requests that must not cause a call.
func (a *Adapter) readApplication(ctx context.Context, r rest.Request) (application, error) {
	app, err := rest.Fetch[application](ctx, a.api, r)
	if err == nil {
		a.lastSeen.Store(&application{ID: app.ID, VerifyKey: app.VerifyKey, Flags: app.Flags})
	}
	return app, err
}

func (app application) allows(kind install) bool {
	_, on := app.Installs[kind]
	return on || len(app.Installs) == 0 && kind == serverInstall
}

// allowed leaves out the kinds that are off, for which Discord takes no command.
func (app application) allowed(kinds ...install) []install {
	return slices.DeleteFunc(kinds, func(kind install) bool { return !app.allows(kind) })
}
