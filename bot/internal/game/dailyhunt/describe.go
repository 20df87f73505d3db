package dailyhunt

import (
	"slices"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/game/find"
	"github.com/wordbot/wordbot/bot/internal/say"
)

const mostBonusShown = 40

// rank is a title for having found a percentage of the everyday words.
type rank struct {
	percent int
	title   string
}

func ranks() []rank {
	return []rank{{0, "Warming up"}, {10, "Scout"}, {100 / streakShare, "Tracker"}, {50, "Hunter"}, {75, "Expert"}, {100, "Master"}}
}

func (a *attempt) Describe() []chat.Block {
	blocks := []chat.Block{say.Board(a.puzzle.Tiles)}
	if len(a.everyday)+len(a.bonus) == 0 && !a.finished() {
		blocks = slices.Insert(blocks, 0, chat.Block(find.Task(a.puzzle)))
	}
	blocks = append(blocks, a.progress())
	if !a.finished() {
		blocks = append(blocks, a.left())
	}
	if len(a.everyday) > 0 {
		blocks = append(blocks, say.Text("Found: {}", say.Words(slices.Sorted(slices.Values(a.everyday)))))
	}
	if len(a.bonus) > 0 {
		blocks = append(blocks, say.Text("Bonus: {}", find.Latest(a.bonus, mostBonusShown)))
	}
	if missed := find.Missed(a.lex, a.puzzle, a.has); a.gaveUp && len(missed) > 0 {
		blocks = append(blocks, say.Text("The rest: {}", say.Words(missed)))
	}
	return blocks
}

func (a *attempt) progress() chat.Text {
	found, total := len(a.everyday), len(a.puzzle.Everyday)
	points := say.Count(a.Outcome().Points, "point")
	all := ranks()
	next := slices.IndexFunc(all, func(r rank) bool { return found*100 < r.percent*total })
	if next < 0 {
		return say.Text("{}! You found all {}: {}.", chat.Strong(all[len(all)-1].title), say.Count(total, "everyday word"), chat.Strong(points))
	}
	text := say.Text("{}: {} of {}, {}.", chat.Strong(all[next-1].title), say.Number(found), say.Count(total, "everyday word"), points)
	if a.finished() {
		return text
	}
	needed := (all[next].percent*total+99)/100 - found
	return say.Text("{} {} more to reach {}.", text, say.Number(needed), chat.Plain(all[next].title))
}

// left counts the everyday words still to find, by length.
func (a *attempt) left() chat.Text {
	var counts []int
	for _, word := range a.puzzle.Everyday {
		if letters := utf8.RuneCountInString(word); !a.has(word) {
			counts = append(counts, make([]int, max(letters+1-len(counts), 0))...)
			counts[letters]++
		}
	}
	var parts []chat.Span
	for letters, count := range counts {
		if count > 0 {
			parts = append(parts, say.Text("{} of {} letters", chat.Strong(say.Number(count)), say.Number(letters)))
		}
	}
	return say.Text("Left: {}.", say.List("and", parts...))
}
