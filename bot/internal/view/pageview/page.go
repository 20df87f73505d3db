// Package pageview words what only the web page shows.
package pageview

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/view/channelview"
	"github.com/wordbot/wordbot/bot/internal/view/dayview"
	"github.com/wordbot/wordbot/bot/internal/view/helpview"
	"github.com/wordbot/wordbot/bot/text"
)

// Text returns the web page's own wording. The console's player gets a new link in another way.
func Text(v *view.View, console bool) chat.PageText {
	wording := chat.PageText{
		Language: v.Language(), Labels: v.Section("screen"), BadLink: v.Text("web.bad_link"),
		Menu: chat.Buttons{v.Button("web.stats", action.Stats.With()), v.Button("web.table", action.Top.With())},
	}
	if console {
		wording.BadLink = v.Text("web.bad_console_link")
	}
	return wording
}

// WithLink adds a link to the web page under a position's heading, where no platform cuts it off.
func WithLink(v *view.View, reply chat.Reply, url string) chat.Reply {
	note := v.Note("web.link_note", text.Span("link", chat.Link{Text: v.String("web.open"), URL: url}))
	reply.Blocks = slices.Insert(slices.Clone(reply.Blocks), min(1, len(reply.Blocks)), chat.Block(note))
	return reply
}

// Posted tells the page's player whether their public reply has reached the channel.
func Posted(v *view.View, reply chat.Reply, posted bool) chat.Reply {
	note := v.Note("web.not_posted")
	if posted {
		note = v.Note("web.posted")
	}
	return v.Private(append(slices.Clone(reply.Blocks), note)...)
}

// Puzzles is all that a player can play just now.
type Puzzles struct {
	Day dayview.Day
	// Own holds the player's position in each of the day's rounds.
	Own     []round.Position
	Earlier []calendar.Date
	// Solo is one that the player is in the middle of, or zero.
	Solo round.Ref
	// InChannel is set if the player has a channel to play with.
	InChannel  bool
	Running    *store.Game
	Challenges []store.Solo
}

// List is the web page's first screen. Each heading starts a card.
func List(v *view.View, p Puzzles) chat.Reply {
	var blocks []chat.Block
	if g := p.Running; g != nil {
		blocks = append(blocks, v.Heading("web.running"), v.Text("game.started_by", v.PlayerSlot(g.Starter)), channelview.JoinGame(v, *g))
	}
	for i, o := range p.Day.Rounds {
		blocks = append(blocks, v.Heading("daily.heading", v.GameSlot("game", o.Name), v.DateSlot(p.Day.Date)))
		blocks = slices.Concat(blocks, v.ShowPuzzle(o), dayview.Progress(v, p.Own[i]), []chat.Block{chat.Buttons{view.Primary(v.PlayButton(o.Ref))}})
	}
	if len(p.Challenges) > 0 {
		blocks = append(blocks, v.Heading("web.challenges"))
	}
	for i, c := range p.Challenges {
		line, button := helpview.ListedChallenge(v, i+1, c)
		blocks = append(blocks, line, chat.Buttons{button})
	}
	return v.Private(append(blocks, morePuzzles(v, p)...)...)
}

func morePuzzles(v *view.View, p Puzzles) []chat.Block {
	alone := append(helpview.ResumeButton(v, p.Solo), helpview.SoloButtons(v)...)
	days := chat.Choice{Prompt: v.String("web.pick_day")}
	for _, date := range p.Earlier {
		days.Options = append(days.Options, chat.Option{Label: v.Date("format.date", date.Time()), Action: action.Daily.With(string(date))})
	}
	blocks := []chat.Block{v.Heading("web.alone"), alone, v.Heading("web.earlier"), days}
	if !p.InChannel {
		return blocks
	}
	var challenges chat.Buttons
	for _, name := range v.Names(round.Challenge) {
		challenges = append(challenges, v.Button("challenge.heading", action.Play.With("challenge", name), v.GameSlot("game", name)))
	}
	return append(blocks, v.Heading("web.together"), helpview.ChannelButtons(v), challenges)
}
