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
	Post(ctx context.Context, at Place, key string, message Reply) (MessageID, error)
	// Edit replaces a message that was posted with that key, and keeps the mark.
	Edit(ctx context.Context, at Place, id MessageID, key string, message Reply) error
	// Find looks for the message with that key among those posted since a time.
	// It returns "" if there is none, and [ErrNoHistory] if it may not look. While a
	// [Receipt] may still come, it returns a [*BusyError].
	Find(ctx context.Context, at Place, key string, since time.Time) (MessageID, error)
	// CountAfter counts a channel's messages after one, up to a limit. It returns
	// [ErrNoHistory] if it may not look.
	CountAfter(ctx context.Context, at Place, id MessageID, limit int) (int, error)
	// DropsMarks reports whether this process has seen a post come back without
	// the mark by which Find knows it. It answers from memory.
	DropsMarks() bool

	// OpenThread makes sure that players can write in a thread under a message.
	OpenThread(ctx context.Context, at Place, head MessageID, title string) error
	// CommandsInThreads reports whether commands can be typed inside a thread.
	CommandsInThreads() bool

	// SendDirect is Post to a user's own conversation with the bot, on behalf of the
	// place's group. A [*ChannelError] means that the user cannot be written to.
	SendDirect(ctx context.Context, from Place, user ID, key string, message Reply) (MessageID, error)
	// FindDirect is Find for a message of SendDirect's.
	FindDirect(ctx context.Context, from Place, user ID, key string, since time.Time) (MessageID, error)
	// Tell shows one user what became of a command that they lately gave in a place.
	// It needs no right to post there.
	Tell(ctx context.Context, at Place, user ID, message Reply) error

	// HasLeft reports whether the platform says that a user is no longer in a group.
	// It hardly waits for a rate limit, and returns a [*BusyError] instead.
	HasLeft(ctx context.Context, group, user ID) (bool, error)
	// Names returns the display names that it could learn before ctx ended. An
	// adapter that sets [Request.Name] returns none.
	Names(ctx context.Context, at Place, users []ID) map[ID]string
}

// Handler is the bot as an adapter sees it. It is safe for concurrent use.
type Handler interface {
	// Commands returns the command table in English.
	Commands() []Command
	// CommandsIn is Commands with the summaries, usages and forms in a language,
	// such as "de". The names stay. Its caller should keep what it needs again.
	CommandsIn(language string) []Command
	// Languages lists the codes of the bot's languages, English first.
	Languages() []string
	// LanguageOf returns the language of a place's club, or else of its group, for what is said without a [Reply]. It
	// waits briefly for the database, so it must not hold up a read loop, and it
	// returns the default language if the database does not answer.
	LanguageOf(ctx context.Context, at Place) string

	// Handle always returns within ten seconds, and never panics. The reply has
	// blocks unless the request was [Said], [Opening] or [Visited].
	Handle(ctx context.Context, r Request, rights Rights) Reply
	// Complete returns at most 25 suggestions, each a whole argument.
	Complete(c Completion) []string
	// Notice may write to the database, so it must not hold up a read loop.
	Notice(ctx context.Context, e Event)
	// RecordEvent reports true only the first time that any replica is given an id for a group.
	// Ids are kept for two days.
	RecordEvent(ctx context.Context, group ID, id string) (isNew bool, err error)

	// Flush sends the platform's posts that are due. An adapter needs it only
	// to show them at a set point, as a terminal does before its next prompt.
	Flush(ctx context.Context, p Platform)

	// Replicas returns how many processes, this one included, share the
	// platform's rate limits. It answers from memory.
	Replicas(p Platform) int
	// AwaitTurn returns once no replica has had a turn of that name for the
	// length of gap. It fails only when ctx ends.
	AwaitTurn(ctx context.Context, name string, gap time.Duration) error

	Sealer
}

// Finding is the result of one check of an installation.
type Finding struct {
	Subject string // such as "DISCORD_TOKEN"
	Detail  string
	Remedy  string // empty if the check passed
}
