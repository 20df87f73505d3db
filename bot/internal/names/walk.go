package names

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
)

// lookUp returns what to show for a user, or "" to leave that to the platform. Its methods return copies with the names filled in.
type lookUp func(user chat.ID, signed bool) (name string, hidden bool)

func (name lookUp) reply(reply chat.Reply) chat.Reply {
	reply.Blocks, reply.Summary = name.blocks(reply.Blocks), name.blocks(reply.Summary)
	if reply.Play != nil {
		play := *reply.Play
		play.Standings, play.Verdicts = name.blocks(play.Standings), slices.Clone(play.Verdicts)
		play.Advice, play.Progress = name.text(play.Advice), name.text(play.Progress)
		for i, verdict := range play.Verdicts {
			play.Verdicts[i].Text = name.text(verdict.Text)
		}
		reply.Play = &play
	}
	return reply
}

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
		case chat.Home:
			filled[i] = name.home(b)
		}
	}
	return filled
}

func (name lookUp) home(home chat.Home) chat.Home {
	home.Dailies, home.Lists = name.cards(home.Dailies), slices.Clone(home.Lists)
	for i, list := range home.Lists {
		home.Lists[i].Cards = name.cards(list.Cards)
	}
	return home
}

func (name lookUp) cards(cards []chat.Card) []chat.Card {
	filled := slices.Clone(cards)
	for i, card := range cards {
		filled[i].Detail, filled[i].Others = name.text(card.Detail), name.text(card.Others)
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
		if bar.User == "" || bar.Name != "" {
			continue
		}
		var hidden bool
		if chart.Bars[i].Name, hidden = name(bar.User, false); hidden {
			chart.Bars[i].User = "" // or an adapter would look the name up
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
			filled[i] = name.mention(s, false)
		case Signature:
			filled[i] = name.mention(s.Mention, true)
		}
	}
	return filled
}

func (name lookUp) mention(m chat.Mention, signed bool) chat.Span {
	if known, _ := name(chat.ID(m), signed); known != "" {
		return chat.Plain(known)
	}
	return m
}
