package textform

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
)

// RareMark follows a rare word in a ladder.
const RareMark = "†"

// ExplainRareMark returns the blocks with a key to the mark under their last
// ladder, if any ladder has one.
func ExplainRareMark(blocks []chat.Block) []chat.Block {
	last, marked := 0, false
	for i, block := range blocks {
		if ladder, ok := block.(chat.Ladder); ok {
			last, marked = i, marked || slices.ContainsFunc(ladder.Rungs, func(r chat.Rung) bool { return r.Rare })
		}
	}
	if !marked {
		return blocks
	}
	return slices.Concat(blocks[:last+1], []chat.Block{chat.Note{chat.Plain(RareMark + " A rare word")}}, blocks[last+1:])
}
