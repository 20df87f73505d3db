package textform

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// RareMark follows a rare word in a ladder.
const RareMark = "†"

// ExplainRareMark returns the blocks with a key to the mark under their last
// ladder, if any ladder has one. Meanings that are there serve as the key.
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
	if blocks[last].(chat.Ladder).Explained && last+1 < len(blocks) {
		if meanings, ok := blocks[last+1].(chat.Note); ok {
			return slices.Concat(blocks[:last+1], []chat.Block{append(chat.Note{chat.Plain(RareMark + " ")}, meanings...)}, blocks[last+2:])
		}
	}
	key := chat.Note{chat.Plain(l.String("reply.rare_word", text.Plain("mark", RareMark)))}
	return slices.Concat(blocks[:last+1], []chat.Block{key}, blocks[last+1:])
}

// Table returns a line for each row, with a separator between the cells that are not empty.
// Columns would need a code block, where mentions do not show and a phone wraps the lines.
func Table(t chat.Table, separator chat.Plain) (text chat.Text) {
	for i, row := range t.Rows {
		if i > 0 {
			text = append(text, chat.Plain("\n"))
		}
		var gap chat.Plain
		for _, cell := range row {
			if len(cell) > 0 {
				text, gap = append(text, gap, cell), separator
			}
		}
	}
	return text
}
