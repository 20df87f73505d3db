package discord

import (
	"context"
	"net/http"
	"slices"

	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
	"github.com/wordbot/wordbot/bot/chat"
)

// Application implements [chat.Installation].
func (a *Adapter) Application(ctx context.Context) (string, error) {
	app, err := a.application(ctx)
	return app.ID, explain(err)
}

// Groups implements [chat.Installation]. It opens no gateway connection.
func (a *Adapter) Groups(ctx context.Context) (groups []chat.ID, _ error) {
	const pageLength = 200 // Discord's default, and its most
	for query := ""; ; {
		page, err := rest.Fetch[[]struct{ ID string }](ctx, a.api, rest.Request{Method: http.MethodGet, Path: "/users/@me/guilds" + query, Bucket: "guilds"})
		for _, guild := range page {
			groups, query = append(groups, platform.ID(guild.ID)), "?after="+guild.ID
		}
		if len(page) < pageLength {
			return groups, explain(err)
		}
	}
}

// HasCommands implements [chat.Installation]. It looks for the one name that no other bot would have.
func (a *Adapter) HasCommands(ctx context.Context, application string) (bool, error) {
	present, err := rest.Fetch[[]registration](ctx, a.api, rest.Request{Method: http.MethodGet, Path: "/applications/" + application + "/commands"})
	return slices.ContainsFunc(present, func(r registration) bool { return r.Name == "wordbot" }), explain(err)
}
