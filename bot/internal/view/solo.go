package view

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
)

func (v *View) soloButton(name string) chat.Button {
	return v.button("button.solo", "/play solo "+name, v.game("game", name))
}

func (v *View) soloButtons() (buttons chat.Buttons) {
	for _, g := range v.onRequest(round.Solo) {
		buttons = append(buttons, v.soloButton(g.Name()))
	}
	return buttons
}

// listedChallenge returns an open challenge's line in a list, and the button that has the same number.
func (v *View) listedChallenge(n int, c store.Solo) (chat.Text, chat.Button) {
	return v.Text("challenge.listed", number("number", n), v.game("game", c.Kind), v.player(c.Starter), moment("at", c.ClosesAt)),
		v.button("button.open_challenge", openCommand(round.SoloRef(c)), number("number", n))
}

// resumeButton leads back to a solo, unless the ref is zero.
func (v *View) resumeButton(solo round.Ref) chat.Buttons {
	if solo.ID == "" {
		return nil
	}
	return chat.Buttons{primary(v.button("button.keep_playing", openCommand(solo)))}
}

// afterSolo leads on from a solo or a challenge that is finished.
func (v *View) afterSolo(p round.Position) chat.Buttons {
	if !p.Outcome.Finished {
		return nil
	}
	buttons := chat.Buttons{primary(v.button("button.another", another("solo", p.Play.Solo)))}
	if p.Mode == round.Solo && !p.Personal {
		buttons = append(buttons, v.button("button.challenge", "/play challenge "+p.Tag()))
	}
	return buttons
}

// another returns the command for a new puzzle like a solo's.
func another(mode string, s store.Solo) string {
	return strings.TrimSpace("/play " + mode + " " + s.Kind + " " + s.Options)
}

func (v *View) challengeStatus(p round.Position) chat.Text {
	closes := v.Text("daily.closes", moment("at", p.Play.Solo.ClosesAt))
	if p.Play.Unranked {
		return sentences(closes, v.Text("challenge.unranked"))
	}
	return sentences(v.Text("challenge.from", v.player(p.Play.Solo.Starter)), closes)
}

// ChallengeStarting tells its starter that a challenge is on its way to the channel.
func (v *View) ChallengeStarting(c store.Solo) chat.Reply {
	return v.private(v.Text("challenge.starting", moment("at", c.ClosesAt)), chat.Buttons{primary(v.button("button.play", openCommand(round.SoloRef(c))))})
}

func (v *View) challengeIntro(c round.ChallengeReport) []chat.Block {
	return []chat.Block{v.heading("challenge.heading", v.game("game", c.Kind)), v.Text("challenge.from", v.player(c.Starter))}
}

// ChallengePost shows an open challenge's puzzle, and who has got how far.
func (v *View) ChallengePost(c round.ChallengeReport) chat.Reply {
	ref := c.Overview.Ref
	note := sentences(v.Text("post.in_private"), v.Text("daily.closes", moment("at", c.ClosesAt)))
	return v.public(slices.Concat(
		v.challengeIntro(c), v.show(v.look(ref).puzzle, c.Overview), v.challengeRanking(c), []chat.Block{chat.Note(note), v.joinButtons(ref)},
	)...)
}

// ChallengeClosed takes the place of a challenge's post once it has closed.
func (v *View) ChallengeClosed(c round.ChallengeReport) chat.Reply {
	blocks := slices.Concat(v.challengeIntro(c), v.challengeRanking(c))
	if c.Players == 0 {
		return v.public(append(blocks, v.Note("challenge.unplayed"))...)
	}
	return v.public(append(blocks, v.Note("challenge.over"))...)
}

// ChallengeResult tells how a challenge went.
func (v *View) ChallengeResult(c round.ChallengeReport) chat.Reply {
	title := v.String("challenge.heading", v.game("game", c.Kind))
	return v.public(slices.Concat(
		[]chat.Block{v.heading("result.heading", plain("title", title)), v.Text("challenge.from", v.player(c.Starter))},
		v.challengeRanking(c), v.showResult(c.Overview),
		[]chat.Block{chat.Buttons{primary(v.button("button.rematch", another("challenge", c.Solo)))}},
	)...)
}

func (v *View) challengeRanking(c round.ChallengeReport) []chat.Block {
	lines := make([]place, len(c.Places))
	for i, p := range c.Places {
		lines[i] = place{player: p.User, score: -p.Rank}
		if i < len(c.States) {
			summary := v.look(c.Overview.Ref).summary(scene{View: v, words: c.Overview.Words, public: true}, c.States[i])
			// The summary shows steps and hints already.
			p.Decided &= standings.ByOriginality
			lines[i].detail = v.withTieBreaks(v.Text("challenge.line", number("points", p.Points), span("summary", summary)), p)
		}
	}
	if unplaced := c.Players - len(lines); unplaced > 0 {
		return append(v.ranking(lines, len(c.States)), v.Note("challenge.unplaced", count(unplaced)))
	}
	return v.ranking(lines, len(c.States))
}
