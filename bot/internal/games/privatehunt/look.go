package privatehunt

import (
	"fmt"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/games/boards"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

const maxBonusShown = 40

// Game returns the board that each player searches alone.
func Game() view.Game {
	return view.Game{Rules: ruleSet, Modes: round.Private, Look: view.Look{
		Puzzle:   view.On(func(s view.Scene, o Overview) []chat.Block { return boards.ShowPuzzle(s, o.Puzzle) }),
		Position: view.On(showPosition), Brief: view.On(showBrief), Input: view.On(input), Review: view.On(review), ManyWords: true,
		HintLabel: view.On(hintLabel), HintCost: view.On(hintCost),
		Summary: view.On(showSummary), Result: view.On(showResult), AnswerKey: answerKey,
	}}
}

func showPosition(s view.Scene, h State) (blocks []chat.Block) {
	if s.OnPage && h.Finished() {
		return []chat.Block{showProgress(s, h)} // the review has the board and its words
	}
	if s.Explains() && !h.Finished() {
		blocks = append(blocks, boards.Task(s, h.Puzzle))
	}
	blocks = append(blocks, boards.Marked(h.Puzzle, h.Marks), showProgress(s, h))
	if !h.Finished() {
		blocks = append(blocks, wordsLeft(s, h.Left()))
	}
	if len(h.Everyday) > 0 {
		blocks = append(blocks, s.Text("hunt.found", view.WordList("words", slices.Sorted(slices.Values(h.Everyday)))))
	}
	if len(h.Bonus) > 0 {
		blocks = append(blocks, s.Text("hunt.bonus", boards.LatestWords("words", h.Bonus, maxBonusShown)))
	}
	switch free := h.FreeHints(); {
	case s.Terse || h.Finished(): // a regular sees a free hint on its button
	case free > 0:
		blocks = append(blocks, s.Note("hunt.free_hints", text.Count(free)))
	case len(h.Bonus) > 0:
		blocks = append(blocks, s.Note("hunt.next_free_hint", text.Count(h.BonusesToFreeHint())))
	}
	if missed := boards.ShowableWords(s, h.Left()); h.GaveUp && len(missed) > 0 {
		blocks = append(blocks, s.Text("hunt.rest", view.WordList("words", missed)))
	}
	return blocks
}

func hintLabel(_ view.Scene, h State) string {
	switch {
	case h.NextHintIsFree():
		return "button.free_hint"
	case h.NextHintGivesWord():
		return "button.hint_gives_word"
	}
	return "verb.hint"
}

func hintCost(s view.Scene, h State) string {
	switch {
	case h.NextHintIsFree():
		return s.String("control.free")
	case h.NextHintGivesWord():
		return s.String("control.gives_word")
	}
	return s.String("control.voids_word")
}

func showBrief(s view.Scene, h State) []chat.Block {
	return []chat.Block{boards.MarkedText(h.Puzzle, h.Marks), showProgress(s, h), wordsLeft(s, h.Left())}
}

func input(s view.Scene, h State) chat.Input {
	tiles := boards.Input(s, h.Puzzle, h.Marks, h.Left(), slices.Concat(h.Everyday, h.Bonus), s.Points)
	tiles.Rank, tiles.AboutBonus = s.String(rankEntries[h.Rank()]), s.String("control.bonus_for_hints", text.Number("words", BonusesPerHint))
	for rank := Scout; rank < Master; rank++ {
		tiles.RanksAt = append(tiles.RanksAt, len(h.Everyday)+h.Needs(rank))
	}
	if hint := h.advice(); hint.Row > 0 {
		tiles.Hinted = []chat.Cell{{Row: hint.Row - 1, Col: hint.Column - 1}}
	}
	input := chat.Input{Tiles: tiles, Task: boards.Task(s, h.Puzzle), Progress: boards.Task(s, h.Puzzle)}
	if h.Found() > 0 && !h.Finished() {
		input.Progress = nextRank(s, h)
	}
	return input
}

func review(s view.Scene, h State) *chat.Board {
	return boards.Review(s, h.Puzzle, slices.Concat(h.Everyday, h.Bonus), nil, h.Left())
}

var rankEntries = [...]string{
	Beginner: "hunt.rank.0", Scout: "hunt.rank.1", Tracker: "hunt.rank.2", Hunter: "hunt.rank.3", Expert: "hunt.rank.4", Master: "hunt.rank.5",
}

func showProgress(s view.Scene, h State) chat.Text {
	reached, total, points := h.Rank(), text.Number("total", len(h.Puzzle.Everyday)), text.Number("points", s.Points)
	if reached == Master {
		return s.Text("hunt.complete", rankSlot(s, reached), total, points)
	}
	if s.Terse {
		return s.Text("terse.progress", rankSlot(s, reached), text.Count(len(h.Everyday)), total, points)
	}
	progress := s.Text("hunt.progress", rankSlot(s, reached), text.Count(len(h.Everyday)), total, points)
	if h.Finished() {
		return progress
	}
	return view.Sentences(progress, nextRank(s, h))
}

func nextRank(s view.Scene, h State) chat.Text {
	return s.Text("hunt.next_rank", text.Count(h.Needs(h.Rank()+1)), rankSlot(s, h.Rank()+1))
}

func rankSlot(s view.Scene, r Rank) text.Slot { return text.Plain("rank", s.String(rankEntries[r])) }

// wordsLeft counts the everyday words still to find, by length.
func wordsLeft(s view.Scene, left []string) chat.Text {
	counts := boards.CountByLength(s, left)
	if s.Terse {
		pairs := view.Each(counts, func(l chat.WordsLeft) chat.Plain { return chat.Plain(fmt.Sprintf("%d×%d", l.Count, l.Letters)) })
		return s.Text("terse.left", text.Span("lengths", text.Join(", ", pairs...)))
	}
	lengths := view.Each(counts, func(l chat.WordsLeft) chat.Span {
		return s.Text("hunt.left_of_length", text.Count(l.Count), text.Number("letters", l.Letters))
	})
	return s.Text("hunt.left", text.Span("lengths", s.And(lengths)))
}
