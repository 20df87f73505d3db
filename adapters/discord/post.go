package discord

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/discord/internal/render"
	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
	"github.com/wordbot/wordbot/bot/chat"
)

// oldEditPause is the wait after too many edits of messages over an hour old,
// for which Discord names no time.
const oldEditPause = 30 * time.Second

// deliver sends a reply in the richest style that gets through, falling back to
// a simpler one after each error that fallBack accepts.
func deliver(reply chat.Reply, suffix string, fallBack func(error) bool, send func(render.Message) error) error {
	for style := render.Pictured; ; {
		m := render.Reply(reply.Blocks, style, suffix)
		err := send(m)
		var simpler bool
		if style, simpler = m.Simpler(); !simpler || !fallBack(err) {
			return err
		}
	}
}

var errEmbedsDropped = errors.New("the message lost its embeds")

// refusedForStyle reports whether a message was surely not sent, and its pictures
// or embeds may be why.
func refusedForStyle(err error) bool {
	switch refusal := rest.Refusal(err); refusal.Code {
	case discordgo.ErrCodeMissingAccess, discordgo.ErrCodePerformedOperationOnArchivedThread, discordgo.ErrCodeThreadIsLocked,
		discordgo.ErrCodeMaximumNumberOfEditsToMessagesOlderThanOneHourReached:
		return false
	default:
		return refusal.Status == http.StatusBadRequest || refusal.Status == http.StatusForbidden ||
			refusal.Status == http.StatusRequestEntityTooLarge
	}
}

// posted is a message as Discord returns it.
type posted struct {
	ID        string            `json:"id"`
	Content   string            `json:"content"`
	Author    user              `json:"author"`
	WebhookID string            `json:"webhook_id"`
	Embeds    []json.RawMessage `json:"embeds"`
}

func messagesPath(channel chat.ID) string { return "/channels/" + channel.Native() + "/messages" }

// Post implements [chat.Adapter].
func (a *Adapter) Post(ctx context.Context, channel chat.ID, key string, message chat.Reply) (chat.MessageID, error) {
	var id chat.MessageID
	err := deliver(message, mark(key), refusedForStyle, func(m render.Message) (err error) {
		m.Nonce, m.EnforceNonce = nonce(key), true
		id, err = a.write(ctx, rest.Request{Method: http.MethodPost, Path: messagesPath(channel), Bucket: "post " + string(channel)}, m)
		return err
	})
	if errors.Is(err, errEmbedsDropped) {
		a.repair(ctx, channel, id, key, message)
		return id, nil
	}
	return id, channelError(err)
}

// Edit implements [chat.Adapter].
func (a *Adapter) Edit(ctx context.Context, channel chat.ID, id chat.MessageID, key string, message chat.Reply) error {
	err := deliver(message, mark(key), refusedForStyle, func(m render.Message) error { return a.edit(ctx, channel, id, m) })
	if errors.Is(err, errEmbedsDropped) {
		a.repair(ctx, channel, id, key, message)
		return nil
	}
	switch rest.Refusal(err).Code {
	case discordgo.ErrCodeUnknownMessage, discordgo.ErrCodeCannotEditFromAnotherUser, discordgo.ErrCodePerformedOperationOnArchivedThread:
		return chat.ErrMessageGone
	case discordgo.ErrCodeMaximumNumberOfEditsToMessagesOlderThanOneHourReached:
		return &chat.BusyError{RetryAfter: oldEditPause}
	}
	return channelError(err)
}

// edit treats a picture as urgent, since it reveals a puzzle against the clock.
func (a *Adapter) edit(ctx context.Context, channel chat.ID, id chat.MessageID, m render.Message) error {
	_, err := a.write(ctx, rest.Request{
		Method: http.MethodPatch, Path: messagesPath(channel) + "/" + string(id),
		Bucket: "edit " + string(channel), Urgent: len(m.Attachments) > 0,
	}, m)
	return err
}

func (a *Adapter) write(ctx context.Context, r rest.Request, m render.Message) (chat.MessageID, error) {
	r.Body = rest.JSON(m, m.Files()...)
	result, err := rest.Fetch[posted](ctx, a.api, r)
	if err == nil && len(m.Embeds) > 0 && len(result.Embeds) == 0 {
		err = errEmbedsDropped
	}
	return chat.MessageID(result.ID), err
}

// repair rewrites a message without embeds. Where Embed Links is not allowed,
// Discord may take a message and silently drop them, with all the text in them.
func (a *Adapter) repair(ctx context.Context, channel chat.ID, id chat.MessageID, key string, message chat.Reply) {
	if err := a.edit(ctx, channel, id, render.Reply(message.Blocks, render.Bare, mark(key))); err != nil {
		a.log.Warn("a post lacks its embeds, for want of the Embed Links permission", "channel", channel, "error", err)
	}
}

// channelError turns a refusal that only a person can mend into words for them.
func channelError(err error) error {
	switch rest.Refusal(err).Code {
	case discordgo.ErrCodeUnknownChannel, discordgo.ErrCodeUnknownGuild:
		return &chat.ChannelError{Reason: "The channel has been deleted. An admin can choose another one."}
	case discordgo.ErrCodeMissingAccess:
		return lacking("View Channel")
	case discordgo.ErrCodeMissingPermissions:
		return lacking("Send Messages (in a thread, Send Messages in Threads)")
	case discordgo.ErrCodeThreadIsLocked, discordgo.ErrCodePerformedOperationOnArchivedThread:
		return &chat.ChannelError{Reason: "The thread is locked or closed. A moderator can open it again."}
	case discordgo.ErrCodeCannotSendMessagesToThisUser:
		return &chat.ChannelError{Reason: "Discord does not let Wordbot message you. Allow direct messages from a server that Wordbot is in."}
	case discordgo.ErrCodeCannotSendMessagesInVoiceChannel, discordgo.ErrCodeCannotExecuteActionOnThisChannelType:
		return &chat.ChannelError{Reason: "Wordbot cannot post in this kind of channel. Use a text channel."}
	case blockedByAutoMod:
		return &chat.ChannelError{Reason: "The server's AutoMod blocked Wordbot's post. An admin can exempt Wordbot's role from the rule."}
	}
	return err
}

const blockedByAutoMod = 200000
