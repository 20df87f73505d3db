package discord

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
)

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
	Flags       int64  `json:"flags"`
	EndpointURL string `json:"interactions_endpoint_url"`
	CodeGrant   bool   `json:"bot_require_code_grant"`
	Public      bool   `json:"bot_public"`
	// Installs holds those that are on, with the portal's own link for each.
	Installs map[install]struct {
		Link *struct {
			Scopes []string `json:"scopes"`
		} `json:"oauth2_install_params"`
	} `json:"integration_types_config"`
}

func (a *Adapter) application(ctx context.Context) (application, error) {
	return rest.Fetch[application](ctx, a.api, rest.Request{Method: http.MethodGet, Path: "/applications/@me"})
}

func (app application) allows(kind install) bool {
	_, on := app.Installs[kind]
	return on || len(app.Installs) == 0 && kind == serverInstall
}

// allowed leaves out the kinds that are off, for which Discord takes no command.
func (app application) allowed(kinds ...install) []install {
	return slices.DeleteFunc(kinds, func(kind install) bool { return !app.allows(kind) })
}

func (a *Adapter) inviteLink(appID string) string {
	permissions := int64(discordgo.PermissionViewChannel | discordgo.PermissionSendMessages | discordgo.PermissionSendMessagesInThreads |
		discordgo.PermissionEmbedLinks | discordgo.PermissionAttachFiles | discordgo.PermissionReadMessageHistory)
	if a.options.ThreadGuesses {
		permissions |= discordgo.PermissionCreatePublicThreads | discordgo.PermissionAddReactions
	}
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", appID, permissions)
}
