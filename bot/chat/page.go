package chat

import (
	"context"
	"errors"
	"time"
)

// ErrBadLink means that a link to the web page is damaged, has expired or was ended.
var ErrBadLink = errors.New("the link is not valid")

// Visitor is the player that a link to the web page names.
type Visitor struct {
	Group, User ID
	// Channel is where the link was given. It is empty if that was outside the group.
	Channel ID
	// Round is the [Play.Round] that the page starts on, or "" for the list of puzzles.
	Round string
	// GroupChannel is where the player's first link was given, if that was the group's own and they have since chosen a club.
	GroupChannel ID
	// Ends is when the link expires. It is zero for a link that is to last a day from now.
	Ends time.Time
}

// MovedTo returns the visitor in the place that they have chosen. Their link ends no later than before.
func (v Visitor) MovedTo(chosen Place) Visitor {
	if !v.Group.IsClub() {
		v.GroupChannel = v.Channel
	}
	if v.Group.Home() != chosen.Group.Home() {
		v.GroupChannel = ""
	}
	if !chosen.Group.IsClub() && v.GroupChannel != "" {
		chosen.Channel = v.GroupChannel
	}
	v.Group, v.Channel, v.Round = chosen.Group, chosen.Channel, ""
	return v
}

// PageHost is the bot as the web page sees it. It is safe for concurrent use.
type PageHost interface {
	// SignLink returns the secret of a link that lasts for a day.
	SignLink(ctx context.Context, v Visitor) (string, error)
	// ReadLink returns the visitor that a secret names. With [ErrBadLink], only
	// Group may be set: the bot did once sign that link.
	ReadLink(ctx context.Context, secret string) (Visitor, error)
	// HandlePage is [Handler.Handle] for a [Pressed] or a [Watching] request. The sender
	// is no admin, and has only the commands of play. A public reply is posted.
	HandlePage(ctx context.Context, r Request) Reply
	// Watch follows the changes that a visitor's page may show. It reports false if their
	// player or their group has too many pages open.
	Watch(v Visitor) (Watcher, bool)
	// EnterPage is [Handler.Handle] for a request from [Launcher.Identify].
	EnterPage(ctx context.Context, r Request) Reply
	// PageText returns the page's own wording for a group, which may be "".
	PageText(ctx context.Context, group ID) PageText
	// CommandsIn is [Handler.CommandsIn].
	CommandsIn(language string) []Command
	// Names returns a name to show for each of some users.
	Names(ctx context.Context, group ID, users []ID) map[ID]string
	Sealer
}

// PageText is the wording that no reply carries.
type PageText struct {
	Language string
	// Labels holds short texts by name. The page fills their slots, such as {row}.
	Labels map[string]string
	// BadLink says how to get a new link.
	BadLink Text
	// Menu leads to the player's records.
	Menu Buttons
}

// Sealer puts data in an address for any replica to read.
type Sealer interface {
	// Seal returns URL-safe text that nobody else can read or make.
	Seal(data []byte) string
	// Unseal returns the data for a day after it was sealed.
	Unseal(sealed string) (data []byte, ok bool)
}
