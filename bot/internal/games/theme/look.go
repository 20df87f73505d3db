package theme

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/games/boards"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

const maxOthersShown = 12

// Game returns the themed board.
func Game() view.Game {
	return view.Game{Rules: ruleSet, Modes: round.Weekly | round.Solo | round.Challenge, Look: view.Look{
		Puzzle: view.On(showPuzzle), Position: view.On(showPosition), Brief: view.On(showBrief), Input: view.On(input), ManyWords: true,
		Review:    view.On(func(s view.Scene, t State) *chat.Board { return new(board(s, t)) }),
		HintLabel: view.On(hintLabel), HintCost: view.On(hintCost),
		Summary: view.On(showSummary), Result: view.On(showResult), AnswerKey: answerKey,
	}}
}

// task is the title, with the rule for those who don't know it yet.
func task(s view.Scene, p Puzzle) chat.Text {
	id := "theme.terse_task"
	if s.Explains() {
		id = "theme.task"
	}
	return s.Text(id, text.Span("title", chat.Strong(p.Title)), text.Count(len(p.Words)))
}

func showPuzzle(s view.Scene, p Puzzle) []chat.Block {
	return []chat.Block{task(s, p), board(s, State{Puzzle: p})}
}

// claims marks what a player has found and been told. One who gave up sees the rest, if the guard allows that.
func claims(s view.Scene, t State) *chat.Claims {
	c, shown := &chat.Claims{Title: t.Title, OnPaper: s.OnPaper}, t.Found()
	if s.OnPaper {
		c.Caption = s.String("paper.theme", text.Count(len(t.Words)))
	}
	if t.GaveUp {
		revealed := boards.ShowableWords(s, t.Left())
		shown, c.Revealed = append(shown, revealed...), len(revealed)
	}
	c.Words = traces(t.Puzzle, shown)
	if word, told := t.hinted(); told != noClue {
		c.Hinted, c.InOrder = view.Cells(t.Paths[word]), told == itsOrder
	}
	if !c.InOrder {
		slices.SortFunc(c.Hinted, func(a, b chat.Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	}
	return c
}

func traces(p Puzzle, words []string) []chat.Trace {
	return view.Each(words, func(word string) chat.Trace {
		return chat.Trace{Word: strings.ToUpper(word), Path: view.Cells(p.Paths[word])}
	})
}

func board(s view.Scene, t State) chat.Board {
	b := view.BoardBlock(t.Tiles)
	b.Claims = claims(s, t)
	return b
}

func showPosition(s view.Scene, t State) []chat.Block {
	heading := task(s, t.Puzzle)
	if t.Finished() {
		heading = chat.Text{chat.Strong(t.Title)}
	}
	if s.OnPage && t.Finished() {
		return []chat.Block{heading} // the review has the board and its words
	}
	blocks := []chat.Block{heading, board(s, t), showProgress(s, t)}
	if found := t.Found(); len(found) > 0 {
		blocks = append(blocks, s.Text("hunt.found", view.WordList("words", found)))
	}
	if rest := boards.ShowableWords(s, t.Left()); t.GaveUp && len(rest) > 0 {
		blocks = append(blocks, s.Text("hunt.rest", view.WordList("words", rest)))
	}
	if len(t.Others) > 0 && !t.Finished() {
		blocks = append(blocks, chat.Note(view.Sentences(s.Text("theme.others", boards.LatestWords("words", t.Others, maxOthersShown)), towardsHint(s, t))))
	}
	return blocks
}

func showProgress(s view.Scene, t State) chat.Text {
	switch {
	case t.Solved() && t.HintsTaken() == 0:
		return s.Text("theme.perfect", text.Count(len(t.Words)))
	case t.Solved():
		return s.Text("theme.solved", text.Number("total", len(t.Words)), text.Count(t.HintsTaken()))
	case t.GaveUp:
		return s.Text("theme.gave_up", text.Count(len(t.Found())), text.Number("total", len(t.Words)))
	}
	return s.Text("theme.left", text.Count(len(t.Left())), text.Number("total", len(t.Words)))
}

func towardsHint(s view.Scene, t State) chat.Text {
	switch {
	case t.WordsToHint() == 0:
		return s.Text("theme.no_others_left")
	case t.HintsInHand() > 0:
		return s.Text("theme.hints_in_hand", text.Count(t.HintsInHand()))
	}
	return s.Text("theme.next_hint", text.Count(t.WordsToHint()))
}

func showBrief(s view.Scene, t State) []chat.Block {
	b := board(s, t)
	b.TextOnly = true
	return []chat.Block{chat.Text{chat.Strong(t.Title)}, b, showProgress(s, t)}
}

func hintLabel(_ view.Scene, t State) string {
	if _, told := t.hinted(); told == itsTiles && t.canHint() {
		return "theme.hint.order_button"
	}
	return "verb.hint"
}

func hintCost(s view.Scene, t State) string {
	switch {
	case t.WordsToHint() == 0:
		return ""
	case t.HintsInHand() > 0:
		return s.String("theme.hint.ready", text.Count(t.HintsInHand()))
	}
	return s.String("theme.hint.after", text.Count(t.WordsToHint()))
}

func input(s view.Scene, t State) chat.Input {
	tiles := boards.Tiles(t.Tiles)
	tiles.Claims, tiles.Total = claims(s, t), len(t.Words)
	tiles.Found, tiles.Bonus = view.Each(t.Found(), strings.ToUpper), view.Each(t.Others, strings.ToUpper)
	tiles.AboutBonus = s.String("theme.about_others", text.Number("words", wordsPerHint), text.Number("letters", minOtherLetters))
	return chat.Input{Tiles: tiles, Task: s.Text("theme.task", text.Span("title", chat.Strong(t.Title)), text.Count(len(t.Words))), Progress: showProgress(s, t)}
}
