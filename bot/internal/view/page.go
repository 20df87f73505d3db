package view

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/text"
)

// PageText returns the web page's own wording. The console's player gets a new link in another way.
func (v *View) PageText(console bool) chat.PageText {
	text := chat.PageText{
		Language: v.Language(), Labels: map[string]string{}, BadLink: v.Text("web.bad_link"),
		Menu: chat.Buttons{v.Button("web.stats", "/wordbot stats"), v.Button("web.table", "/wordbot top")},
	}
	if console {
		text.BadLink = v.Text("web.bad_console_link")
	}
	for _, id := range []string{
		"web.not_found", "web.needs_script", "web.offline", "web.puzzles", "web.close", "web.board", "web.tile", "web.spent_tile",
		"web.hinted_tile", "web.drag", "web.enter", "web.erase", "web.words", "web.found", "web.bonus", "web.taken", "web.left",
		"web.keys", "web.rung", "web.go_back", "web.new_word", "web.goal", "web.rare", "web.time_left",
	} {
		_, name, _ := strings.Cut(id, ".")
		text.Labels[name] = v.Unfilled(id)
	}
	return text
}

// WithLink adds a link to the web page under a position's heading, where no platform cuts it off.
func (v *View) WithLink(reply chat.Reply, url string) chat.Reply {
	note := v.Note("web.link_note", text.Span("link", chat.Link{Text: v.String("web.open"), URL: url}))
	reply.Blocks = slices.Insert(slices.Clone(reply.Blocks), min(1, len(reply.Blocks)), chat.Block(note))
	return reply
}

// Posted tells the page's player whether their public reply has reached the channel.
func (v *View) Posted(reply chat.Reply, posted bool) chat.Reply {
	note := v.Note("web.not_posted")
	if posted {
		note = v.Note("web.posted")
	}
	return v.Private(append(slices.Clone(reply.Blocks), note)...)
}

// Puzzles is all that a player can play just now.
type Puzzles struct {
	Day Day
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

// Puzzles is the web page's first screen. Each heading starts a card.
func (v *View) Puzzles(p Puzzles) chat.Reply {
	var blocks []chat.Block
	if g := p.Running; g != nil {
		blocks = append(blocks, v.Heading("web.running"), v.Text("game.started_by", v.PlayerSlot(g.Starter)), v.joinGame(*g))
	}
	for i, o := range p.Day.Rounds {
		blocks = append(blocks, v.Heading("daily.heading", v.GameSlot("game", o.Name), v.DateSlot(p.Day.Date)))
		blocks = append(blocks, v.show(v.look(o.Ref).Puzzle, o)...)
		if p.Own[i].Moved {
			blocks = append(blocks, v.Text("daily.you", text.Span("summary", v.summary(p.Own[i]))))
		}
		blocks = append(blocks, chat.Buttons{Primary(v.playButton(o.Ref))})
	}
	if len(p.Challenges) > 0 {
		blocks = append(blocks, v.Heading("web.challenges"))
	}
	for i, c := range p.Challenges {
		line, button := v.listedChallenge(i+1, c)
		blocks = append(blocks, line, chat.Buttons{button})
	}
	return v.Private(append(blocks, v.morePuzzles(p)...)...)
}

func (v *View) morePuzzles(p Puzzles) []chat.Block {
	alone := append(v.resumeButton(p.Solo), v.soloButtons()...)
	var together, challenges chat.Buttons
	days := chat.Choice{Prompt: v.String("web.pick_day")}
	for _, date := range p.Earlier {
		days.Options = append(days.Options, chat.Option{Label: v.Date("format.date", date.Time()), Command: "/daily " + string(date)})
	}
	blocks := []chat.Block{v.Heading("web.alone"), alone, v.Heading("web.earlier"), days}
	if !p.InChannel {
		return blocks
	}
	for _, g := range v.onRequest(round.Channel) {
		together = append(together, v.Button(g.Name()+".button", "/play "+g.Name()))
	}
	for _, g := range v.onRequest(round.Challenge) {
		challenges = append(challenges, v.Button("challenge.heading", "/play challenge "+g.Name(), v.GameSlot("game", g.Name())))
	}
	return append(blocks, v.Heading("web.together"), append(together, v.Button("night.title", "/play night")), challenges)
}
