package channelview

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/view/tableview"
	"github.com/wordbot/wordbot/bot/text"
)

func challengeIntro(v *view.View, c round.Report) []chat.Block {
	return []chat.Block{v.Heading("challenge.heading", v.GameSlot("game", c.Kind)), v.Text("challenge.from", v.StarterSlot(c.Starter, c.Own))}
}

// ChallengePost shows an open challenge's puzzle, and who has got how far.
func ChallengePost(v *view.View, c round.Report) chat.Reply {
	ref := c.Overview.Ref
	closes := v.Note("daily.closes", view.Moment("at", c.ClosesAt))
	return v.Public(slices.Concat(
		challengeIntro(v, c), v.Tersely().ShowPuzzle(c.Overview), challengeRanking(v, c), []chat.Block{closes, append(joinButtons(v, ref), v.RulesButton(ref))},
	)...)
}

// ChallengeClosed takes the place of a challenge's post once it has closed.
func ChallengeClosed(v *view.View, c round.Report) chat.Reply {
	blocks := slices.Concat(challengeIntro(v, c), challengeRanking(v, c))
	if c.Players == 0 {
		return v.Public(append(blocks, v.Note("challenge.unplayed"))...)
	}
	return v.Public(append(blocks, v.Note("challenge.over"))...)
}

// ChallengeResult tells how a challenge went.
func ChallengeResult(v *view.View, c round.Report) chat.Reply {
	title := v.String("challenge.heading", v.GameSlot("game", c.Kind))
	return v.Public(slices.Concat(
		[]chat.Block{v.Heading("result.heading", text.Plain("title", title)), v.Text("challenge.from", v.StarterSlot(c.Starter, c.Own))},
		challengeRanking(v, c), v.ShowResult(c.Overview),
		[]chat.Block{chat.Buttons{view.Primary(v.Button("button.rematch", view.AnotherAction("challenge", c.Solo)))}},
	)...)
}

func challengeRanking(v *view.View, c round.Report) []chat.Block {
	lines := make([]view.Place, len(c.Places))
	for i, p := range c.Places {
		lines[i] = view.Place{Player: p.User, Score: -p.Rank}
		if i < len(c.States) {
			summary := v.Look(c.Overview.Ref).Summary(view.Scene{View: v, Words: c.Overview.Words, Points: p.Points, InPublic: true}, c.States[i])
			if v.EarnsPoints(c.Overview.Ref) {
				summary = v.Text("challenge.line", text.Number("points", p.Points), text.Span("summary", summary))
			}
			// The summary shows steps and hints already.
			p.Decided &= standings.ByOriginality
			lines[i].Detail = tableview.WithTieBreaks(v, summary, p)
		}
	}
	if unplaced := c.Players - len(lines); unplaced > 0 {
		return append(v.Ranking(lines, len(c.States)), v.Note("challenge.unplaced", text.Count(unplaced)))
	}
	return v.Ranking(lines, len(c.States))
}
