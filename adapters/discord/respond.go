package discord

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/discord/internal/render"
	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
	"github.com/wordbot/wordbot/adapters/internal/retry"
	"github.com/wordbot/wordbot/adapters/internal/units"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

const (
	sendAttempts = 3
	// The pauses between the tries of an answer.
	firstPause, longestPause = 100 * time.Millisecond, time.Second

	maxSuggestions, maxSuggestion = 25, 100
)

// callback is the first response to an interaction.
type callback[T any] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data *T                                `json:"data,omitempty"`
}

type placeholder struct {
	Flags discordgo.MessageFlags `json:"flags"`
}

type suggestions struct {
	Choices []discordgo.ApplicationCommandOptionChoice `json:"choices"`
}

func (x *exchange) suggest(texts []string) error {
	list := suggestions{Choices: []discordgo.ApplicationCommandOptionChoice{}}
	for _, text := range texts {
		// A suggestion that was cut short would be another argument.
		if text != "" && units.Cut(text, maxSuggestion) == text && len(list.Choices) < maxSuggestions {
			list.Choices = append(list.Choices, discordgo.ApplicationCommandOptionChoice{Name: text, Value: text})
		}
	}
	return x.callBack(rest.JSON(callback[suggestions]{discordgo.InteractionApplicationCommandAutocompleteResult, &list}))
}

func (x *exchange) replaces(reply chat.Reply) bool {
	return reply.Replace && !reply.Public && x.onPrivateMessage()
}

// onPrivateMessage also counts what the bot wrote in its own DM, as nobody else
// sees that. A post there is left out, because the bot goes on editing it. Only
// its mark tells a post apart.
func (x *exchange) onPrivateMessage() bool {
	m := x.Message
	if m == nil {
		return false
	}
	return m.Flags&discordgo.MessageFlagsEphemeral != 0 ||
		x.inBotDM() && m.WebhookID == "" && !isMarked(m.Content) && !x.DropsMarks()
}

// answer gives a reply as the first response.
func (x *exchange) answer(reply chat.Reply) error {
	return x.deliver(reply, "", refusedOrLost, func(m render.Message) error {
		kind := discordgo.InteractionResponseUpdateMessage
		if !x.replaces(reply) {
			kind, m.Flags = discordgo.InteractionResponseChannelMessageWithSource, visibility(reply)
		}
		return x.callBack(rest.JSON(callback[render.Message]{kind, &m}, m.Files()...))
	})
}

// acknowledge buys time without showing the channel anything. On a private message it leaves
// open whether the reply will replace that. It fails if another process has responded.
func (x *exchange) acknowledge() error {
	if x.onPrivateMessage() {
		return x.respond(rest.JSON(callback[placeholder]{Type: discordgo.InteractionResponseDeferredMessageUpdate}))
	}
	private := placeholder{discordgo.MessageFlagsEphemeral}
	return x.respond(rest.JSON(callback[placeholder]{discordgo.InteractionResponseDeferredChannelMessageWithSource, &private}))
}

// answerLate gives a reply after [exchange.acknowledge].
func (x *exchange) answerLate(reply chat.Reply) error {
	switch {
	case x.replaces(reply):
		return x.editOriginal(reply)
	case x.onPrivateMessage():
		return x.followUp(reply)
	case !reply.Public:
		return x.editOriginal(reply)
	}
	// Until the placeholder is filled, a follow-up would fill it and stay private.
	x.report(x.editOriginal(chat.Private(chat.Note(text.In(reply.Language).Text("discord.answer_follows")))))
	if err := x.followUp(reply); err != nil {
		return errors.Join(err, x.editOriginal(reply))
	}
	return nil
}

func visibility(reply chat.Reply) discordgo.MessageFlags {
	if reply.Public {
		return 0
	}
	return discordgo.MessageFlagsEphemeral
}

func (x *exchange) webhook() string { return "/webhooks/" + x.ApplicationID + "/" + x.Token }

func (x *exchange) editOriginal(reply chat.Reply) error {
	return x.deliver(reply, "", refusedOrLost, func(m render.Message) error {
		r := rest.Request{Method: http.MethodPatch, Path: x.webhook() + "/messages/@original", Body: rest.JSON(m, m.Files()...)}
		return x.send(r, time.Now().Add(x.deadlines.late), true)
	})
}

func (x *exchange) followUp(reply chat.Reply) error {
	return x.deliver(reply, "", refusedForStyle, func(m render.Message) error {
		m.Flags = visibility(reply)
		r := rest.Request{Method: http.MethodPost, Path: x.webhook(), Body: rest.JSON(m, m.Files()...)}
		return x.send(r, time.Now().Add(x.deadlines.late), false)
	})
}

// callBack may safely be repeated, since Discord takes only one for each interaction.
func (x *exchange) callBack(body rest.Body) error {
	if err := x.respond(body); !answeredBefore(err) {
		return err
	}
	return nil
}

func (x *exchange) respond(body rest.Body) error {
	r := rest.Request{Method: http.MethodPost, Path: "/interactions/" + x.ID + "/" + x.Token + "/callback", Body: body}
	return x.send(r, x.received.Add(x.deadlines.firstResponse), true)
}

func answeredBefore(err error) bool {
	return rest.Refusal(err).Code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged
}

// send tries again until the deadline: after a rate limit, and after an unknown
// outcome if the call is repeatable.
func (x *exchange) send(r rest.Request, deadline time.Time, repeatable bool) error {
	call, cancel := context.WithDeadline(x.ctx, deadline.Add(x.deadlines.firstResponse))
	defer cancel()
	retries, stop := context.WithDeadline(call, deadline)
	defer stop()
	again := func(err error) bool { return retry.IsBusy(err) || repeatable && rest.Unknown(err) }
	policy := retry.Policy{First: firstPause, Longest: longestPause, Tries: sendAttempts}
	var mayHaveArrived bool
	return policy.Do(retries, again, func() error {
		err := x.api.Respond(call, r)
		if mayHaveArrived && answeredBefore(err) {
			return nil
		}
		mayHaveArrived = mayHaveArrived || rest.Unknown(err)
		return err
	})
}
