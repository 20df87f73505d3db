package chat

import (
	"context"
	"errors"
	"time"
)

// ErrNotInstalled means that a group has never installed the bot, or has removed it.
var ErrNotInstalled = errors.New("the group has not installed the bot")

// ErrBlocked means that the operator has blocked a group.
var ErrBlocked = errors.New("the group is blocked")

// Hosted is an [Adapter] that any number of groups install, each with a token of its own.
type Hosted interface {
	Platform() Platform
	Hosting() Hosting
	// UseInstalls is called once, before Run.
	UseInstalls(installs Installs)
}

// Hosting says how a [Hosted] adapter's installs are kept.
type Hosting struct {
	// Application is the id of the application that the groups install.
	Application string
	// Key seals the credentials. Those that OldKey sealed are sealed again.
	Key, OldKey string
	// Retention is how long the platform lets a group's data be kept after a removal.
	Retention time.Duration
}

// Installer is the user who has just installed the bot.
type Installer struct {
	User ID
	// Locale and Zone are names such as "pt-BR" and "America/Sao_Paulo", or empty.
	Locale, Zone string
}

// Installs keeps a [Hosted] adapter's installs for all replicas. Credentials are whatever
// the adapter needs to act for a group, and are stored sealed. It is safe for concurrent use.
type Installs interface {
	// Save starts or renews a group's install. The installer is then sent a direct message.
	// It stores nothing of a blocked group, and returns [ErrBlocked].
	Save(ctx context.Context, group ID, credentials string, by Installer) error
	// Read returns [ErrNotInstalled] unless the group has an install that has not ended.
	Read(ctx context.Context, group ID) (credentials string, err error)
	// End counts the bot as removed from a group, unless the group's credentials are now others than these.
	// Empty credentials stand for a group that has data and no install.
	End(ctx context.Context, group ID, credentials string) error
	// TakeUnchecked returns a group that no replica has been given for a day, or "" if there is none.
	TakeUnchecked(ctx context.Context) (ID, error)
}
