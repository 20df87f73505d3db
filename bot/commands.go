package bot

import (
	"context"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/daily"
	"github.com/wordbot/wordbot/bot/internal/game"
	"github.com/wordbot/wordbot/bot/internal/solve"
)

// call is a request whose Text follows its command and subcommand.
type call struct {
	chat.Request
	rights chat.Rights
}

type handler func(b *Bot, ctx context.Context, c call) (chat.Reply, error)

// command is a line of the command table. It has either run or subcommands.
type command struct {
	name, summary string
	argument      *chat.Argument
	// example is an argument that shows what the command is for.
	example string
	// details is what /wordbot help says when asked about this command.
	details   func() []chat.Block
	complete  func(typed string) []string
	form      chat.Form
	adminOnly bool

	run         handler
	subcommands []command
}

func required(name, usage string) *chat.Argument {
	return &chat.Argument{Name: name, Usage: usage, Required: true}
}

func optional(name, usage string) *chat.Argument { return &chat.Argument{Name: name, Usage: usage} }

func commandTable() []command {
	return []command{
		{
			name: "ladder", summary: "Find the shortest word ladder",
			argument: required("words", "FROM TO [all, everyday, flex, via WORD, avoid A,B]"), example: "hit cog",
			details: ladderDetails, run: solver(solve.ParseLadder),
		},
		{
			name: "grid", summary: "Trace words on a board, or list them all",
			argument: required("board", "BOARD [WORD...] [diagonal, boggle or lines]"), example: "ABCE/SFCS/ADEE SEE",
			form:    chat.Form{Title: "Trace a word", Label: "One word, or several"},
			details: gridDetails, run: solver(solve.ParseGrid),
		},
		{
			name: "daily", summary: "Play today's puzzles, in private",
			argument: optional("puzzle", strings.Join(daily.Names(), " or ")), complete: startingWith(daily.Names()...),
			details: dailyDetails, run: onDaily((*daily.Service).Open),
		},
		{
			name: "play", summary: "Start a game for the channel",
			argument: optional("game", strings.Join(gameNames(), ", ")+" [options], or stop"), example: gameNames()[0], complete: completePlay,
			details: playDetails, run: (*Bot).playCommand,
		},
		{
			name: "guess", summary: "Make a move in a game or a daily",
			argument: required("words", "WORD..."), example: "cord",
			form: chat.Form{Title: "Make a move", Label: "One word, or several"},
			run:  move(game.Guess),
		},
		{name: "wordbot", summary: "Help, hints, stats and more", subcommands: playerCommands()},
		{name: "wordbot-admin", summary: "Schedule the daily post and edit the dictionary", adminOnly: true, subcommands: adminCommands()},
	}
}

func playerCommands() []command {
	return []command{
		{
			name: "help", summary: "Show what Wordbot can do", argument: optional("topic", "[COMMAND]"),
			complete: startingWith("ladder", "grid", "daily", "play", "wordbot", "admin"), run: (*Bot).help,
		},
		{name: "define", summary: "Look up a word", argument: required("word", "WORD"), example: "cog", run: (*Bot).define},
		{name: "hint", summary: "Show where to look, and then the word", run: move(game.Hint)},
		{name: "undo", summary: "Take back the last step", run: move(game.Undo)},
		{name: "giveup", summary: "Give up and see the answer", run: move(game.GiveUp)},
		{name: "share", summary: "Post your daily result, without spoilers", run: onDaily((*daily.Service).Share)},
		{name: "stats", summary: "Show your streaks and results", run: onDaily((*daily.Service).Stats)},
		{
			name: "top", summary: "Rank the players", argument: optional("period", "[week/month/all]"), example: "month",
			complete: startingWith(daily.Periods()...), run: onDaily((*daily.Service).Top),
		},
		{name: "forget", summary: "Erase all that Wordbot keeps about you", run: (*Bot).forget},
	}
}

func adminCommands() []command {
	return []command{
		{
			name: "schedule", summary: "Post the dailies in this channel each day",
			argument: required("when", "HH:MM ZONE [weekdays]"), example: "09:00 Europe/Berlin", complete: calendar.Complete,
			run: onDailyChannel((*daily.Service).Schedule),
		},
		{name: "post", summary: "Send today's post now", run: onDailyChannel((*daily.Service).PostNow)},
		{name: "pause", summary: "Stop the daily posts", run: onDaily((*daily.Service).Pause)},
		{name: "status", summary: "Show the schedule and the last failure", run: onDaily((*daily.Service).Status)},
		{name: "allow", summary: "Add a word to this group's dictionary", argument: required("word", "WORD"), example: "yeet", run: amend(true)},
		{name: "deny", summary: "Take a word out of this group's dictionary", argument: required("word", "WORD"), example: "moist", run: amend(false)},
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
