package chat

import (
	"errors"
	"fmt"
	"time"
)

var (
	// ErrNoHistory means that the bot may not read a channel's messages.
	ErrNoHistory = errors.New("no right to read the channel's history")
	// ErrUnmarked is an [ErrNoHistory] for a platform that drops the mark by
	// which a post is found again.
	ErrUnmarked = fmt.Errorf("the platform drops the mark on a post, which is like having %w", ErrNoHistory)
	// ErrNoRole means that a text names no role that a post could mention.
	ErrNoRole = errors.New("no such role")
	// ErrMessageGone means that a message was deleted or can no longer be edited.
	ErrMessageGone = errors.New("the message can no longer be edited")
)

// ChannelError means that the bot cannot post in a channel until somebody acts.
type ChannelError struct {
	// Code names the cause. It is the id of the catalogue's entry that says what is
	// wrong and how to mend it. The bot stores it, so a released code never changes.
	Code string
	// Detail fills that entry's slot, such as with a permission's name.
	Detail string
	// URL, if set, leads to the remedy, such as a page that adds the bot.
	URL string
}

func (e *ChannelError) Error() string { return "cannot post: " + e.Code }

// BusyError means that nothing was sent because of a rate limit.
type BusyError struct{ RetryAfter time.Duration }

func (e *BusyError) Error() string { return fmt.Sprintf("rate limited for %v", e.RetryAfter) }
