package discord

import (
	"cmp"
	"context"
	"errors"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
	"github.com/wordbot/wordbot/adapters/internal/units"
	"github.com/wordbot/wordbot/bot/chat"
)

const (
	maxSummary = 100

	// channelCommand can do nothing without posting, which a user install does not allow.
	channelCommand = "play"
	// entryPoint is the type of the command that Discord adds with Activities.
	entryPoint discordgo.ApplicationCommandType = 4
)

// registration adds the fields that discordgo lacks.
type registration struct {
	discordgo.ApplicationCommand
	// Options hides discordgo's, which would be sent as null with an entry point.
	Options  []*discordgo.ApplicationCommandOption `json:"options,omitempty"`
	Installs []install                             `json:"integration_types,omitempty"`
	Contexts []usage                               `json:"contexts,omitempty"`
	Handler  int                                   `json:"handler,omitempty"` // of an entry point
}

// register replaces the bot's commands, trying until that works or cannot. It
// runs beside the gateway, as the commands of the last start work meanwhile.
func (a *Adapter) register(ctx context.Context, commands []chat.Command, t translations) {
	again := func(err error) bool {
		refusal := rest.Refusal(err)
		invalid := refusal.Status == http.StatusBadRequest && refusal.Code != errCodeEntryPointRemoved
		switch {
		case ctx.Err() != nil, errors.Is(err, rest.ErrTokenRejected):
			return false
		case invalid && len(t) == 0:
			a.log.Error("Discord refused the commands", "error", err)
			return false
		case invalid:
			// A translation may be at fault, or have taken a command past 8,000 characters.
			a.log.Warn("Discord refused the commands; trying them in English only", "error", err)
			t = nil
		default:
			a.log.Warn("cannot register the commands; trying again", "error", err)
		}
		return true
	}
	_ = a.timing.Backoff.Do(ctx, again, func() error { return a.overwrite(ctx, commands, t) }) // again has logged it
}

// overwrite sends back any entry point, since Discord refuses a list that drops it.
func (a *Adapter) overwrite(ctx context.Context, commands []chat.Command, t translations) error {
	app, err := a.application(ctx)
	if err != nil {
		return err
	}
	path := "/applications/" + app.ID + "/commands"
	present, err := rest.Fetch[[]registration](ctx, a.api, rest.Request{Method: http.MethodGet, Path: path + "?with_localizations=true"})
	if err != nil {
		return err
	}
	list := registrations(app, commands, t)
	for _, kept := range present {
		if kept.Type == entryPoint {
			kept.ApplicationID, kept.Version, kept.Installs = "", "", app.allowed(kept.Installs...)
			list = append(list, kept)
		}
	}
	return a.api.Do(ctx, rest.Request{Method: http.MethodPut, Path: path, Body: rest.JSON(list)})
}

func registrations(app application, commands []chat.Command, t translations) []registration {
	list := []registration{}
	for _, c := range commands {
		r := registration{
			ApplicationCommand: discordgo.ApplicationCommand{
				Type: discordgo.ChatApplicationCommand, Name: c.Name, Description: description(c.Summary, c.Name),
			},
			Options:  commandOptions(c, t),
			Installs: app.allowed(serverInstall),
			Contexts: []usage{usedInServer, usedInBotDM},
		}
		if summaries := t.descriptions(c, summaryOf); len(summaries) > 0 {
			r.DescriptionLocalizations = &summaries
		}
		switch {
		case c.AdminOnly:
			r.DefaultMemberPermissions, r.Contexts = new(int64(discordgo.PermissionManageServer)), []usage{usedInServer}
		case c.Name != channelCommand && app.allows(userInstall):
			r.Installs, r.Contexts = append(r.Installs, userInstall), append(r.Contexts, usedInOthersDM)
		}
		if len(r.Installs) > 0 {
			list = append(list, r)
		}
	}
	return list
}

func commandOptions(c chat.Command, t translations) []*discordgo.ApplicationCommandOption {
	var options []*discordgo.ApplicationCommandOption
	below := t.under(c)
	for _, sub := range c.Subcommands {
		options = append(options, &discordgo.ApplicationCommandOption{
			Type: discordgo.ApplicationCommandOptionSubCommand, Name: sub.Name, Description: description(sub.Summary, sub.Name),
			DescriptionLocalizations: below.descriptions(sub, summaryOf), Options: commandOptions(sub, below),
		})
	}
	if arg := c.Argument; arg != nil && len(options) == 0 {
		options = append(options, &discordgo.ApplicationCommandOption{
			Type: discordgo.ApplicationCommandOptionString, Name: arg.Name, Description: description(arg.Usage, arg.Name),
			NameLocalizations: t.descriptions(c, argumentNameOf), DescriptionLocalizations: t.descriptions(c, argumentUsageOf),
			Required: arg.Required, Autocomplete: arg.Completes,
		})
	}
	return options
}

func description(text, name string) string { return units.Cut(cmp.Or(text, name), maxSummary) }
