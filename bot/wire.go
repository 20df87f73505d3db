package bot

import (
	"context"
	"runtime"
	"time"

	"github.com/wordbot/wordbot/bot/internal/access"
	"github.com/wordbot/wordbot/bot/internal/champion"
	"github.com/wordbot/wordbot/bot/internal/club"
	"github.com/wordbot/wordbot/bot/internal/command"
	"github.com/wordbot/wordbot/bot/internal/daily"
	"github.com/wordbot/wordbot/bot/internal/fair"
	"github.com/wordbot/wordbot/bot/internal/freedict"
	"github.com/wordbot/wordbot/bot/internal/games"
	"github.com/wordbot/wordbot/bot/internal/league"
	"github.com/wordbot/wordbot/bot/internal/moderation"
	"github.com/wordbot/wordbot/bot/internal/morning"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/play"
	"github.com/wordbot/wordbot/bot/internal/remind"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/spoiler"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/timer"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/weekly"
	"github.com/wordbot/wordbot/bot/internal/welcome"
	"github.com/wordbot/wordbot/bot/internal/wordnet"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// wire builds the services, each from those before it, and hands them to the commands and the timer.
func (b *Bot) wire(posts *outbox.Outbox) {
	o, db := b.options, b.store
	// Long searches leave one processor to everything else.
	processors := fair.NewProcessors(max(runtime.GOMAXPROCS(0)-1, 1))
	table := command.NewTable(games.Rules())
	views := view.New(games.All())
	scopes := &scope.Source{Store: db, Words: words.NewShelf(o.Lexicon), Now: o.Now}

	rounds := round.NewService(games.Rules(), processors, o.Now)
	days := &daily.Service{Scopes: scopes, Games: games.Rules(), Processors: processors, Secret: o.Seed, Leeway: o.Leeway}
	guard := &spoiler.Guard{Rounds: rounds, Processors: processors, Now: o.Now, Scope: days.Scope}
	limits := moderation.NewLimits(o.Scripted)
	mornings := &morning.Service{Store: db, Daily: days, Rounds: rounds, Guard: guard, View: views, Outbox: posts, Now: o.Now, Uptime: b.uptime}
	plays := &play.Service{
		Rounds: rounds, Guard: guard, Limits: limits, View: views, Outbox: posts, Processors: processors,
		Now: o.Now, Log: o.Log, Secret: o.Seed, ThreadGuesses: o.ThreadGuesses, NightGames: games.Night(),
	}
	if !o.Scripted {
		plays.HeadStart = play.HeadStart
	}
	channels := access.New(posts.Adapters, o.Now, o.Leeway)
	reminders := &remind.Service{Store: db, Access: channels, Daily: days, View: views, Outbox: posts, Now: o.Now}
	nights := &weekly.Service{Play: plays, View: views, Outbox: posts}
	champions := &champion.Service{Store: db, View: views, Adapters: posts.Adapters}
	b.members = newMembers()
	b.welcome = &welcome.Service{Store: db, View: views, Outbox: posts, Now: o.Now}

	b.commands = &command.Service{
		Table: table, Store: db, Access: channels, Daily: days, Rounds: rounds, Play: plays, Weekly: nights, Reminders: reminders, Guard: guard,
		Clubs:   &club.Service{Store: db, Access: channels, Daily: days, Play: plays, View: views},
		Leagues: &league.Service{Daily: days, View: views}, Mornings: mornings, Limits: limits, Names: b.Names,
		Links: b.Links, Outbox: posts, Processors: processors, View: views, Now: o.Now, Log: o.Log, Leeway: o.Leeway,
		Champions: champions, Meanings: wordnet.Open(o.WordNet), FreeDict: freedict.Open(o.FreeDict),
		Admins: o.Admins, DefaultLanguage: o.Language, PublicURL: o.PublicURL, Contact: o.Contact, ThreadGuesses: o.ThreadGuesses,
	}
	b.timer = &timer.Timer{Store: db, Now: o.Now, Log: o.Log, Leeway: o.Leeway, CheckClock: b.uptime.Check, Work: map[store.TaskKind]timer.Work{
		store.DailyTask:     inScope(days, mornings.Work),
		store.TotalsTask:    inScope(days, mornings.Settle),
		store.NightTask:     inScope(days, nights.Work),
		store.LeagueTask:    inScope(days, mornings.WorkLeague),
		store.GameTask:      inScope(days, plays.Work),
		store.ChallengeTask: inScope(days, plays.WorkChallenge),
		store.ReminderTask:  inScope(days, reminders.Work),
		store.InstallerTask: inScope(days, b.welcome.WorkInstaller),
		store.RoleTask:      inScope(days, champions.Work),
		store.WelcomeTask:   inScope(days, b.welcome.Work),
	}}
}

// inScope reads the scope of a task's group before each run of its work. It drops a dormant group's task,
// but a club that has ended still posts the results of its games and challenges.
func inScope(days *daily.Service, work func(ctx context.Context, sc *scope.Scope, subject string) (time.Time, error)) timer.Work {
	return func(ctx context.Context, task store.Task) (time.Time, error) {
		sc, err := days.Scope(ctx, task.Group, "")
		postsResults := !sc.Blocked && (task.Kind == store.GameTask || task.Kind == store.ChallengeTask)
		if err != nil || sc.Dormant() && !postsResults {
			return time.Time{}, err
		}
		return work(ctx, sc, task.Subject)
	}
}
