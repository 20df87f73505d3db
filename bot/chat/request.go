package chat

import (
	"cmp"
	"context"
	"strings"
	"time"
	"unicode"
)

// MaxText is the most characters that a command's text may hold.
const MaxText = 6000

// Source says how a request was made.
type Source int

const (
	// Typed is a slash command.
	Typed Source = iota
	// Pressed is a button, a choice or a filled-in form.
	Pressed
	// Said is a plain message in a thread. It has no Command, and only the
	// Reaction of its reply is shown.
	Said
	// Opening is the press of a [Button] with a Form, before anything is entered. A
	// Dialog reply is the position to show with the form, any other reply is shown
	// in place of the form, and one with no blocks leaves the form as it is.
	Opening
	// Messaged is a plain message in the user's own conversation with the bot. It
	// has no Command, and its reply is a message there.
	Messaged
	// Visited is a look at the user's own page of the bot, such as Slack's Home
	// tab. It has no Command, and its reply is that page, unless it has no blocks.
	Visited
	// Watching is a look at the position whose [Play.Round] is the Text, or with no
	// Text at all that can be played. It has no Command, and begins no puzzle.
	Watching
	// Entering is the opening of the web page inside the platform. It has no Command,
	// and its reply has a Secret, or else blocks that say why not.
	Entering
)

// Request is one thing that a user asks of the bot.
type Request struct {
	// Event is unique within the group, and the same when a platform redelivers.
	Event string

	Group   ID // the server or workspace
	Channel ID
	User    ID
	// Parent is set if Channel is a thread, to the channel that holds it.
	Parent ID
	// Direct is set if Channel is a direct message or the user's own page of the bot, and so no channel of the group.
	Direct bool
	// Name is the sender's display name in the group. An adapter sets it only
	// where a [Mention] may reach readers as a bare id, and the bot then keeps
	// the name and shows it instead.
	Name string
	// Thread is the message that heads the thread which the request was made
	// in. An adapter that cannot tell may name a message that does not exist.
	Thread MessageID
	// Language is that of the sender's app, if the platform describes the commands in it. Its option words are read too.
	Language string

	Source  Source
	Command string // a [Command.Name]
	Text    string // all that follows it, a subcommand included, free of platform escapes
	Sent    time.Time
}

// Place returns the request's group and channel. A thread counts as the channel that holds it.
func (r Request) Place() Place { return Place{Group: r.Group, Channel: cmp.Or(r.Parent, r.Channel)} }

// SplitCommand splits a line such as "/ladder hit cog" into a request's
// Command and Text. The slash is optional.
func SplitCommand(line string) (command, text string) {
	line = strings.TrimPrefix(strings.TrimSpace(line), "/")
	end := strings.IndexFunc(line, unicode.IsSpace)
	if end < 0 {
		end = len(line)
	}
	return strings.ToLower(line[:end]), strings.TrimSpace(line[end:])
}

// Rights answers questions about one request. The bot asks only when a command
// needs to know, so an answer may cost a call to the platform.
type Rights interface {
	// IsAdmin reports whether the sender manages the group.
	IsAdmin(ctx context.Context) (bool, error)
	// CheckPosting returns a [*ChannelError] if the bot cannot post in the
	// request's channel.
	CheckPosting(ctx context.Context) error
	// FindRole reads a role out of a piece of the request's Text. The error is
	// [ErrNoRole] if it names none, or names everyone. canPing is false if the bot
	// may not notify the role's members.
	FindRole(ctx context.Context, text string) (role ID, canPing bool, err error)
	// FindUser reads a member out of a piece of the request's Text. It returns "" if that names none.
	FindUser(ctx context.Context, text string) ID
	// FindChannel is the same for a channel.
	FindChannel(ctx context.Context, text string) ID
}

// NoRights is the [Rights] of a request that cannot ask its platform anything. Its
// sender is no admin, it finds nobody, and it leaves any refusal to the post itself.
type NoRights struct{}

// IsAdmin implements [Rights].
func (NoRights) IsAdmin(context.Context) (bool, error) { return false, nil }

// CheckPosting implements [Rights].
func (NoRights) CheckPosting(context.Context) error { return nil }

// FindRole implements [Rights].
func (NoRights) FindRole(context.Context, string) (ID, bool, error) { return "", false, ErrNoRole }

// FindUser implements [Rights].
func (NoRights) FindUser(context.Context, string) ID { return "" }

// FindChannel implements [Rights].
func (NoRights) FindChannel(context.Context, string) ID { return "" }

// Completion asks for suggestions while a user types a command's text.
type Completion struct {
	Command    string
	Subcommand string
	Text       string // what has been typed after them so far
	Language   string // of the group, as [Handler.LanguageOf] gives it
}
