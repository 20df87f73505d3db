package discord

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/discord/internal/render"
	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
	"github.com/wordbot/wordbot/bot/chat"
)

const (
	maxDMChannels = 16384
	// Discord names no limit, but may block a bot that opens conversations in bulk.
	openingGap, dmGap = time.Second, 250 * time.Millisecond
	// dmPatience is short, so that these calls give way while posts queue for the global limit.
	dmPatience = 250 * time.Millisecond
	// openingPause follows Discord's "too fast", or an opening that broke off.
	openingPause = 30 * time.Second
)

// SendDirect implements [chat.Adapter].
func (a *Adapter) SendDirect(ctx context.Context, _ chat.Place, user chat.ID, key string, message chat.Reply) (id chat.MessageID, err error) {
	err = a.inDM(ctx, user, func(channel chat.ID) error {
		return a.deliver(message, mark(key), refusedForStyle, func(m render.Message) (err error) {
			m.Nonce, m.EnforceNonce = nonce(key), true
			r := dmRequest(channel, m)
			r.Patience = dmPatience
			sent, err := rest.Fetch[posted](ctx, a.api, r)
			id = chat.MessageID(sent.ID)
			return a.directError(err)
		})
	})
	return id, err
}

// FindDirect implements [chat.Adapter].
func (a *Adapter) FindDirect(ctx context.Context, _ chat.Place, user chat.ID, key string, since time.Time) (id chat.MessageID, err error) {
	find := func(channel chat.ID) (err error) {
		id, err = a.find(ctx, channel, key, since, true)
		return err
	}
	// Reading an open conversation takes no turn from the message that may follow.
	if channel, known := a.dmChannels.Get(user); known {
		err = find(channel)
	} else {
		err = a.inDM(ctx, user, find)
	}
	return id, err
}

// inDM waits its turn, and then calls use with a user's conversation with the bot.
func (a *Adapter) inDM(ctx context.Context, user chat.ID, use func(channel chat.ID) error) error {
	channel, known := a.dmChannels.Get(user)
	gap := openingGap
	if known {
		gap = dmGap
	}
	err := a.dmPace.wait(ctx, gap*time.Duration(max(a.replicas(), 1)))
	if err == nil && !known {
		channel, err = a.openDM(ctx, user)
	}
	if err != nil {
		return err
	}
	err = use(channel)
	if known && rest.Refusal(err).Code == discordgo.ErrCodeUnknownChannel {
		a.dmChannels.Remove(user)
		return &chat.BusyError{RetryAfter: openingGap}
	}
	return err
}

func (a *Adapter) openDM(ctx context.Context, user chat.ID) (chat.ID, error) {
	recipient := struct {
		ID string `json:"recipient_id"`
	}{user.Native()}
	opened, err := rest.Fetch[struct {
		ID string `json:"id"`
	}](ctx, a.api, rest.Request{Method: http.MethodPost, Path: "/users/@me/channels", Body: rest.JSON(recipient), Bucket: "open dm", Patience: dmPatience})
	switch {
	case rest.Unknown(err) && !errors.Is(err, rest.ErrTokenRejected):
		// No message has been sent, so the caller may safely try again.
		return "", errors.Join(&chat.BusyError{RetryAfter: openingPause}, err)
	case err != nil:
		return "", a.directError(err)
	}
	channel := platform.ID(opened.ID)
	a.dmChannels.Add(user, channel)
	return channel, nil
}

// directError makes a [*chat.ChannelError] only of a refusal that is about the
// user, since the bot then stops writing to them.
func (a *Adapter) directError(err error) error {
	switch rest.Refusal(err).Code {
	case discordgo.ErrCodeOpeningDirectMessagesTooFast:
		a.dmPace.pause(openingPause)
		return &chat.BusyError{RetryAfter: openingPause}
	case discordgo.ErrCodeCannotSendMessagesToThisUser, discordgo.ErrCodeUnknownUser, discordgo.ErrCodeInvalidRecipients:
		return dmsRefused.refusal()
	case errCodeNoSharedServer:
		return noSharedServer.refusal()
	}
	return err
}
