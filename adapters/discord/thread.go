package discord

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/discord/internal/rest"
	"github.com/wordbot/wordbot/adapters/internal/retry"
	"github.com/wordbot/wordbot/adapters/internal/units"
	"github.com/wordbot/wordbot/bot/chat"
)

const (
	maxThreadName     = 100
	threadIdleMinutes = 60
	// Discord takes about four reactions a second in a channel. One that would
	// come later than reactionPatience is of no use to the player, and is left out.
	reactionSpacing  = 300 * time.Millisecond
	reactionPatience = 6 * time.Second
)

// OpenThread implements [chat.Adapter]. Without ThreadGuesses it does nothing.
func (a *Adapter) OpenThread(ctx context.Context, at chat.Place, head chat.MessageID, title string) error {
	if !a.options.ThreadGuesses {
		return nil
	}
	thread := struct {
		Name        string `json:"name"`
		IdleMinutes int    `json:"auto_archive_duration"`
	}{units.Cut(cmp.Or(strings.TrimSpace(title), "Guesses"), maxThreadName), threadIdleMinutes}
	err := a.api.Do(ctx, rest.Request{
		Method: http.MethodPost, Path: messagesPath(at.Channel) + "/" + string(head) + "/threads",
		Body: rest.JSON(thread), Bucket: "thread " + string(at.Channel),
	})
	switch rest.Refusal(err).Code {
	case discordgo.ErrCodeThreadAlreadyCreatedForThisMessage:
		return nil
	case discordgo.ErrCodeCannotExecuteActionOnThisChannelType:
		return noThreadsHere.refusal()
	case discordgo.ErrCodeMissingPermissions:
		return cannotOpenThread.refusal()
	case discordgo.ErrCodeUnknownMessage:
		return chat.ErrMessageGone
	}
	return channelError(err)
}

// joinThread does no harm in a thread that the bot is in already.
func (a *Adapter) joinThread(ctx context.Context, thread chat.ID) error {
	return a.api.Do(ctx, rest.Request{Method: http.MethodPut, Path: "/channels/" + thread.Native() + "/thread-members/@me", Bucket: "join " + string(thread)})
}

// hearInThread passes on a guess, and marks it with the bot's reaction.
func (in *inbox) hearInThread(l line) {
	r := l.request(chat.Said, platform.ID(l.GuildID))
	r.Thread = chat.MessageID(l.ChannelID)
	started := in.said.TryGo(func() {
		if parent := in.parentOf(l.ChannelID); parent != "" {
			r.Parent = platform.ID(parent)
		}
		if symbol := emoji[in.bot.Handle(in.ctx, r, chat.NoRights{}).Reaction]; symbol != "" {
			in.reactions.TryGo(func() { in.react(r, symbol) })
		}
	})
	if !started {
		in.log.Warn("too busy to read a message in a thread")
	}
}

// parentOf returns a thread's channel, or "" if it is no thread or Discord cannot say. A message does not name it.
func (in *inbox) parentOf(thread string) string {
	if parent, known := in.guilds.parents.Get(thread); known {
		return parent
	}
	ctx, cancel := context.WithTimeout(in.ctx, in.deadlines.lookup)
	defer cancel()
	found, err := rest.Fetch[discordgo.Channel](ctx, in.api, rest.Request{Method: http.MethodGet, Path: "/channels/" + thread, Bucket: "channel " + thread})
	if !found.IsThread() {
		found.ParentID = "" // a category
	}
	if err == nil {
		in.guilds.parents.Add(thread, found.ParentID)
	}
	return found.ParentID
}

var emoji = map[chat.Reaction]string{chat.Accepted: "✅", chat.Refused: "❌", chat.Repeated: "🔁", chat.TooSoon: "⏳"}

func (in *inbox) react(to chat.Request, symbol string) {
	r := rest.Request{
		Method: http.MethodPut, Path: messagesPath(to.Channel) + "/" + to.Event + "/reactions/" + url.PathEscape(symbol) + "/@me",
		Bucket: "react " + string(to.Channel), Spacing: reactionSpacing, Patience: reactionPatience,
	}
	ctx, cancel := context.WithTimeout(in.ctx, in.deadlines.late)
	defer cancel()
	soonOver := func(err error) bool {
		busy, ok := errors.AsType[*chat.BusyError](err)
		return ok && busy.RetryAfter < reactionPatience
	}
	err := retry.Policy{Tries: 2}.Do(ctx, soonOver, func() error { return in.api.Do(ctx, r) })
	if err != nil && !retry.IsBusy(err) {
		in.log.Warn("cannot add a reaction", "channel", to.Channel, "error", err)
	}
}

// CommandsInThreads is true: a thread is a channel like any other.
func (*Adapter) CommandsInThreads() bool { return true }
