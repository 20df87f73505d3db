package discord

import (
	"context"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/bot/chat"
)

// interaction is a command, a press, a form or a request for suggestions. It is
// also the [chat.Rights] of that request, since it comes with the permissions.
type interaction struct {
	ID             string                    `json:"id"`
	ApplicationID  string                    `json:"application_id"`
	Token          string                    `json:"token"`
	Type           discordgo.InteractionType `json:"type"`
	GuildID        string                    `json:"guild_id"`
	ChannelID      string                    `json:"channel_id"`
	BotPermissions *int64                    `json:"app_permissions,string"`
	Channel        struct {
		Type discordgo.ChannelType `json:"type"`
	} `json:"channel"`
	User   user `json:"user"` // in a direct message
	Member struct {
		User        user  `json:"user"`
		Permissions int64 `json:"permissions,string"`
	} `json:"member"`
	// Message is the one whose control was used.
	Message *struct {
		Flags discordgo.MessageFlags `json:"flags"`
	} `json:"message"`
	Data struct {
		Name       string   `json:"name"`
		Options    []option `json:"options"`
		CustomID   string   `json:"custom_id"`
		Values     []string `json:"values"`
		Components []input  `json:"components"`
	} `json:"data"`
}

type user struct {
	ID  string `json:"id"`
	Bot bool   `json:"bot"`
}

type option struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   string                                 `json:"value"`
	Options []option                               `json:"options"`
}

// input is a form's text input, or the row or label that holds one.
type input struct {
	Value    string  `json:"value"`
	InRow    []input `json:"components"`
	Labelled *input  `json:"component"`
}

func (in input) text() string {
	switch {
	case in.Labelled != nil:
		return in.Labelled.text()
	case len(in.InRow) > 0:
		return in.InRow[0].text()
	}
	return in.Value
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

func (i *interaction) request(source chat.Source, command, text string) chat.Request {
	r := chat.Request{
		Event: i.ID, Group: platform.ID(i.GuildID), Channel: platform.ID(i.ChannelID), User: platform.ID(i.Member.User.ID),
		Source: source, Command: command, Text: strings.TrimSpace(text), Sent: sentAt(i.ID),
	}
	if i.GuildID == "" {
		r.User = platform.ID(i.User.ID)
		r.Group = chat.PersonalGroup(r.User)
	}
	if i.inThread() {
		r.Thread = chat.MessageID(i.ChannelID)
	}
	return r
}

func (i *interaction) inThread() bool { return (&discordgo.Channel{Type: i.Channel.Type}).IsThread() }

func (i *interaction) onPrivateMessage() bool {
	return i.Message != nil && i.Message.Flags&discordgo.MessageFlagsEphemeral != 0
}

// IsAdmin implements [chat.Rights].
func (i *interaction) IsAdmin(context.Context) (bool, error) {
	return i.Member.Permissions&(discordgo.PermissionManageServer|discordgo.PermissionAdministrator) != 0, nil
}

// CheckPosting implements [chat.Rights]. It asks only for what no post can do
// without; one that may not have pictures goes as text.
func (i *interaction) CheckPosting(context.Context) error {
	if i.GuildID == "" || i.BotPermissions == nil || *i.BotPermissions&discordgo.PermissionAdministrator != 0 {
		return nil
	}
	var missing []string
	need := func(permission int64, name string) {
		if *i.BotPermissions&permission == 0 {
			missing = append(missing, name)
		}
	}
	need(discordgo.PermissionViewChannel, "View Channel")
	if i.inThread() {
		need(discordgo.PermissionSendMessagesInThreads, "Send Messages in Threads")
	} else {
		need(discordgo.PermissionSendMessages, "Send Messages")
	}
	if len(missing) == 0 {
		return nil
	}
	return lacking(strings.Join(missing, " and "))
}

func lacking(permissions string) *chat.ChannelError {
	return &chat.ChannelError{Reason: "Wordbot cannot post in the channel without " + permissions +
		". An admin can add Wordbot and allow that under Edit Channel, Permissions."}
}
