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

	installedInServer = 0
	usedInServer      = 0
	usedInBotDM       = 1
)

// registration adds the fields that discordgo lacks. Without them, a user could
// take the commands to servers that the bot is not in.
type registration struct {
	discordgo.ApplicationCommand
	IntegrationTypes []int `json:"integration_types"`
	Contexts         []int `json:"contexts"`
}

// register replaces the bot's commands, trying until that works or cannot. It
// runs beside the gateway, as the commands of the last start work meanwhile.
func (a *Adapter) register(ctx context.Context, commands []chat.Command) {
	body := rest.JSON(registrations(commands))
	for backoff := a.timing.Backoff; ; {
		app, err := a.application(ctx)
		if err == nil {
			_, err = a.api.Do(ctx, rest.Request{Method: http.MethodPut, Path: "/applications/" + app.ID + "/commands", Body: body})
		}
		switch {
		case err == nil, ctx.Err() != nil, errors.Is(err, rest.ErrTokenRejected):
			return
		case rest.Refusal(err).Status == http.StatusBadRequest:
			a.log.Error("Discord refused the commands", "error", err)
			return
		}
		a.log.Warn("cannot register the commands; trying again", "error", err)
		if backoff.Wait(ctx, err) != nil {
			return
		}
	}
}

func registrations(commands []chat.Command) []registration {
	list := make([]registration, len(commands))
	for i, c := range commands {
		list[i] = registration{
			ApplicationCommand: discordgo.ApplicationCommand{
				Type: discordgo.ChatApplicationCommand, Name: c.Name, Description: description(c.Summary, c.Name), Options: commandOptions(c),
			},
			IntegrationTypes: []int{installedInServer},
			Contexts:         []int{usedInServer, usedInBotDM},
		}
		if c.AdminOnly {
			list[i].DefaultMemberPermissions = new(int64(discordgo.PermissionManageServer))
			list[i].Contexts = []int{usedInServer}
		}
	}
	return list
}

func commandOptions(c chat.Command) []*discordgo.ApplicationCommandOption {
	var options []*discordgo.ApplicationCommandOption
	for _, sub := range c.Subcommands {
		options = append(options, &discordgo.ApplicationCommandOption{
			Type: discordgo.ApplicationCommandOptionSubCommand, Name: sub.Name, Description: description(sub.Summary, sub.Name), Options: commandOptions(sub),
		})
	}
	if arg := c.Argument; arg != nil && len(options) == 0 {
		options = append(options, &discordgo.ApplicationCommandOption{
			Type: discordgo.ApplicationCommandOptionString, Name: arg.Name, Description: description(arg.Usage, arg.Name),
			Required: arg.Required, Autocomplete: arg.Completes,
		})
	}
	return options
}

func description(text, name string) string { return units.Cut(cmp.Or(text, name), maxSummary) }
