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

// Game returns the relay. It has no scoreboard, as each move has a line of its own.
func Game() view.Game {
	return view.Game{Rules: ruleSet, Modes: round.Channel, Look: ladders.Look(view.Look{
		Puzzle:   view.On(func(s view.Scene, o Overview) []chat.Block { return ladders.ShowPuzzle(s, o.Puzzle) }),
		How:      view.On(func(s view.Scene, _ Overview) chat.Text { return s.Text("relay.how", s.DurationSlot("wait", TurnWait)) }),
		Position: view.On(showPosition), Line: view.On(showLine), Result: view.On(showResult),
	})}
}

func showPosition(s view.Scene, r State) []chat.Block {
	if r.Solved() {
		return []chat.Block{ladders.Pictured(s, r.Attempt), s.Text("relay.made_it", text.Span("score", ladders.Score(s, r.Attempt)))}
	}
	return ladders.InPlay(s, r.Attempt)
}

func showLine(s view.Scene, l Line) []chat.Block {
	who := s.PlayerSlot(chat.ID(l.Move.Player))
	told := s.Text("relay.took_back", who)
	if l.Move.Verb == rules.Guess {
		told = s.Text("relay.played", who, view.Word("word", l.Move.Word), text.Plain("progress", ladders.ProgressMark(s, l.Went)))
	}
	if steps := l.Steps; l.Solved() && len(steps) > 1 && SameGuess(steps[len(steps)-2], l.Move) {
		told = s.Text("relay.played_to_goal", who, view.Word("word", steps[len(steps)-2].Word), view.Word("to", l.Move.Word))
	}
	return []chat.Block{told, ladders.SoFar(s, l.Attempt)}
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
