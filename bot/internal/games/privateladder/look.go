package privateladder

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/games/ladders"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

// Game returns the ladder that each player builds alone.
func Game() view.Game {
	return view.Game{Rules: ruleSet, Modes: round.Private, Look: ladders.Look(view.Look{
		Puzzle:   view.On(func(s view.Scene, o Overview) []chat.Block { return ladders.ShowPuzzle(s, o.Puzzle) }),
		Position: view.On(showPosition), Summary: view.On(showSummary), Result: view.On(showResult), AnswerKey: answerKey,
		HintCost: view.On(func(s view.Scene, _ State) string { return s.String("control.costs", text.Count(HintCost)) }),
	})}
}

func showPosition(s view.Scene, l State) []chat.Block {
	if !l.Finished() {
		blocks := ladders.InPlay(s, l.Attempt)
		if l.Hints() > 0 && s.Terse {
			blocks = append(blocks, s.Note("unit.hint", text.Count(l.Hints())))
		} else if l.Hints() > 0 {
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
	praise := s.Text("ladder.made_it")
	if l.MetPar() && l.Hints() == 0 {
		praise = s.Text("ladder.perfect")
	}
	switch {
	case s.Terse:
		return view.Sentences(praise, result)
	case l.MetPar():
		return view.Sentences(praise, result, s.Text("ladder.all_closer"))
	}
	closer := 0
	for _, went := range l.Analysis {
		if went == ladders.Closer {
			closer++
		}
	}
	return view.Sentences(praise, result, s.Text("ladder.some_closer", text.Count(closer)))
}

func showScore(s view.Scene, l State) chat.Text {
	if l.Hints() == 0 {
		return ladders.Score(s, l.Attempt)
	}
	return s.Text("ladder.score.hinted", text.Span("score", ladders.Score(s, l.Attempt)), text.Count(l.Hints()))
}

func showSummary(s view.Scene, l State) chat.Text {
	switch {
	case l.Solved():
		var trail strings.Builder
		for _, went := range l.Analysis {
			trail.WriteString([...]string{ladders.Closer: "🟩", ladders.Level: "🟨", ladders.Further: "🟥"}[went])
		}
		return chat.Text{chat.Plain(trail.String() + " "), showScore(s, l)}
	case l.Finished():
		return s.Text("ladder.summary.gave_up")
	}
	return s.Text("ladder.summary.so_far", text.Count(len(l.Steps)))
}

func showResult(s view.Scene, o Overview) []chat.Block {
	if !s.Sayable(o.Puzzle.From) || !s.Sayable(o.Puzzle.To) {
		return nil
	}
	solved, atPar := 0, 0
	for _, a := range o.Attempts {
		if a.Solved() {
			solved++
		}
		if a.MetPar() {
			atPar++
		}
	}
	from, to := view.Word("from", o.Puzzle.From), view.Word("to", o.Puzzle.To)
	story := s.Text("ladder.nobody_finished", from, to)
	if solved > 0 {
		story = s.Text("ladder.recap", from, to, text.Count(solved), text.Number("players", len(o.Attempts)), text.Number("at_par", atPar))
	}
	return slices.Concat([]chat.Block{story}, ladders.Answers(s, o.Puzzle, nil), ladders.RoutesTaken(s, o.Puzzle, o.Attempts))
}

func answerKey(stored json.RawMessage) (view.AnswerKey, error) {
	var p puzzle.Ladder
	if err := json.Unmarshal(stored, &p); err != nil {
		return view.AnswerKey{}, err
	}
	encoded, err := json.Marshal(struct {
		From string   `json:"from"`
		To   string   `json:"to"`
		Par  int      `json:"par"`
		Best int      `json:"best"`
		Path []string `json:"path"`
	}{p.From, p.To, p.ParSteps(), p.BestSteps(), p.Par})
	line := fmt.Sprintf("%s (par %d, best %d)", strings.ToUpper(strings.Join(p.Par, " → ")), p.ParSteps(), p.BestSteps())
	return view.AnswerKey{JSON: encoded, Line: line}, err
}
