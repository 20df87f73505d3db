package view

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules/boards"
	"github.com/wordbot/wordbot/bot/internal/rules/hunt"
	"github.com/wordbot/wordbot/bot/internal/rules/privatehunt"
	"github.com/wordbot/wordbot/solver/grid"
)

func privateHuntPlay(s scene, p round.Position, play *chat.Play) {
	h := p.State.(privatehunt.State)
	board := s.huntPlay(h.Puzzle, h.Marks, h.Left(), slices.Concat(h.Everyday, h.Bonus))
	board.Rank, board.Points = s.String("hunt.rank."+strconv.Itoa(int(h.Rank()))), s.String("web.points", count(s.points))
	if p.Advice.Row > 0 {
		board.Hinted = &chat.Cell{Row: p.Advice.Row - 1, Col: p.Advice.Column - 1}
	}
	play.Hunt, play.Progress = board, privateHuntProgress(s, h)
	if h.Found() == 0 {
		play.Progress = s.boardTask(h.Puzzle)
	}
}

func channelHuntPlay(s scene, p round.Position, play *chat.Play) {
	h := p.State.(hunt.State)
	board := s.huntPlay(h.Hunt, h.Marks, h.Left, h.Words)
	board.Points = s.String("web.points", count(h.Points))
	for _, w := range h.Hunt.Everyday {
		if !slices.Contains(h.Left, w) && !slices.Contains(h.Words, w) {
			board.Taken = append(board.Taken, capitals(w))
		}
	}
	play.Hunt, play.Progress = board, huntProgress(s, h)
}

// huntPlay gives only the lengths of the words that are left.
func (s scene) huntPlay(p puzzle.Hunt, marks boards.Marks, left, found []string) *chat.HuntPlay {
	board := &chat.HuntPlay{Spent: cells(marks.Spent), Total: len(p.Everyday)}
	for _, line := range p.Tiles {
		keys := make([]chat.Key, len(line))
		for col, tile := range line {
			if tile != grid.Hole {
				keys[col] = keyOf(tile)
			}
		}
		board.Tiles = append(board.Tiles, keys)
	}
	for _, w := range found {
		if p.IsEveryday(w) {
			board.Found = append(board.Found, capitals(w))
		} else {
			board.Bonus = append(board.Bonus, capitals(w))
		}
	}
	counts := map[int]int{}
	for _, w := range left {
		counts[utf8.RuneCountInString(w)]++
	}
	for _, letters := range slices.Sorted(maps.Keys(counts)) {
		board.Left = append(board.Left, chat.WordsLeft{Letters: letters, Count: counts[letters], Label: s.String("web.of_length", count(letters))})
	}
	return board
}

func keyOf(letters string) chat.Key { return chat.Key{Shown: capitals(letters), Typed: letters} }

func capitals(text string) string { return strings.ToUpper(text) }
