package chat

import (
	"context"
	"errors"
	"time"
)

var (
	// ErrTokenRefused means that the platform will never accept the bot's token.
	ErrTokenRefused = errors.New("the bot token was rejected")
	// ErrUninstalled means that the platform knows the token, and says that its installation has ended.
	// An error that is this is also [ErrTokenRefused].
	ErrUninstalled = errors.New("the bot was uninstalled")
	// ErrBadCode means that the platform does not accept the code that a browser brought, from an install or into an Activity.
	ErrBadCode = errors.New("the code was not accepted")
)

// Installation is an [Adapter] whose token belongs to an application. The bot asks it which
// before it calls Run. Each method tries once and changes nothing.
type Installation interface {
	Platform() Platform
	// Application returns an id that stays the same when the token is replaced. It holds no comma or space.
	Application(ctx context.Context) (string, error)
	// Groups lists every group that the bot is in.
	Groups(ctx context.Context) ([]ID, error)
	// HasCommands reports whether some run of Wordbot has registered its commands with an application.
	HasCommands(ctx context.Context, application string) (bool, error)
}

// Uninstallable is an [Installation] whose token stops working when the bot is removed.
type Uninstallable interface {
	// TokenDigest tells the token from any other, and does not give it away.
	TokenDigest() string
	// Retention is how long the platform lets a group's data be kept after a removal.
	Retention() time.Duration
}
