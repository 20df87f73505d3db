package view

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/text"
)

func (v *View) soloButton(name string) chat.Button {
	return v.Button("button.solo", "/play solo "+name, v.GameSlot("game", name))
}

func (v *View) soloButtons() (buttons chat.Buttons) {
	for _, g := range v.onRequest(round.Solo) {
		buttons = append(buttons, v.soloButton(g.Name()))
	}
	return buttons
}

// listedChallenge returns an open challenge's line in a list, and the button that has the same number.
func (v *View) listedChallenge(n int, c store.Solo) (chat.Text, chat.Button) {
	return v.Text("challenge.listed", text.Number("number", n), v.GameSlot("game", c.Kind), v.PlayerSlot(c.Starter), Moment("at", c.ClosesAt)),
		v.Button("button.open_challenge", openCommand(round.SoloRef(c)), text.Number("number", n))
}

// resumeButton leads back to a solo, unless the ref is zero.
func (v *View) resumeButton(solo round.Ref) chat.Buttons {
	if solo.ID == "" {
		return nil
	}
	return chat.Buttons{Primary(v.Button("button.keep_playing", openCommand(solo)))}
}

// afterSolo leads on from a solo or a challenge that is finished.
func (v *View) afterSolo(p round.Position) chat.Buttons {
	if !p.Outcome.Finished {
		return nil
	}
	buttons := chat.Buttons{Primary(v.Button("button.another", another("solo", p.Play.Solo)))}
	if p.Mode == round.Solo && !p.Personal {
		buttons = append(buttons, v.Button("button.challenge", "/play challenge "+p.Tag()))
	}
	return buttons
}

// another returns the command for a new puzzle like a solo's.
func another(mode string, s store.Solo) string {
	return strings.TrimSpace("/play " + mode + " " + s.Kind + " " + s.Options)
}

func (v *View) challengeStatus(p round.Position) chat.Text {
	closes := v.Text("daily.closes", Moment("at", p.Play.Solo.ClosesAt))
	if p.Play.Unranked {
		return Sentences(closes, v.Text("challenge.unranked"))
	}
	return Sentences(v.Text("challenge.from", v.PlayerSlot(p.Play.Solo.Starter)), closes)
}

// ChallengeStarting tells its starter that a challenge is on its way to the channel.
func (v *View) ChallengeStarting(c store.Solo) chat.Reply {
	return v.Private(v.Text("challenge.starting", Moment("at", c.ClosesAt)), chat.Buttons{Primary(v.Button("button.play", openCommand(round.SoloRef(c))))})
}

func (v *View) challengeIntro(c round.ChallengeReport) []chat.Block {
	return []chat.Block{v.Heading("challenge.heading", v.GameSlot("game", c.Kind)), v.Text("challenge.from", v.PlayerSlot(c.Starter))}
}

// ChallengePost shows an open challenge's puzzle, and who has got how far.
func (v *View) ChallengePost(c round.ChallengeReport) chat.Reply {
	ref := c.Overview.Ref
	note := Sentences(v.Text("post.in_private"), v.Text("daily.closes", Moment("at", c.ClosesAt)))
	return v.Public(slices.Concat(
		v.challengeIntro(c), v.show(v.look(ref).Puzzle, c.Overview), v.challengeRanking(c), []chat.Block{chat.Note(note), v.joinButtons(ref)},
	)...)
}

// ChallengeClosed takes the place of a challenge's post once it has closed.
func (v *View) ChallengeClosed(c round.ChallengeReport) chat.Reply {
	blocks := slices.Concat(v.challengeIntro(c), v.challengeRanking(c))
	if c.Players == 0 {
		return v.Public(append(blocks, v.Note("challenge.unplayed"))...)
	}
	return v.Public(append(blocks, v.Note("challenge.over"))...)
}

// ChallengeResult tells how a challenge went.
func (v *View) ChallengeResult(c round.ChallengeReport) chat.Reply {
	title := v.String("challenge.heading", v.GameSlot("game", c.Kind))
	return v.Public(slices.Concat(
		[]chat.Block{v.Heading("result.heading", text.Plain("title", title)), v.Text("challenge.from", v.PlayerSlot(c.Starter))},
		v.challengeRanking(c), v.showResult(c.Overview),
		[]chat.Block{chat.Buttons{Primary(v.Button("button.rematch", another("challenge", c.Solo)))}},
	)...)
}

func (v *View) challengeRanking(c round.ChallengeReport) []chat.Block {
	lines := make([]Place, len(c.Places))
	for i, p := range c.Places {
		lines[i] = Place{Player: p.User, Score: -p.Rank}
		if i < len(c.States) {
			summary := v.look(c.Overview.Ref).Summary(Scene{View: v, Words: c.Overview.Words, public: true}, c.States[i])
			// The summary shows steps and hints already.
			p.Decided &= standings.ByOriginality
			lines[i].Detail = v.withTieBreaks(v.Text("challenge.line", text.Number("points", p.Points), text.Span("summary", summary)), p)
		}
	}
	if unplaced := c.Players - len(lines); unplaced > 0 {
		return append(v.Ranking(lines, len(c.States)), v.Note("challenge.unplaced", text.Count(unplaced)))
	}
	return v.Ranking(lines, len(c.States))
}
