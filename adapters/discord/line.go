package discord

import (
	"encoding/json"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/bot/chat"
)

// line is a plain message.
type line struct {
	posted
	Member    member `json:"member"`
	GuildID   string `json:"guild_id"`
	ChannelID string `json:"channel_id"`
}

func (l line) typedByPerson() bool {
	return (l.Type == discordgo.MessageTypeDefault || l.Type == discordgo.MessageTypeReply) &&
		l.Author.ID != "" && !l.Author.Bot && l.WebhookID == "" && strings.TrimSpace(l.Content) != ""
}

func (l line) request(source chat.Source, group chat.ID) chat.Request {
	return chat.Request{
		Event: l.ID, Group: group, Channel: platform.ID(l.ChannelID),
		User: platform.ID(l.Author.ID), Name: l.Author.name(l.Member.Nick),
		Source: source, Text: strings.TrimSpace(l.Content), Sent: sentAt(l.ID),
	}
}

// hear passes on what a person writes to the bot, or in a thread.
func (in *inbox) hear(data json.RawMessage) error {
	var l line
	if err := json.Unmarshal(data, &l); err != nil {
		return err
	}
	switch {
	case !l.typedByPerson():
	case l.GuildID == "":
		in.hearInDM(l)
	case in.options.ThreadGuesses && in.guilds.mayBeThread(l.GuildID, l.ChannelID):
		in.hearInThread(l)
	}
	return nil
}
