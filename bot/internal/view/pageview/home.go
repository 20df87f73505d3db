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

// Puzzles is all that a player can play just now.
type Puzzles struct {
	Player chat.ID
	Streak int
	Day    dayview.Day
	// Own holds the player's position in each of the day's rounds, and OwnWeekly in each of the week's.
	Own, OwnWeekly []round.Position
	Attendance     store.Attendance
	Unfinished     []round.Unfinished
	Earlier        []calendar.Date
	// InChannel is set if the player has a channel to play with.
	InChannel  bool
	Running    *store.Game
	Challenges []store.Solo
}

// List is the web page's first screen. After its [chat.Home], each heading starts a card.
func List(v *view.View, p Puzzles) chat.Reply {
	home := chat.Home{Date: v.Date("format.date", p.Day.Date.Time()), Streak: v.Text("home.no_streak")}
	if p.Streak > 0 {
		home.Streak = v.Text("daily.streak", text.Count(p.Streak))
	}
	for i, o := range p.Day.Rounds {
		card := dailyCard(v, o, p.Own[i])
		card.Others = others(v, p, o.Name)
		home.Dailies = append(home.Dailies, card)
	}
	list := func(title string, cards ...chat.Card) {
		if len(cards) > 0 {
			home.Lists = append(home.Lists, chat.CardList{Title: v.String(title), Cards: cards})
		}
	}
	if g := p.Running; g != nil {
		list("web.running", chat.Card{Stage: chat.StageLive, Detail: v.Text("game.started_by", v.StarterSlot(g.Starter, g.Own)), Open: channelview.JoinGame(v, *g)[0]})
	}
	for i, o := range p.Day.Weekly {
		if card := weeklyCard(v, o, p.OwnWeekly[i]); p.Running == nil {
			home.Dailies = append(home.Dailies, card)
		} else { // it would push the running game off a small screen
			home.Lists = append(home.Lists, chat.CardList{Title: card.Title, Cards: []chat.Card{{Stage: card.Stage, Detail: card.Detail, Open: card.Open}}})
		}
	}
	list("home.unfinished", view.Each(p.Unfinished, func(u round.Unfinished) chat.Card {
		return chat.Card{Stage: chat.StageBegun, Title: helpview.UnfinishedName(v, u), Open: v.Button("button.keep_playing", view.OpenAction(u.Ref))}
	})...)
	var challenges []chat.Card
	for i, c := range p.Challenges {
		line, button := helpview.ListedChallenge(v, i+1, c)
		challenges = append(challenges, chat.Card{Stage: chat.StageNew, Detail: line, Open: button})
	}
	list("web.challenges", challenges...)
	return v.Private(slices.Concat(dayview.KeptLanguage(v, p.Day), []chat.Block{home}, morePuzzles(v, p))...)
}

func dailyCard(v *view.View, o round.Overview, own round.Position) chat.Card {
	card := chat.Card{Title: v.String("home.daily", v.GameSlot("game", o.Name))}
	for _, block := range v.ShowPuzzle(o) {
		switch block := block.(type) {
		case chat.Text:
			card.Detail = block
		case chat.Board:
			if block.Claims != nil { // the scene is not cleared, so it has the player's finds and no answer
				block.Claims = v.Look(own.Ref).Input(view.Scene{View: v, Words: own.Words}, own.State).Tiles.Claims
			}
			card.Picture, card.Detail = block, summary(v, own) // a board's rules are too long for a card
		case chat.Ladder:
			card.Picture = block
		}
	}
	switch open := view.OpenAction(o.Ref); {
	case own.Outcome.Finished:
		card.Stage, card.Detail, card.Open = chat.StageDone, summary(v, own), v.Button("home.result", open)
		card.Badge = v.String("home.done", text.Count(own.Outcome.Points))
	case own.Moved:
		card.Stage, card.Detail, card.Open = chat.StageBegun, summary(v, own), view.Primary(v.Button("button.keep_playing", open))
		card.Badge = v.String("home.begun")
	default:
		card.Stage, card.Badge, card.Open = chat.StageNew, v.String("home.new"), view.Primary(v.PlayButton(o.Ref))
	}
	return card
}

// weeklyCard is a daily's card with the puzzle's title, and without points.
func weeklyCard(v *view.View, o round.Overview, own round.Position) chat.Card {
	card := dailyCard(v, o, own)
	card.Title, card.Detail = v.String("week.name", v.GameSlot("game", o.Name)), text.Join(" · ", chat.Text{chat.Strong(o.State.Subject().Title)}, card.Detail)
	if card.Stage == chat.StageDone {
		card.Badge = v.String("week.done")
	}
	return card
}

// others names a few of those who have moved in a daily, and counts the rest. A hidden player is only counted.
func others(v *view.View, p Puzzles, game string) chat.Text {
	const maxNamed = 2
	var named []chat.Span
	rest := 0
	for _, m := range p.Attendance.Movers {
		switch {
		case m.Kind != game || m.User == p.Player:
		case m.Hidden || len(named) == maxNamed:
			rest++
		default:
			named = append(named, v.Mention(m.User))
		}
	}
	players := text.Span("players", text.Join(", ", named...))
	switch {
	case p.Attendance.Partial && named != nil:
		return v.Text("home.others.many", players)
	case p.Attendance.Partial || named == nil && rest == 0:
		return nil
	case named == nil:
		return v.Text("home.others.unnamed", text.Count(rest))
	case rest > 0:
		return v.Text("home.others.counted", players, text.Number("rest", rest))
	}
	return v.Text("home.others.named", players)
}

func morePuzzles(v *view.View, p Puzzles) []chat.Block {
	days := chat.Choice{Prompt: v.String("web.pick_day")}
	for _, date := range p.Earlier {
		days.Options = append(days.Options, chat.Option{Label: v.Date("format.date", date.Time()), Action: action.Daily.With(string(date))})
	}
	blocks := []chat.Block{v.Heading("web.alone"), helpview.SoloButtons(v), v.Heading("web.earlier"), days}
	if !p.InChannel {
		return blocks
	}
	var challenges chat.Buttons
	for _, name := range v.Names(round.Challenge) {
		challenges = append(challenges, v.Button("challenge.heading", action.Play.With("challenge", name), v.GameSlot("game", name)))
	}
	return append(blocks, v.Heading("web.together"), helpview.ChannelButtons(v), challenges)
}
