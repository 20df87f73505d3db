// Package bot is Wordbot apart from any platform. It answers the requests that
// adapters hand it, and runs the dailies and the channel games through them.
package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/command"
	"github.com/wordbot/wordbot/bot/internal/metrics"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/page"
	"github.com/wordbot/wordbot/bot/internal/replica"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/timer"
	"github.com/wordbot/wordbot/bot/internal/uptime"
	"github.com/wordbot/wordbot/bot/internal/welcome"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Options set up a [Bot]. Only Database is required.
type Options struct {
	// Database is a SQLite file or a postgres:// URL.
	Database string
	// Lexicon is the dictionary, by default the built-in English one.
	Lexicon *lexicon.Lexicon
	// Language is the code of the built-in language that a new group starts with. With
	// none, it has Lexicon and English messages.
	Language string
	// WordNet is the folder that meanings are read from, by default the usual places.
	WordNet string
	// FreeDict is the same for the meanings in other languages than English.
	FreeDict string
	// Admins holds the ids, as their platforms spell them, of users who count as admins everywhere.
	Admins []string
	// ThreadGuesses reads the plain messages in a game's thread as guesses.
	ThreadGuesses bool
	// PublicURL, if set, is where the web page is served, without a final slash. Private positions link to it.
	PublicURL string
	// Contact, if set, is the operator's address, which a blocked group is given.
	Contact string
	// Scripted is for input from a script, which is held to no rate, and would rather wait than be told "busy".
	Scripted bool
	// Occasional is for a bot that runs only while somebody plays, so that the time between its runs is no outage.
	Occasional bool
	// Adopt holds the ids of applications that may use the database although it is not theirs.
	Adopt []string
	Log   *slog.Logger

	// Now stands in for the clock, and Seed for the database's secret, to make a run repeatable.
	Now  func() time.Time
	Seed string
	// Leeway is added to the limits on how long a request or a task may really take, so that a test passes on a busy machine.
	Leeway time.Duration
}

// Bot implements [chat.Handler] and [chat.PageHost]. It is safe for concurrent use.
type Bot struct {
	*page.Links
	feed        *page.Feed
	options     Options
	store       *store.Store
	connections map[chat.Platform]*connection
	admission   admission
	members     *members
	commands    *command.Service
	welcome     *welcome.Service
	timer       *timer.Timer
	fleet       *replica.Fleet
	metrics     *metrics.Metrics
	uptime      *uptime.Watch
	// confirmed holds the id of each group that its platform has said, in this run, that the bot is not in.
	confirmed sync.Map
}

// Open opens the database, and returns a bot that posts through the adapters.
func Open(ctx context.Context, o Options, adapters ...chat.Adapter) (*Bot, error) {
	o.Log = cmp.Or(o.Log, slog.New(slog.DiscardHandler))
	if o.Lexicon == nil {
		o.Lexicon = lexicon.English()
	}
	if o.Now == nil {
		o.Now = time.Now
	}
	if o.Language != "" {
		chosen, known := lexicon.FindLanguage(o.Language)
		if !known {
			return nil, fmt.Errorf("%q is not a built-in language", o.Language)
		}
		o.Language = chosen.Code()
	}
	db, err := store.Open(ctx, o.Database, o.Log)
	if err != nil {
		return nil, err
	}
	db.NewGroupLanguage = o.Language
	if o.Seed == "" {
		if o.Seed, err = db.Secret(ctx); err != nil {
			return nil, errors.Join(err, db.Close())
		}
	}
	links, err := page.NewLinks(db, o.Seed, o.Now)
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	b := &Bot{
		Links: links, feed: page.NewFeed(db.Listen, o.Now), options: o, store: db, connections: map[chat.Platform]*connection{},
		admission: newAdmission(o), fleet: replica.NewFleet(db), metrics: metrics.New(),
		uptime: &uptime.Watch{Store: db, Now: o.Now, Log: o.Log},
	}
	db.OnChange = b.feed.Note
	posts := &outbox.Outbox{Store: db, Adapters: map[chat.Platform]chat.Adapter{}, Now: o.Now, Metrics: b.metrics}
	for _, adapter := range adapters {
		posts.Adapters[adapter.Platform()], b.connections[adapter.Platform()] = adapter, newConnection(adapter)
		b.metrics.AddPlatform(adapter.Platform())
		if err := b.openInstalls(ctx, adapter); err != nil {
			return nil, errors.Join(err, db.Close())
		}
	}
	b.wire(posts)
	return b, nil
}

// Close closes the database. Call it after [Bot.Run] has returned.
func (b *Bot) Close() error { return b.store.Close() }

// Flush implements [chat.Handler].
func (b *Bot) Flush(ctx context.Context, p chat.Platform) {
	if err := b.timer.Flush(ctx, p); err != nil && ctx.Err() == nil {
		b.options.Log.Warn("the posts that are due could not be sent", "platform", p, "error", err)
	}
}

// Replicas implements [chat.Handler].
func (b *Bot) Replicas(p chat.Platform) int { return b.fleet.Count(p) }

// AwaitTurn implements [chat.Handler].
func (b *Bot) AwaitTurn(ctx context.Context, name string, gap time.Duration) error {
	return b.fleet.AwaitTurn(ctx, name, gap)
}
