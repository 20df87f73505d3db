package discord

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/discord/internal/render"
	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
	"github.com/wordbot/wordbot/adapters/internal/retry"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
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

// maxQueued is more than a person types while waiting for one answer.
const maxQueued = 10

// hearInDM takes one user's messages in order, since each rung of a ladder builds on the last.
func (in *inbox) hearInDM(l line) {
	r := l.request(chat.Messaged, chat.PersonalGroup(platform.ID(l.Author.ID)))
	in.dmChannels.Add(r.User, r.Channel)
	err := in.conversations.add(r.User, maxQueued, func() { in.answerInDM(r, in.bot.Handle(in.ctx, r, chat.NoRights{})) })
	// A user whose own queue is full is already being answered as fast as Discord allows.
	if errors.Is(err, errPoolFull) && in.refusals.TryGo(func() { in.answerInDM(r, text.In(in.bot.LanguageOf(in.ctx, r.Place())).Busy()) }) {
		return
	}
	if err != nil {
		in.log.Warn("too busy to read a direct message", "error", err)
	}
}

func (in *inbox) answerInDM(to chat.Request, reply chat.Reply) {
	if len(reply.Blocks) == 0 {
		return
	}
	ctx, cancel := context.WithTimeout(in.ctx, in.deadlines.late)
	defer cancel()
	err := in.deliver(reply, "", refusedOrLost, func(m render.Message) error {
		m.Nonce, m.EnforceNonce = nonce("answer "+to.Event), true
		return in.repeat(ctx, dmRequest(to.Channel, m))
	})
	if err != nil {
		in.log.Warn("an answer to a direct message did not reach Discord", "channel", to.Channel, "error", err)
	}
}

// repeat makes a call that is safe to repeat. It waits out rate limits until ctx ends.
func (a *Adapter) repeat(ctx context.Context, r rest.Request) error {
	lost := 0
	again := func(err error) bool {
		if rest.Unknown(err) {
			lost++
		}
		return rest.Refusal(err).Status == 0 && lost < sendAttempts
	}
	return retry.Policy{First: firstPause, Longest: longestPause}.Do(ctx, again, func() error { return a.api.Do(ctx, r) })
}

// dmRequest sends a message that is no post, and so has no mark.
func dmRequest(channel chat.ID, m render.Message) rest.Request {
	return rest.Request{Method: http.MethodPost, Path: messagesPath(channel), Bucket: "post " + string(channel), Body: rest.JSON(m, m.Files()...)}
}
