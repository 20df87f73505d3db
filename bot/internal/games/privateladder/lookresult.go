package privateladder

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/games/ladders"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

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
