package relay

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/games/ladders"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

const maxCredited = 2 * view.MaxRanked

// Game returns the relay. It has no scoreboard, as its own post shows the ladder.
func Game() view.Game {
	return view.Game{Rules: ruleSet, Modes: round.Channel, Look: ladders.Look(view.Look{
		Puzzle:   view.On(func(s view.Scene, o Overview) []chat.Block { return ladders.ShowPuzzle(s, o.Puzzle) }),
		How:      view.On(func(s view.Scene, _ Overview) chat.Text { return s.Text("relay.how", s.DurationSlot("wait", TurnWait)) }),
		Position: view.On(showPosition), Progress: view.On(showProgress), Result: view.On(showResult),
	})}
}

func showPosition(s view.Scene, r State) []chat.Block {
	if r.Solved() {
		return []chat.Block{ladders.Pictured(s, r.Attempt), s.Text("relay.made_it", text.Span("score", ladders.Score(s, r.Attempt)))}
	}
	return ladders.InPlay(s, r.Attempt)
}

func showProgress(s view.Scene, o Overview) []chat.Block {
	if o.LastMove.Player == "" {
		return ladders.ShowPuzzle(s, o.Puzzle)
	}
	return []chat.Block{ladders.Goal(s, o.Puzzle), ladders.Pictured(s, o.Attempt), tellLastMove(s, o)}
}

func tellLastMove(s view.Scene, o Overview) chat.Text {
	m, last := o.LastMove, len(o.Steps)-1
	who := s.PlayerSlot(chat.ID(m.Player))
	switch {
	case m.Verb == rules.Undo:
		return s.Text("relay.took_back", who)
	case o.Solved() && last > 0 && o.Steps[last-1].Player == m.Player && o.Steps[last-1].At.Equal(m.At):
		return s.Text("relay.played_to_goal", who, view.Word("word", o.Steps[last-1].Word), view.Word("to", m.Word))
	}
	return s.Text("relay.played", who, view.Word("word", m.Word), text.Plain("progress", ladders.ProgressMark(s, o.Progress(s.Words.Lexicon, last))))
}

func showResult(s view.Scene, o Overview) []chat.Block {
	story := s.Text("relay.fell_short", view.Word("to", o.Puzzle.To))
	if o.Solved() {
		story = s.Text("relay.made_it", text.Span("score", ladders.Score(s, o.Attempt)))
	}
	if o.Hints() > 0 {
		story = view.Sentences(story, s.Text("relay.hints", text.Count(o.Hints())))
	}
	if !s.Cleared {
		return []chat.Block{story}
	}
	blocks := []chat.Block{story, ladders.SoFar(s, o.Attempt)}
	credits := view.Each(o.Builders, func(b Builder) chat.Span {
		return s.Text("relay.credit", s.PlayerSlot(chat.ID(b.Player)), view.WordList("words", b.Words))
	})
	if more := len(credits) - maxCredited; more > 0 {
		credits = append(credits[:maxCredited], s.Text("relay.others", text.Count(more)))
	}
	if len(credits) > 0 {
		blocks = append(blocks, s.Text("relay.built_by", text.Span("players", s.And(credits))))
	}
	return append(blocks, ladders.Answers(s, o.Puzzle, o.Words())...)
}
