// Package bot is Wordbot apart from any platform. It answers the requests that
// adapters hand it, and runs the dailies and the channel games through them.
package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/daily"
	"github.com/wordbot/wordbot/bot/internal/fair"
	"github.com/wordbot/wordbot/bot/internal/freedict"
	"github.com/wordbot/wordbot/bot/internal/league"
	"github.com/wordbot/wordbot/bot/internal/metrics"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/play"
	"github.com/wordbot/wordbot/bot/internal/remind"
	"github.com/wordbot/wordbot/bot/internal/replica"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/spoiler"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/timer"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/welcome"
	"github.com/wordbot/wordbot/bot/internal/wordnet"
	"github.com/wordbot/wordbot/bot/internal/words"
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
	// NoRateLimit lifts the limit on each user's commands, for input from a script.
	NoRateLimit bool
	Log         *slog.Logger

	// Now stands in for the clock, and Seed for the database's secret, to make a run repeatable.
	Now  func() time.Time
	Seed string
}

// Bot implements [chat.Handler]. It is safe for concurrent use.
type Bot struct {
	options   Options
	commands  []command
	links     map[chat.Platform]*link
	limiter   *limiter
	languages *languageCache
	pageKeys  pageKeys
	// working has a place for each command in hand.
	working    *fair.Quota
	processors *fair.Processors

	store     *store.Store
	words     *words.Shelf
	meanings  *wordnet.Dictionary
	freeDict  *freedict.Dictionary
	english   *view.View
	rounds    *round.Service
	guard     *spoiler.Guard
	daily     *daily.Service
	play      *play.Service
	leagues   *league.Service
	welcome   *welcome.Service
	reminders *remind.Service
	timer     *timer.Timer
	fleet     *replica.Fleet
	metrics   *metrics.Metrics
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
	b := &Bot{
		options: o, commands: commandTable(), links: map[chat.Platform]*link{}, limiter: newLimiter(), languages: newLanguageCache(),
		working: fair.NewQuota(maxAtOnce),
		store:   db, words: words.NewShelf(o.Lexicon), meanings: wordnet.Open(o.WordNet), freeDict: freedict.Open(o.FreeDict), fleet: replica.NewFleet(db), metrics: metrics.New(),
	}
	if b.pageKeys, err = newPageKeys(o.Seed); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	// Long searches leave one processor to everything else.
	b.processors = fair.NewProcessors(max(runtime.GOMAXPROCS(0)-1, 1))
	posts := &outbox.Outbox{Store: db, Adapters: map[chat.Platform]chat.Adapter{}, Now: o.Now, Observer: b.metrics}
	for _, adapter := range adapters {
		posts.Adapters[adapter.Platform()], b.links[adapter.Platform()] = adapter, newLink(adapter)
		b.metrics.AddPlatform(adapter.Platform())
	}
	b.english = view.New(games(), helpTopics("", b.commands))
	b.rounds = round.NewService(db, b.words, gameRules(), b.processors, o.Now)
	b.guard = &spoiler.Guard{Store: db, Rounds: b.rounds, Processors: b.processors, Now: o.Now}
	b.daily = &daily.Service{
		Store: db, Words: b.words, Rounds: b.rounds, Guard: b.guard, View: b.view, Outbox: posts, Processors: b.processors,
		Now: o.Now, Secret: o.Seed,
	}
	b.play = &play.Service{
		Store: db, Words: b.words, Rounds: b.rounds, Guard: b.guard, View: b.view, Outbox: posts, Processors: b.processors,
		Now: o.Now, Log: o.Log, Secret: o.Seed, ThreadGuesses: o.ThreadGuesses, NightGames: nightGames(),
	}
	b.leagues = &league.Service{Store: db, Words: b.words, Daily: b.daily, View: b.view, Now: o.Now}
	b.welcome = &welcome.Service{Store: db, View: b.view, Outbox: posts, Now: o.Now}
	b.reminders = &remind.Service{Store: db, View: b.view, Adapters: posts.Adapters, Today: b.daily.Today, Games: b.daily.Games, Now: o.Now}
	b.timer = &timer.Timer{Store: db, Now: o.Now, Log: o.Log, Work: map[store.TaskKind]timer.Work{
		store.DailyTask: b.daily.Work, store.GameTask: b.play.Work, store.WelcomeTask: b.welcome.Work, store.ReminderTask: b.reminders.Work,
		store.ChallengeTask: b.play.WorkChallenge, store.TotalsTask: b.daily.Settle,
	}}
	for kind, work := range b.timer.Work {
		b.timer.Work[kind] = b.inLanguage(work)
	}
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
