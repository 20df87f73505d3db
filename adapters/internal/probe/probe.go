// Package probe tries in a real channel what the bot's own posts depend on.
package probe

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"github.com/wordbot/wordbot/adapters/internal/retry"
	"github.com/wordbot/wordbot/bot/chat"
)

const (
	// maxCleanUp is allowed even after the probe's own time has run out.
	maxCleanUp = 15 * time.Second
	maxTries   = 3
)

// Channel is a channel to try, with what [chat.Adapter] has no method for.
type Channel struct {
	Place   chat.Place
	Adapter chat.Adapter
	// Post is the adapter's, and also reports whether all the pictures went.
	Post   func(ctx context.Context, key string, message chat.Reply) (id chat.MessageID, pictured bool, err error)
	Delete func(ctx context.Context, id chat.MessageID) error

	// These remedies differ between platforms. Refused returns the one for a refusal.
	NoPictures, NoHistory string
	Refused               func(*chat.ChannelError) string
}

// Message returns what is posted. Like a daily post, it has two pictures.
func Message() chat.Reply {
	return chat.Public(
		chat.Text{chat.Plain("Wordbot is testing this channel, and will delete this message in a moment.")},
		chat.Board{Tiles: [][]string{{"T", "E"}, {"T", "S"}}},
		chat.Ladder{Pictured: true, Rungs: []chat.Rung{{Head: "TEST"}, {Changed: "B", Tail: "EST"}}},
	)
}

// Run posts a message, edits it, finds it by its key and deletes it, with a
// finding for each step. If the message was not posted, there is just the one.
func (c Channel) Run(ctx context.Context) []chat.Finding {
	key, began := "doctor/"+rand.Text(), time.Now()
	var id chat.MessageID
	var pictured bool
	err := retryIfBusy(ctx, func() (err error) {
		id, pictured, err = c.Post(ctx, key, Message())
		return err
	})
	if err != nil {
		return c.afterFailedPost(ctx, key, began, err)
	}
	posted := c.finding("Post", "A message with pictures went out.", nil)
	if !pictured {
		posted.Detail, posted.Remedy = "The message went out, but as text in place of its pictures.", c.NoPictures
	}
	return []chat.Finding{posted, c.edit(ctx, key, id, pictured), c.find(ctx, key, id, began), c.delete(ctx, id)}
}

// afterFailedPost removes a message that went out although its answer was lost.
func (c Channel) afterFailedPost(ctx context.Context, key string, began time.Time, cause error) []chat.Finding {
	failed := c.finding("Post", "", cause)
	_, refused := errors.AsType[*chat.ChannelError](cause)
	if refused || retry.IsBusy(cause) {
		return []chat.Finding{failed}
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), maxCleanUp)
	defer cancel()
	id, err := c.Adapter.Find(ctx, c.Place, key, began)
	if id != "" {
		return []chat.Finding{failed, c.delete(ctx, id)}
	}
	if err != nil {
		failed.Remedy += " If a test message of Wordbot's is in the channel, delete it by hand."
	}
	return []chat.Finding{failed}
}

func (c Channel) edit(ctx context.Context, key string, id chat.MessageID, pictured bool) chat.Finding {
	edited := chat.Public(chat.Text{chat.Plain("Wordbot has edited its test message.")})
	if pictured {
		edited.Blocks = append(edited.Blocks, Message().Blocks[1:]...)
	}
	err := retryIfBusy(ctx, func() error { return c.Adapter.Edit(ctx, c.Place, id, key, edited) })
	return c.finding("Edit", "The message was changed in place.", err)
}

func (c Channel) find(ctx context.Context, key string, id chat.MessageID, since time.Time) chat.Finding {
	var found chat.MessageID
	err := retryIfBusy(ctx, func() (err error) {
		found, err = c.Adapter.Find(ctx, c.Place, key, since)
		return err
	})
	f := c.finding("Find", "The message was found again by its key, as it would be after a broken send.", err)
	if err == nil && found != id {
		f.Detail, f.Remedy = "The channel's history does not show the message with its key.",
			"Check that this machine's clock is right, and that no other bot deletes messages there. Until this passes, a broken send can repeat a post."
	}
	return f
}

func (c Channel) delete(ctx context.Context, id chat.MessageID) chat.Finding {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), maxCleanUp)
	defer cancel()
	always := func(error) bool { return true } // deleting twice does no harm
	err := retry.Policy{Tries: 2}.Do(ctx, always, func() error {
		return retryIfBusy(ctx, func() error { return c.Delete(ctx, id) })
	})
	f := c.finding("Delete", "The message is gone.", err)
	if err != nil {
		f.Remedy = deleteByHand
	}
	return f
}

// retryIfBusy waits out rate limits, as a running bot on the same token may cause.
func retryIfBusy(ctx context.Context, call func() error) error {
	return retry.Policy{Tries: maxTries}.Do(ctx, retry.IsBusy, call)
}
