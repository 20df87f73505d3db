package view

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/rules/privatehunt"
	"github.com/wordbot/wordbot/bot/text"
)

const maxBonusShown = 40

// PrivateHunt is the look of the board that each player searches alone.
func PrivateHunt() Look {
	return Look{
		puzzle: on(privateHuntPuzzle), position: on(privateHuntPosition), brief: on(privateHuntBrief), hintLabel: privateHuntHintLabel, manyWords: true,
		summary: on(privateHuntSummary), result: on(privateHuntResult), play: privateHuntPlay,
	}
}

func privateHuntPuzzle(s scene, o privatehunt.Overview) []chat.Block {
	return []chat.Block{sentences(s.boardTask(o.Puzzle), s.Text("hunt.holds", count(len(o.Puzzle.Everyday)))), boardBlock(o.Puzzle.Tiles)}
}

func privateHuntPosition(s scene, h privatehunt.State) (blocks []chat.Block) {
	if h.Found() == 0 && !h.Finished() {
		blocks = append(blocks, s.boardTask(h.Puzzle))
	}
	blocks = append(blocks, markedBoard(h.Puzzle, h.Marks), privateHuntProgress(s, h))
	if !h.Finished() {
		blocks = append(blocks, wordsLeft(s, h.Left()))
	}
	if len(h.Everyday) > 0 {
		blocks = append(blocks, s.Text("hunt.found", wordList("words", slices.Sorted(slices.Values(h.Everyday)))))
	}
	if len(h.Bonus) > 0 {
		blocks = append(blocks, s.Text("hunt.bonus", latestWords("words", h.Bonus, maxBonusShown)))
	}
	if free := h.FreeHints(); free > 0 && !h.Finished() {
		blocks = append(blocks, s.Note("hunt.free_hints", count(free)))
	} else if len(h.Bonus) > 0 && !h.Finished() {
		blocks = append(blocks, s.Note("hunt.next_free_hint", count(h.BonusesToFreeHint())))
	}
	if missed := s.showableWords(h.Left()); h.GaveUp && len(missed) > 0 {
		blocks = append(blocks, s.Text("hunt.rest", wordList("words", missed)))
	}
	return blocks
}

func privateHuntHintLabel(state rules.State) string {
	switch h := state.(privatehunt.State); {
	case h.NextHintIsFree():
		return "button.free_hint"
	case h.NextHintGivesWord():
		return "button.hint_gives_word"
	}
	return "verb.hint"
}

func privateHuntBrief(s scene, h privatehunt.State) []chat.Block {
	return []chat.Block{boardToRead(h.Puzzle, h.Marks), privateHuntProgress(s, h), wordsLeft(s, h.Left())}
}

func privateHuntProgress(s scene, h privatehunt.State) chat.Text {
	title := func(r privatehunt.Rank) slot { return plain("rank", s.String("hunt.rank."+strconv.Itoa(int(r)))) }
	reached, total, points := h.Rank(), number("total", len(h.Puzzle.Everyday)), number("points", s.points)
	if reached == privatehunt.Master {
		return s.Text("hunt.complete", title(reached), total, points)
	}
	progress := s.Text("hunt.progress", title(reached), count(len(h.Everyday)), total, points)
	if h.Finished() {
		return progress
	}
	return sentences(progress, s.Text("hunt.next_rank", count(h.Needs(reached+1)), title(reached+1)))
}

// wordsLeft counts the everyday words still to find, by length.
func wordsLeft(s scene, left []string) chat.Text {
	counts := map[int]int{}
	for _, w := range left {
		counts[utf8.RuneCountInString(w)]++
	}
	lengths := each(slices.Sorted(maps.Keys(counts)), func(letters int) chat.Span {
		return s.Text("hunt.left_of_length", count(counts[letters]), number("letters", letters))
	})
	return s.Text("hunt.left", span("lengths", s.And(lengths)))
}

func privateHuntSummary(s scene, h privatehunt.State) chat.Text {
	const squares = 5
	filled := squares * len(h.Everyday) / len(h.Puzzle.Everyday)
	bar := strings.Repeat("🟦", filled) + strings.Repeat("⬜", squares-filled)
	parts := []chat.Text{s.Text("hunt.summary.found", plain("bar", bar), count(len(h.Everyday)), number("total", len(h.Puzzle.Everyday)))}
	if len(h.Bonus) > 0 {
		parts = append(parts, s.Text("hunt.summary.bonus", count(len(h.Bonus))))
	}
	if h.Hinted() > 0 {
		parts = append(parts, s.Text("hunt.summary.hinted", count(h.Hinted())))
	}
	return text.Join(", ", parts...)
}

func privateHuntResult(s scene, o privatehunt.Overview) []chat.Block {
	total := len(o.Puzzle.Everyday)
	story := s.Text("hunt.recap", count(total-len(o.Missed)), number("total", total))
	if len(o.Missed) == total {
		story = s.Text("hunt.unplayed")
	}
	if missed := s.showableWords(o.Missed); len(missed) > 0 {
		story = sentences(story, s.Text("hunt.longest_missed", word("word", missed[0])))
	}
	return []chat.Block{story}
}
