// Package names shows players by the display names that they played under. On some
// platforms a mention is a raw id to a reader who has not seen that member lately.
package names

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// maxLetters is more than any platform allows in a name.
const maxLetters = 80

// Clean makes a display name safe to store, and keeps it on one line.
func Clean(name string) string {
	letters := []rune(strings.Join(strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " "))
	return string(letters[:min(len(letters), maxLetters)])
}

// Fill puts a name in place of each mention of a player who has one. A mention
// stays if the database cannot be read.
func Fill(db store.Reader, reply chat.Reply) chat.Reply {
	f := filler{db, map[chat.Mention]string{}}
	reply.Blocks = slices.Clone(reply.Blocks)
	for i, block := range reply.Blocks {
		switch b := block.(type) {
		case chat.Text:
			reply.Blocks[i] = f.text(b)
		case chat.Note:
			reply.Blocks[i] = chat.Note(f.text(chat.Text(b)))
		case chat.Table:
			reply.Blocks[i] = f.table(b)
		case chat.Chart:
			reply.Blocks[i] = f.chart(b)
		}
	}
	return reply
}

type filler struct {
	db    store.Reader
	names map[chat.Mention]string
}

func (f filler) table(table chat.Table) chat.Table {
	rows := make([][]chat.Text, len(table.Rows))
	for r, row := range table.Rows {
		for _, cell := range row {
			rows[r] = append(rows[r], f.text(cell))
		}
	}
	return chat.Table{Rows: rows}
}

func (f filler) chart(chart chat.Chart) chat.Chart {
	chart.Bars = slices.Clone(chart.Bars)
	for i, bar := range chart.Bars {
		if bar.User != "" {
			chart.Bars[i].Name = f.name(chat.Mention(bar.User))
		}
	}
	return chart
}

func (f filler) text(text chat.Text) chat.Text {
	filled := slices.Clone(text)
	for i, span := range text {
		switch s := span.(type) {
		case chat.Text:
			filled[i] = f.text(s)
		case chat.Mention:
			if name := f.name(s); name != "" {
				filled[i] = chat.Plain(name)
			}
		}
	}
	return filled
}

func (f filler) name(user chat.Mention) string {
	if _, read := f.names[user]; !read {
		f.names[user], _ = f.db.Name(chat.ID(user))
	}
	return f.names[user]
}
