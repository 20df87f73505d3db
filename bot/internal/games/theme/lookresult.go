package theme

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/games/boards"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
	"github.com/wordbot/wordbot/solver/grid"
)

// showSummary tells the story of a search, with a mark for each find and each hint in their order.
func showSummary(s view.Scene, t State) chat.Text {
	var story strings.Builder
	for _, step := range t.Steps {
		story.WriteString(map[rules.Verb]string{rules.Guess: "🟦", rules.Hint: "💡"}[step.Verb])
	}
	story.WriteString(strings.Repeat("⬜", len(t.Left())))
	summary := s.Text("theme.summary.found", text.Count(len(t.Found())), text.Number("total", len(t.Words)))
	if t.HintsTaken() > 0 {
		summary = text.Join(", ", summary, s.Text("theme.summary.hints", text.Count(t.HintsTaken())))
	}
	return view.Sentences(chat.Text{chat.Plain(story.String())}, summary)
}

// showResult is the board with each word that may be shown.
func showResult(s view.Scene, p Puzzle) []chat.Block {
	key, words := board(s, State{Puzzle: p}), boards.ShowableWords(s, p.Words)
	if len(words) == 0 {
		return []chat.Block{chat.Text{chat.Strong(p.Title)}}
	}
	key.Claims.Words = traces(p, words)
	return []chat.Block{s.Text("theme.key", text.Span("title", chat.Strong(p.Title)), view.WordList("words", words)), key}
}

func answerKey(stored json.RawMessage) (view.AnswerKey, error) {
	var p Puzzle
	if err := json.Unmarshal(stored, &p); err != nil {
		return view.AnswerKey{}, err
	}
	board, err := grid.NewBoard(p.Tiles)
	if err != nil {
		return view.AnswerKey{}, err
	}
	encoded, err := json.Marshal(struct {
		Title string   `json:"title"`
		Board string   `json:"board"`
		Words []string `json:"words"`
	}{p.Title, board.String(), p.Words})
	line := fmt.Sprintf("%s (%s): %s", strings.ToUpper(board.String()), p.Title, strings.Join(p.Words, " "))
	return view.AnswerKey{JSON: encoded, Line: line}, err
}
