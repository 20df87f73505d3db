package privateladder

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/games/ladders"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

// Game returns the ladder that each player builds alone.
func Game() view.Game {
	return view.Game{Rules: ruleSet, Modes: round.Private, Look: ladders.Look(view.Look{
		Puzzle:   view.On(func(s view.Scene, o Overview) []chat.Block { return ladders.ShowPuzzle(s, o.Puzzle) }),
		Position: view.On(showPosition), Summary: view.On(showSummary), Result: view.On(showResult), AnswerKey: answerKey,
	})}
}

func showPosition(s view.Scene, l State) []chat.Block {
	if !l.Finished() {
		blocks := ladders.InPlay(s, l.Attempt)
		if l.Hints() > 0 {
			blocks = append(blocks, s.Note("ladder.hints_used", text.Count(l.Hints()), text.Number("cost", HintCost)))
		}
		return blocks
	}
	blocks := []chat.Block{showVerdict(s, l)}
	if len(l.Steps) > 0 {
		played := ladders.Pictured(s, l.Attempt)
		for i := 0; !l.MetPar() && i < len(l.Steps); i++ {
			played.Rungs[i+1].Mark = ladders.ProgressMark(s, l.Analysis[i])
		}
		blocks = append(blocks, played)
	}
	return append(blocks, ladders.Answers(s, l.Puzzle, l.Words())...)
}

func showVerdict(s view.Scene, l State) chat.Text {
	if !l.Solved() && !s.Cleared {
		return s.Text("ladder.gave_up_unanswered")
	}
	if !l.Solved() {
		return s.Text("ladder.gave_up")
	}
	result := s.Text("ladder.result", text.Span("score", showScore(s, l)), text.Number("points", s.Points))
	switch {
	case l.MetPar() && l.Hints() == 0:
		return view.Sentences(s.Text("ladder.perfect"), result, s.Text("ladder.all_closer"))
	case l.MetPar():
		return view.Sentences(s.Text("ladder.made_it"), result, s.Text("ladder.all_closer"))
	}
	closer := 0
	for _, went := range l.Analysis {
		if went == ladders.Closer {
			closer++
		}
	}
	return view.Sentences(s.Text("ladder.made_it"), result, s.Text("ladder.some_closer", text.Count(closer)))
}

func showScore(s view.Scene, l State) chat.Text {
	if l.Hints() == 0 {
		return ladders.Score(s, l.Attempt)
	}
	return s.Text("ladder.score.hinted", text.Span("score", ladders.Score(s, l.Attempt)), text.Count(l.Hints()))
}
