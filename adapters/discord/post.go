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
	"github.com/wordbot/wordbot/bot/text"
)

// oldEditPause is the wait after too many edits of messages over an hour old,
// for which Discord names no time.
const oldEditPause = 30 * time.Second

var errEmbedsDropped = errors.New("the message lost its embeds")

// posted is a message as Discord returns it.
type posted struct {
	ID        string                `json:"id"`
	Type      discordgo.MessageType `json:"type"`
	Content   string                `json:"content"`
	Author    user                  `json:"author"`
	WebhookID string                `json:"webhook_id"` // set on an answer to an interaction too
	Embeds    []json.RawMessage     `json:"embeds"`
}

func messagesPath(channel chat.ID) string { return "/channels/" + channel.Native() + "/messages" }

// Post implements [chat.Adapter].
func (a *Adapter) Post(ctx context.Context, at chat.Place, key string, message chat.Reply) (chat.MessageID, error) {
	id, _, err := a.post(ctx, at, key, message)
	return id, err
}

// noteDeletion tells the bot of a channel that a call has found gone, since the event may have been missed.
func (a *Adapter) noteDeletion(at chat.Place, err error) {
	if in := a.inbox.Load(); in != nil && rest.Refusal(err).Code == discordgo.ErrCodeUnknownChannel {
		in.news.tell(chat.ChannelDeleted(at), maxNews)
	}
}

// post also reports whether the message shows its pictures.
func (a *Adapter) post(ctx context.Context, at chat.Place, key string, message chat.Reply) (id chat.MessageID, pictured bool, err error) {
	pinging, roles := withPing(message)
	err = a.deliver(pinging, mark(key), refusedForStyle, func(m render.Message) (err error) {
		m.Nonce, m.EnforceNonce, m.AllowedMentions.Roles = nonce(key), true, roles
		id, err = a.create(ctx, at.Channel, m)
		pictured = len(m.Attachments) > 0
		return err
	})
	if errors.Is(err, errEmbedsDropped) {
		a.repair(ctx, at.Channel, id, key, message)
		return id, false, nil
	}
	a.noteDeletion(at, err)
	return id, pictured && err == nil, channelError(err)
}

// create tries once more after a refusal whose cause it can remove.
func (a *Adapter) create(ctx context.Context, channel chat.ID, m render.Message) (chat.MessageID, error) {
	r := rest.Request{Method: http.MethodPost, Path: messagesPath(channel), Bucket: "post " + string(channel)}
	id, err := a.write(ctx, r, m)
	switch rest.Refusal(err).Code {
	case discordgo.ErrCodeMissingAccess: // perhaps a private thread
		if joining := a.joinThread(ctx, channel); joining == nil {
			return a.write(ctx, r, m)
		} else if rest.Refusal(joining).Status == 0 { // a passing failure must not pause the channel's posts
			return "", joining
		}
	case discordgo.ErrCodeUnknownMessage: // the nonce is that of a deleted post
		m.Nonce, m.EnforceNonce = "", false
		return a.write(ctx, r, m)
	}
	return id, err
}

// Edit implements [chat.Adapter].
func (a *Adapter) Edit(ctx context.Context, at chat.Place, id chat.MessageID, key string, message chat.Reply) error {
	err := a.deliver(message, mark(key), refusedForStyle, func(m render.Message) error {
		// A picture reveals a puzzle against the clock.
		return a.edit(ctx, at.Channel, id, m, len(m.Attachments) > 0 && !message.Changing)
	})
	if errors.Is(err, errEmbedsDropped) {
		a.repair(ctx, at.Channel, id, key, message)
		return nil
	}
	a.noteDeletion(at, err)
	switch rest.Refusal(err).Code {
	case discordgo.ErrCodeUnknownMessage, discordgo.ErrCodeCannotEditFromAnotherUser, discordgo.ErrCodePerformedOperationOnArchivedThread:
		return chat.ErrMessageGone
	case discordgo.ErrCodeMaximumNumberOfEditsToMessagesOlderThanOneHourReached:
		return &chat.BusyError{RetryAfter: oldEditPause}
	}
	return channelError(err)
}

func (a *Adapter) edit(ctx context.Context, channel chat.ID, id chat.MessageID, m render.Message, urgent bool) error {
	_, err := a.write(ctx, rest.Request{
		Method: http.MethodPatch, Path: messagesPath(channel) + "/" + string(id),
		Bucket: "edit " + string(channel), Urgent: urgent,
	}, m)
	return err
}

// delete takes a message that is gone already for a success.
func (a *Adapter) delete(ctx context.Context, channel chat.ID, id chat.MessageID) error {
	err := a.api.Do(ctx, rest.Request{Method: http.MethodDelete, Path: messagesPath(channel) + "/" + string(id), Bucket: "delete " + string(channel)})
	if rest.Refusal(err).Code == discordgo.ErrCodeUnknownMessage {
		return nil
	}
	return channelError(err)
}

func (a *Adapter) write(ctx context.Context, r rest.Request, m render.Message) (chat.MessageID, error) {
	r.Body = rest.JSON(m, m.Files()...)
	result, err := rest.Fetch[posted](ctx, a.api, r)
	if err == nil && !isMarked(result.Content) {
		a.noteDroppedMark()
	}
	if err == nil && len(m.Embeds) > 0 && len(result.Embeds) == 0 {
		err = errEmbedsDropped
	}
	return chat.MessageID(result.ID), err
}

// repair rewrites a message without embeds. Where Embed Links is not allowed,
// Discord may take a message and silently drop them, with all the text in them.
func (a *Adapter) repair(ctx context.Context, channel chat.ID, id chat.MessageID, key string, message chat.Reply) {
	if err := a.edit(ctx, channel, id, render.Reply(text.In(message.Language), message.Blocks, render.Bare, mark(key)), false); err != nil {
		a.log.Warn("a post lacks its embeds, for want of the Embed Links permission", "channel", channel, "error", err)
	}
}
