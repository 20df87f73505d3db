package privatehunt

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/games/boards"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
	"github.com/wordbot/wordbot/solver/grid"
)

func showSummary(s view.Scene, h State) chat.Text {
	const squares = 5
	filled := squares * len(h.Everyday) / len(h.Puzzle.Everyday)
	bar := strings.Repeat("🟦", filled) + strings.Repeat("⬜", squares-filled)
	parts := []chat.Text{s.Text("hunt.summary.found", text.Plain("bar", bar), text.Count(len(h.Everyday)), text.Number("total", len(h.Puzzle.Everyday)))}
	if len(h.Bonus) > 0 {
		parts = append(parts, s.Text("hunt.summary.bonus", text.Count(len(h.Bonus))))
	}
	if h.Hinted() > 0 {
		parts = append(parts, s.Text("hunt.summary.hinted", text.Count(h.Hinted())))
	}
	return text.Join(", ", parts...)
}

func showResult(s view.Scene, o Overview) []chat.Block {
	total := len(o.Puzzle.Everyday)
	story := s.Text("hunt.recap", text.Count(total-len(o.Missed)), text.Number("total", total))
	if len(o.Missed) == total {
		story = s.Text("hunt.unplayed")
	}
	if missed := boards.ShowableWords(s, o.Missed); len(missed) > 0 {
		story = view.Sentences(story, s.Text("hunt.longest_missed", s.Explained("word", missed[0])))
	}
	return []chat.Block{story}
}

func answerKey(stored json.RawMessage) (view.AnswerKey, error) {
	var p puzzle.Hunt
	if err := json.Unmarshal(stored, &p); err != nil {
		return view.AnswerKey{}, err
	}
	board, err := grid.NewBoard(p.Tiles)
	if err != nil {
		return view.AnswerKey{}, err
	}
	encoded, err := json.Marshal(struct {
		Board string   `json:"board"`
		Words []string `json:"words"`
	}{board.String(), p.Everyday})
	line := fmt.Sprintf("%s (%d words): %s", strings.ToUpper(board.String()), len(p.Everyday), strings.Join(p.Everyday, " "))
	return view.AnswerKey{JSON: encoded, Line: line}, err
}
