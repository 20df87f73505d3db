package chat

import (
	"context"
	"time"
)

// Adapter joins the bot to one platform. Deadlines, pacing and the platform's
// limits stay inside it. All methods are safe for concurrent use, and no error
// holds a token.
type Adapter interface {
	Platform() Platform
	// Run hands requests to h and reconnects as needed. When ctx ends, it
	// answers the requests in hand and returns nil. An error means that trying
	// again cannot help, as with a rejected token.
	Run(ctx context.Context, h Handler) error

	// Post sends a public message at most once, marked so that Find can tell it
	// by its key. After an error other than [*ChannelError] or [*BusyError] the
	// message may or may not be there.
	Post(ctx context.Context, channel ID, key string, message Reply) (MessageID, error)
	// Edit replaces a message that was posted with that key, and keeps the mark.
	Edit(ctx context.Context, channel ID, id MessageID, key string, message Reply) error
	// Find looks for the message with that key among those posted since a time.
	// It returns "" if there is none, and [ErrNoHistory] if it may not look.
	Find(ctx context.Context, channel ID, key string, since time.Time) (MessageID, error)
}

// ThreadOpener is an adapter whose platform has threads.
type ThreadOpener interface {
	// OpenThread makes sure that players can write in a thread under a message.
	OpenThread(ctx context.Context, channel ID, head MessageID, title string) error
	// CommandsInThreads reports whether commands can be typed inside a thread.
	CommandsInThreads() bool
}

// DirectMessenger is an adapter that can write to one user.
type DirectMessenger interface {
	// SendDirect sends a message to a user's own conversation with the bot. It tries
	// once. After a [*BusyError] nothing was sent, and a [*ChannelError] means that the
	// user cannot be written to.
	SendDirect(ctx context.Context, user ID, message Reply) error
}

// MarkReporter is an adapter that can learn whether its platform keeps the mark
// by which [Adapter.Find] knows a post.
type MarkReporter interface {
	// DropsMarks reports whether this process has seen a post come back without
	// its mark. It answers from memory.
	DropsMarks() bool
}

// Handler is the bot as an adapter sees it. It is safe for concurrent use.
type Handler interface {
	// Commands returns the command table.
	Commands() []Command
	// Handle always returns within ten seconds, and never panics. The reply has
	// blocks unless the request was [Said], [Opening] or [Visited].
	Handle(ctx context.Context, r Request, rights Rights) Reply
	// Complete returns at most 25 suggestions, each a whole argument.
	Complete(c Completion) []string
	// Notice may write to the database, so it must not hold up a read loop.
	Notice(ctx context.Context, e Event)
	// Flush sends the platform's posts that are due. An adapter needs it only
	// to show them at a set point, as a terminal does before its next prompt.
	Flush(ctx context.Context, p Platform)

	// Replicas returns how many processes, this one included, share the
	// platform's rate limits. It answers from memory.
	Replicas(p Platform) int
	// AwaitTurn returns once no replica has had a turn of that name for the
	// length of gap. It fails only when ctx ends.
	AwaitTurn(ctx context.Context, name string, gap time.Duration) error
}

// Finding is the result of one check of an installation.
type Finding struct {
	Subject string // such as "DISCORD_TOKEN"
	Detail  string
	Remedy  string // empty if the check passed
}
