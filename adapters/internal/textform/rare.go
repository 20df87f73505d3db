package textform

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// RareMark follows a rare word in a ladder.
const RareMark = "†"

// ExplainRareMark returns the blocks with a key to the mark under their last
// ladder, if any ladder has one.
func ExplainRareMark(l *text.Printer, blocks []chat.Block) []chat.Block {
	last, marked := 0, false
	for i, block := range blocks {
		if ladder, ok := block.(chat.Ladder); ok {
			last, marked = i, marked || slices.ContainsFunc(ladder.Rungs, func(r chat.Rung) bool { return r.Rare })
		}
	}
	if !marked {
		return blocks
	}
	key := chat.Note{chat.Plain(l.String("reply.rare_word", text.Plain("mark", RareMark)))}
	return slices.Concat(blocks[:last+1], []chat.Block{key}, blocks[last+1:])
}
