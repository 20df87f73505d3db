package discord

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

const (
	maxStarters = 256
	// tokenLife is a little less than the time in which an interaction can be followed up.
	tokenLife = 14 * time.Minute
)

// starter is a user who has asked for a post in a channel.
type starter struct{ channel, user chat.ID }

// Tell implements [chat.Adapter]. It follows up the user's command if this process
// has that, and otherwise sends a direct message.
func (a *Adapter) Tell(ctx context.Context, at chat.Place, user chat.ID, message chat.Reply) error {
	if x, ok := a.starters.Get(starter{at.Channel, user}); ok && time.Since(x.received) < tokenLife {
		select {
		case <-x.served: // Discord takes no follow-up before the answer
		case <-ctx.Done():
			return ctx.Err()
		}
		if x.followUp(message) == nil {
			return nil
		}
	}
	_, err := a.SendDirect(ctx, at, user, rand.Text(), message)
	return err
}
