package bot

import (
	"context"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/daily"
	"github.com/wordbot/wordbot/bot/internal/league"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/solve"
	"github.com/wordbot/wordbot/bot/internal/standings"
)

// call is a request whose Text follows its command and subcommand.
type call struct {
	chat.Request
	rights chat.Rights
	// unreachable is the error, if any, of the request's first look at the database.
	unreachable error
}

type handler func(b *Bot, ctx context.Context, c call) (chat.Reply, error)

// command is a line of the command table. It has either run or subcommands. Its
// summary, usage and form are worded in the catalogue.
type command struct {
	name     string
	argument *argument
	// example is an argument that shows what the command is for.
	example   string
	complete  func(typed string) []string
	hasForm   bool
	adminOnly bool
	follows   following

	run         handler
	subcommands []command
}

type argument struct {
	name     string
	required bool
	// choices fills the usage's slot of that name.
	choices []string
}

func required(name string) *argument { return &argument{name: name, required: true} }

func optional(name string, choices ...string) *argument {
	return &argument{name: name, choices: choices}
}

func commandTable() []command {
	dailies, channelGames := gameRules().Names(round.Daily), gameRules().Names(round.Channel)
	playable := slices.Concat(channelGames, []string{"night", "solo", "challenge"})
	return []command{
		{name: "ladder", argument: required("words"), example: "hit cog", run: solver(solve.ParseLadder)},
		{name: "grid", argument: required("board"), example: "ABCE/SFCS/ADEE SEE", hasForm: true, run: solver(solve.ParseGrid)},
		{name: "daily", argument: optional("puzzle", dailies...), complete: completeDaily, follows: opensByTag, run: onDaily((*daily.Service).Open)},
		{name: "play", argument: optional("game", playable...), example: channelGames[0], complete: completePlay, follows: opensByTag, run: (*Bot).playCommand},
		{name: "guess", argument: required("words"), example: "cord", hasForm: true, follows: followsPlayer, run: move(rules.Guess)},
		{name: "wordbot", subcommands: playerCommands()},
		{name: "wordbot-admin", adminOnly: true, subcommands: adminCommands()},
	}
}

func playerCommands() []command {
	return []command{
		{name: "help", argument: optional("topic"), complete: startingWith(helpNames()...), run: (*Bot).help},
		{name: "define", argument: required("word"), example: "cog", run: (*Bot).define},
		{name: "hint", follows: followsPlayer, run: move(rules.Hint)},
		{name: "undo", argument: optional("steps"), complete: startingWith("all"), follows: followsPlayer, run: move(rules.Undo)},
		{name: "giveup", follows: followsPlayer, run: move(rules.GiveUp)},
		{name: "share", follows: followsPlayer, run: onDaily((*daily.Service).Share)},
		{name: "stats", argument: optional("member"), follows: followsPlayer, run: (*Bot).stats},
		{name: "top", argument: optional("period"), example: "month", complete: startingWith(standings.Spans()...), run: (*Bot).top},
		{name: "remind", argument: optional("when"), example: "18:00", complete: startingWith("08:00", "12:00", "18:00", "21:00", "off"), follows: followsTag, run: (*Bot).remind},
		{name: "suggest", argument: required("word"), example: "yeet", follows: followsPlayer, run: (*Bot).suggest},
		{name: "forget", run: (*Bot).forget},
	}
}

func adminCommands() []command {
	return []command{
		{name: "schedule", argument: required("when"), example: "09:00 Europe/Berlin", complete: calendar.Complete, run: onDailyChannel((*daily.Service).Schedule)},
		{name: "post", run: onDailyChannel((*daily.Service).PostNow)},
		{name: "pause", run: onDaily((*daily.Service).Pause)},
		{name: "status", run: (*Bot).status},
		{name: "settings", run: (*Bot).showSettings},
		{name: "set", argument: required("setting"), example: "puzzles ladder", complete: completeSetting, run: (*Bot).set},
		{name: "allow", argument: required("word"), example: "yeet", run: amend(true, "words.allowed")},
		{name: "deny", argument: required("word"), example: "moist", run: amend(false, "words.denied")},
		{name: "league", argument: optional("action"), example: "create Friday League", complete: startingWith(league.Verbs()...), hasForm: true, run: (*Bot).leagueCommand},
		{name: "remove", argument: required("member"), example: "@ann", run: (*Bot).remove},
		{name: "reset", run: (*Bot).reset},
	}
}

func onDaily(method func(*daily.Service, context.Context, chat.Request) (chat.Reply, error)) handler {
	return func(b *Bot, ctx context.Context, c call) (chat.Reply, error) { return method(b.daily, ctx, c.Request) }
}

func onDailyChannel(method func(*daily.Service, context.Context, chat.Request, chat.Rights) (chat.Reply, error)) handler {
	return func(b *Bot, ctx context.Context, c call) (chat.Reply, error) {
		return method(b.daily, ctx, c.Request, c.rights)
	}
}

func completeDaily(typed string) []string {
	lines := gameRules().Names(round.Daily)
	for _, name := range lines {
		lines = append(lines, "yesterday "+name, name+" yesterday")
	}
	return startingWith(lines...)(typed)
}
