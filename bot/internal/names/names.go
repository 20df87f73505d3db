// Package names shows players by the display names that they played under. On some
// platforms a mention is a raw id to a reader who has not seen that member lately.
package names

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/displayname"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// maxLetters is more than any platform allows in a name.
const maxLetters = 80

// Clean makes a display name safe to store, and keeps it on one line.
func Clean(name string) string {
	letters := []rune(strings.Join(strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " "))
	return string(letters[:min(len(letters), maxLetters)])
}

// Fill puts a name in place of each mention of a player who has one, or a stand-in for an abusive name. It reads the names of all but
// the known players in one statement. The mentions stay if the database cannot be read.
func Fill(db store.Reader, reply chat.Reply, known ...store.Player) chat.Reply {
	var unknown []chat.ID
	reply.Blocks = lookUp(func(user chat.ID) string {
		if i := slices.IndexFunc(known, func(p store.Player) bool { return p.User == user }); i >= 0 {
			return displayname.Shown(reply.Language, known[i].Name)
		}
		unknown = append(unknown, user)
		return ""
	}).blocks(reply.Blocks)
	if len(unknown) > 0 {
		names, _ := db.Names(unknown)
		reply.Blocks = lookUp(func(user chat.ID) string { return displayname.Shown(reply.Language, names[user]) }).blocks(reply.Blocks)
	}
	return reply
}

// lookUp returns a user's name, or "". Its methods return copies with the names filled in.
type lookUp func(user chat.ID) string

func (name lookUp) blocks(blocks []chat.Block) []chat.Block {
	filled := slices.Clone(blocks)
	for i, block := range blocks {
		switch b := block.(type) {
		case chat.Text:
			filled[i] = name.text(b)
		case chat.Note:
			filled[i] = chat.Note(name.text(chat.Text(b)))
		case chat.Table:
			filled[i] = name.table(b)
		case chat.Chart:
			filled[i] = name.chart(b)
		}
	}
	return filled
}

func (name lookUp) table(table chat.Table) chat.Table {
	rows := make([][]chat.Text, len(table.Rows))
	for r, row := range table.Rows {
		for _, cell := range row {
			rows[r] = append(rows[r], name.text(cell))
		}
	}
	return chat.Table{Rows: rows}
}

func (name lookUp) chart(chart chat.Chart) chat.Chart {
	chart.Bars = slices.Clone(chart.Bars)
	for i, bar := range chart.Bars {
		if bar.User != "" && bar.Name == "" {
			chart.Bars[i].Name = name(bar.User)
		}
	}
	return chart
}

func (name lookUp) text(text chat.Text) chat.Text {
	filled := slices.Clone(text)
	for i, span := range text {
		switch s := span.(type) {
		case chat.Text:
			filled[i] = name.text(s)
		case chat.Mention:
			if known := name(chat.ID(s)); known != "" {
				filled[i] = chat.Plain(known)
			}
		}
	}
	return filled
}
