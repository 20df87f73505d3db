package command

import (
	"cmp"
	"context"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/club"
	"github.com/wordbot/wordbot/bot/internal/league"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/solve"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/weekly"
)

// Table lists the commands. Help, Discord's registration and Slack's manifest all derive from it.
type Table struct {
	entries []entry
	games   round.Games
}

type handler func(s *Service, ctx context.Context, r scope.Request) (chat.Reply, error)

// entry is a line of the table. It has either run or subcommands. Its
// summary, usage and form are worded in the catalogue.
type entry struct {
	name string
	// path is the name, after that of any parent. It is set by [NewTable].
	path     string
	argument *argument
	// example is an argument that shows what the command is for.
	example string
	// implied is set if the summary of another line names it.
	implied                 bool
	complete                func(typed string) []string
	hasForm, formHasHeading bool
	adminOnly               bool
	// onPage lets the web page send it, so a new command is closed to the page.
	onPage bool
	// withoutDatabase is set if it is answered even when its group cannot be read.
	withoutDatabase bool
	// openToBanned is set if it plays nothing, so that a banned member may have its answer in private.
	openToBanned bool
	isSolver     bool
	follows      following

	run         handler
	subcommands []entry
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

// NewTable returns the commands of a bot that has these games.
func NewTable(games round.Games) *Table {
	t := &Table{games: games}
	channelGames := games.Names(round.Channel)
	playable := slices.Concat(channelGames, []string{"night", "solo", "challenge"})
	t.entries = []entry{
		{name: "ladder", argument: required("words"), example: "hit cog", withoutDatabase: true, openToBanned: true, onPage: true, isSolver: true, run: solver(solve.ParseLadder)},
		{name: "grid", argument: required("board"), example: "ABCE/SFCS/ADEE SEE", hasForm: true, withoutDatabase: true, openToBanned: true, onPage: true, isSolver: true, run: solver(solve.ParseGrid)},
		{name: "daily", argument: optional("puzzle", games.Names(round.Daily|round.Weekly)...), complete: t.completeDaily, onPage: true, follows: opensByTag, run: (*Service).daily},
		{name: "play", argument: optional("game", playable...), example: channelGames[0], complete: t.completePlay, hasForm: true, formHasHeading: true, onPage: true, follows: opensByTag, run: (*Service).play},
		{name: "guess", argument: required("words"), example: "cord", hasForm: true, onPage: true, follows: followsPlayer, run: move(rules.Guess)},
		{name: "wordbot", subcommands: t.playerCommands()},
		{name: "wordbot-admin", adminOnly: true, subcommands: t.adminCommands()},
	}
	for i := range t.entries {
		parent := &t.entries[i]
		parent.path = parent.name
		for j := range parent.subcommands {
			sub := &parent.subcommands[j]
			sub.path, sub.adminOnly = parent.name+" "+sub.name, parent.adminOnly
		}
	}
	return t
}

func (t *Table) playerCommands() []entry {
	return []entry{
		{name: "help", argument: optional("topic"), complete: startingWith(t.helpNames()...), withoutDatabase: true, openToBanned: true, run: (*Service).help},
		{name: "define", argument: required("word"), example: "cog", onPage: true, withoutDatabase: true, openToBanned: true, run: (*Service).define},
		{name: "hint", onPage: true, follows: followsPlayer, run: move(rules.Hint)},
		{name: "undo", argument: optional("steps"), complete: startingWith("all"), onPage: true, follows: followsPlayer, run: move(rules.Undo)},
		{name: "giveup", onPage: true, follows: followsPlayer, run: move(rules.GiveUp)},
		{name: "share", onPage: true, follows: followsPlayer, run: (*Service).share},
		{name: "stats", argument: optional("member"), onPage: true, follows: followsPlayer, openToBanned: true, run: (*Service).stats},
		{name: "top", argument: optional("period"), example: "month", complete: t.completeTop, onPage: true, openToBanned: true, run: (*Service).top},
		{name: "remind", argument: optional("when"), example: "18:00", complete: startingWith("08:00", "12:00", "18:00", "21:00", "off"), follows: followsTag, run: (*Service).remind},
		{name: "suggest", argument: required("word"), example: "yeet", onPage: true, follows: followsPlayer, run: (*Service).suggest},
		{name: "hide", onPage: true, follows: followsTag, openToBanned: true, run: setHidden(true)},
		{name: "show", onPage: true, follows: followsTag, openToBanned: true, implied: true, run: setHidden(false)},
		{name: "export", openToBanned: true, implied: true, run: (*Service).exportOwn},
		{name: "forget", openToBanned: true, run: (*Service).forget},
	}
}

func (t *Table) adminCommands() []entry {
	return []entry{
		{name: "schedule", argument: required("when"), example: "09:00 Europe/Berlin", complete: weekly.Complete, run: (*Service).schedule},
		{name: "post", run: (*Service).postNow},
		{name: "pause", run: (*Service).pause},
		{name: "status", run: (*Service).status},
		{name: "settings", run: (*Service).showSettings},
		{name: "set", argument: required("setting"), example: "puzzles ladder", complete: t.completeSetting, hasForm: true, run: (*Service).set},
		{name: "allow", argument: required("word"), example: "yeet", run: amend(true, "words.allowed")},
		{name: "deny", argument: required("word"), example: "moist", implied: true, run: amend(false, "words.denied")},
		{name: "club", argument: optional("action"), example: "start de", complete: startingWith(club.Verbs()...), run: (*Service).club},
		{name: "league", argument: optional("action"), example: "create Friday League", complete: startingWith(league.Verbs()...), hasForm: true, run: (*Service).league},
		{name: "remove", argument: required("member"), example: "@ann", run: (*Service).remove},
		{name: "ban", argument: required("member"), example: "@ann", run: (*Service).ban},
		{name: "unban", argument: required("member"), example: "@ann", implied: true, run: (*Service).unban},
		{name: "export", argument: optional("period"), complete: startingWith("all", "year", "month", "last year", "last month"), implied: true, run: (*Service).exportResults},
		{name: "reset", run: (*Service).reset},
	}
}

func find(table []entry, name string) *entry {
	if i := slices.IndexFunc(table, func(c entry) bool { return c.name == name }); i >= 0 {
		return &table[i]
	}
	return nil
}

// findSubcommand returns the subcommand of that name, whatever its parent, or nil. If two share a name, it is the player's.
func (t *Table) findSubcommand(name string) (found *entry) {
	for _, parent := range t.entries {
		found = cmp.Or(found, find(parent.subcommands, name))
	}
	return found
}

func namesOf(table []entry) []string { return view.Each(table, func(c entry) string { return c.name }) }
