package chat

import (
	"errors"
	"fmt"
	"time"
)

var (
	// ErrNoHistory means that the bot may not read a channel's messages.
	ErrNoHistory = errors.New("no right to read the channel's history")
	// ErrMessageGone means that a message was deleted or can no longer be edited.
	ErrMessageGone = errors.New("the message can no longer be edited")
)

// ChannelError means that the bot cannot post in a channel until somebody acts.
type ChannelError struct {
	// Reason is one or two whole sentences for players: what is wrong and how
	// to mend it.
	Reason string
}

func (e *ChannelError) Error() string { return e.Reason }

// BusyError means that nothing was sent because of a rate limit.
type BusyError struct{ RetryAfter time.Duration }

func (e *BusyError) Error() string { return fmt.Sprintf("rate limited for %v", e.RetryAfter) }
