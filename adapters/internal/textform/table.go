package textform

import "github.com/wordbot/wordbot/bot/chat"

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
