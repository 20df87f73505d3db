package discord

import (
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/wordbot/wordbot/adapters/discord/internal/render"
	"github.com/wordbot/wordbot/adapters/internal/inflight"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// arrival is when and how an interaction came.
type arrival struct {
	received time.Time
	resumed  bool // the gateway sent it to make up for a lost connection
	overHTTP bool
}

// exchange is the answering of one interaction, and the [chat.Rights] of its request.
type exchange struct {
	*inbox
	interaction
	arrival
	delay  time.Duration // on its way here
	from   starter
	served chan struct{} // closed once it has had its answer
}

func (x *exchange) serve() {
	x.served = make(chan struct{})
	defer close(x.served)
	switch x.Type {
	case discordgo.InteractionApplicationCommand:
		if x.Data.Type == entryPoint {
			x.serveEntryPoint()
			return
		}
		subcommand, argument := x.typed()
		x.ask(x.request(chat.Typed, x.Data.Name, subcommand+" "+argument))
	case discordgo.InteractionApplicationCommandAutocomplete:
		subcommand, argument := x.typed()
		x.report(x.suggest(x.bot.Complete(chat.Completion{Command: x.Data.Name, Subcommand: subcommand, Text: argument, Language: x.language().Language()})))
	case discordgo.InteractionMessageComponent, discordgo.InteractionModalSubmit:
		x.serveControl()
	}
}

// language is the club's or the group's, for what is said without a reply of the bot's.
func (x *exchange) language() *text.Printer { return text.In(x.bot.LanguageOf(x.ctx, x.place())) }

// refuse answers "busy" without asking the bot.
func (x *exchange) refuse() {
	if x.Type == discordgo.InteractionApplicationCommandAutocomplete {
		x.report(x.suggest(nil))
		return
	}
	x.report(x.answer(x.keepingEntry(x.language().Busy())))
}

func (x *exchange) serveControl() {
	control, known := render.ParseControl(x.controlID())
	entered, hasInput := x.entered()
	switch {
	case !known, x.Type == discordgo.InteractionModalSubmit && !hasInput:
		x.report(x.answer(x.language().Stale()))
	case control.Form && x.Type == discordgo.InteractionMessageComponent:
		x.serveForm(control)
	default:
		command, text := chat.SplitCommand(control.Line + " " + entered)
		x.ask(x.request(chat.Pressed, command, text))
	}
}

// heldUp reports whether the time for a first response may be nearly over, or another process may have given one.
func (x *exchange) heldUp() bool {
	return x.resumed || x.delay > x.deadlines.transit || x.received.Add(-x.delay).Before(x.opened)
}

// couldRunTwice reports whether a prompt replay to another replica would change the group again.
// The bot records each move and each start of a game, but not an admin's commands.
func (x *exchange) couldRunTwice(r chat.Request) bool {
	return x.overHTTP && x.replicas() > 1 && slices.ContainsFunc(x.commands, func(c chat.Command) bool { return c.AdminOnly && c.Name == r.Command })
}

// await returns the bot's reply. If that takes too long it calls acknowledge, and reports the reply as late.
func (x *exchange) await(r chat.Request, acknowledge func()) (reply chat.Reply, late bool) {
	return inflight.Ask(x.ctx, x.bot, r, x, x.received.Add(x.deadlines.patience-x.delay), acknowledge)
}

func (x *exchange) ask(r chat.Request) {
	x.from = starter{r.Channel, r.User}
	if x.heldUp() || x.couldRunTwice(r) {
		x.acknowledgeThenAsk(r)
		return
	}
	var refused error
	acknowledge := func() {
		refused = x.acknowledge()
		x.report(refused)
	}
	reply, late := x.await(r, acknowledge)
	if !late && (reply.Launch && x.launch() || reply.OpensForm && x.openFormOf(reply)) {
		return
	}
	reply = x.keepingEntry(reply)
	if !late && reply.File != nil { // its upload may take longer than a first response may
		acknowledge()
		late = true
	}
	if !late {
		x.report(x.answer(reply))
	} else if !answeredBefore(refused) {
		x.report(x.answerLate(reply))
	}
}

// acknowledgeThenAsk drops the request if Discord refuses the acknowledgement. Either the
// request is a replay, or Discord has told the player that it failed, so it must not count.
func (x *exchange) acknowledgeThenAsk(r chat.Request) {
	if err := x.acknowledge(); err != nil {
		x.log.Warn("skipped an interaction that came too late to acknowledge", "interaction", x.ID, "error", err)
		return
	}
	if !x.resumed {
		x.transit.cameInTime(r.Sent, x.received)
	}
	x.report(x.answerLate(x.keepingEntry(x.bot.Handle(x.ctx, r, x))))
}

func (x *exchange) report(err error) {
	if err != nil {
		x.log.Warn("an answer did not reach Discord", "interaction", x.ID, "after", time.Since(x.received), "error", err)
	}
}
