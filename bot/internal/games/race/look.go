package race

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/games/ladders"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

// Game returns the race.
func Game() view.Game {
	return view.Game{Rules: ruleSet, Modes: round.Channel, Look: ladders.Look(view.Look{
		Puzzle: view.On(func(s view.Scene, o Overview) []chat.Block { return ladders.ShowPuzzle(s, o.Ladder) }),
		How:    view.On(showHow), Position: view.On(showPosition), Scoreboard: view.On(showScoreboard), Result: view.On(showResult),
	})}
}

func showHow(s view.Scene, o Overview) chat.Text {
	if o.Duration != 0 {
		return s.Text("race.how")
	}
	return view.Sentences(s.Text("race.how"), s.Text("race.last_minute"))
}

func showPosition(s view.Scene, r State) []chat.Block {
	switch {
	case r.Solved():
		finished := s.Text("race.finished", text.Span("score", ladders.Score(s, r.Attempt)), text.Number("place", r.Place), text.Number("finishers", r.Finishers))
		return []chat.Block{ladders.Pictured(s, r.Attempt), finished}
	case r.Finished():
		return []chat.Block{s.Text("race.left")}
	}
	return ladders.InPlay(s, r.Attempt)
}

func showRanking(s view.Scene, o Overview) []chat.Block {
	places := make([]view.Place, len(o.Finishers))
	for i, f := range o.Finishers {
		places[i] = view.Place{Player: chat.ID(f.Player), Score: -i, Detail: ladders.Score(s, f.Attempt)}
	}
	return s.Ranking(places, view.MaxRanked)
}

func showScoreboard(s view.Scene, o Overview) []chat.Block {
	if o.Players == 0 {
		return nil
	}
	return append([]chat.Block{s.Text("race.standing", text.Count(len(o.Finishers)), text.Number("players", o.Players))}, showRanking(s, o)...)
}

func showResult(s view.Scene, o Overview) []chat.Block {
	from, to := view.Word("from", o.Ladder.From), view.Word("to", o.Ladder.To)
	story := s.Text("race.result", from, to, text.Count(len(o.Finishers)), text.Number("players", o.Players))
	if len(o.Finishers) == 0 {
		story = s.Text("ladder.nobody_finished", from, to)
	}
	solved := view.Each(o.Finishers, func(f Finisher) ladders.Attempt { return f.Attempt })
	return slices.Concat([]chat.Block{story}, showRanking(s, o), ladders.Answers(s, o.Ladder, nil), ladders.RoutesTaken(s, o.Ladder, solved))
}
