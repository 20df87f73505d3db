package discord

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/bot/chat"
)

// interaction is a command, a press, a form or a request for suggestions.
type interaction struct {
	ID             string                    `json:"id"`
	ApplicationID  string                    `json:"application_id"`
	Token          string                    `json:"token"`
	Type           discordgo.InteractionType `json:"type"`
	GuildID        string                    `json:"guild_id"`
	ChannelID      string                    `json:"channel_id"`
	Locale         string                    `json:"locale"` // the user's
	BotPermissions *int64                    `json:"app_permissions,string"`
	Context        *usage                    `json:"context"`
	// Installs has a key for each kind of install that the interaction came by.
	Installs map[install]json.RawMessage `json:"authorizing_integration_owners"`
	Channel  struct {
		Type discordgo.ChannelType `json:"type"`
		// ParentID is a thread's channel, or a channel's category.
		ParentID string `json:"parent_id"`
	} `json:"channel"`
	User   user   `json:"user"` // in a direct message
	Member member `json:"member"`
	// Message is the one whose control was used.
	Message *struct {
		Flags     discordgo.MessageFlags `json:"flags"`
		Content   string                 `json:"content"`
		WebhookID string                 `json:"webhook_id"` // set on an answer to an interaction
		Embeds    []struct {
			Footer struct{ Text string } `json:"footer"`
		} `json:"embeds"`
	} `json:"message"`
	Data struct {
		Type       discordgo.ApplicationCommandType `json:"type"`
		Name       string                           `json:"name"`
		Options    []option                         `json:"options"`
		CustomID   string                           `json:"custom_id"`
		Values     []string                         `json:"values"`
		Components []formEntry                      `json:"components"`
		// Resolved describes what the typed text mentions.
		Resolved struct {
			Roles map[string]discordgo.Role `json:"roles"`
		} `json:"resolved"`
	} `json:"data"`
}

type user struct {
	ID         string `json:"id"`
	Bot        bool   `json:"bot"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
}

// name returns what Discord shows for the user where they have that nick, or none.
func (u user) name(nick string) string { return cmp.Or(nick, u.GlobalName, u.Username) }

type member struct {
	User        user   `json:"user"`
	Nick        string `json:"nick"`
	Permissions int64  `json:"permissions,string"`
}

type option struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   string                                 `json:"value"`
	Options []option                               `json:"options"`
}

// typed returns a slash command's subcommand, if it has one, and its argument.
func (i *interaction) typed() (subcommand, argument string) {
	options := i.Data.Options
	if len(options) > 0 && options[0].Type == discordgo.ApplicationCommandOptionSubCommand {
		subcommand, options = options[0].Name, options[0].Options
	}
	if len(options) > 0 {
		argument = options[0].Value
	}
	return subcommand, argument
}

// controlID names the button, option or form that was used.
func (i *interaction) controlID() string {
	if len(i.Data.Values) > 0 {
		return i.Data.Values[0]
	}
	return i.Data.CustomID
}

// installed reports whether the app belongs here, and was not merely brought
// along by a user who installed it for themselves.
func (i *interaction) installed() bool {
	_, here := i.Installs[serverInstall]
	return here || len(i.Installs) == 0
}

func (i *interaction) inInstalledServer() bool { return i.GuildID != "" && i.installed() }

func (i *interaction) inBotDM() bool {
	if i.Context == nil {
		return i.GuildID == "" && i.Channel.Type == discordgo.ChannelTypeDM
	}
	return *i.Context == usedInBotDM
}

func (i *interaction) inOthersDM() bool {
	if i.Context == nil {
		return i.Channel.Type == discordgo.ChannelTypeGroupDM
	}
	return *i.Context == usedInOthersDM
}

func (i *interaction) sender() user { return cmp.Or(i.Member.User, i.User) }

// group is the server where the app is installed, and elsewhere the user's own.
func (i *interaction) group() chat.ID {
	if i.inInstalledServer() {
		return platform.ID(i.GuildID)
	}
	return chat.PersonalGroup(platform.ID(i.sender().ID))
}

func (i *interaction) request(source chat.Source, command, text string) chat.Request {
	sender := i.sender()
	r := chat.Request{
		Event: i.ID, Group: i.group(), Channel: platform.ID(i.ChannelID),
		User: platform.ID(sender.ID), Name: sender.name(i.Member.Nick),
		Source: source, Command: command, Text: strings.TrimSpace(text), Sent: sentAt(i.ID),
	}
	r.Language, _, _ = strings.Cut(i.Locale, "-")
	if !i.inInstalledServer() {
		// One server's nick must not follow the user into other places.
		r.Name = sender.name("")
	}
	if i.inThread() {
		r.Thread = chat.MessageID(i.ChannelID)
		if i.Channel.ParentID != "" {
			r.Parent = platform.ID(i.Channel.ParentID)
		}
	}
	return r
}

func (i *interaction) place() chat.Place { return i.request(chat.Pressed, "", "").Place() }

func (i *interaction) inThread() bool { return (&discordgo.Channel{Type: i.Channel.Type}).IsThread() }
