package web

import "github.com/wordbot/wordbot/bot/chat"

// block is a [chat.Block]. Its kind says which fields it has.
type block struct {
	Kind    string      `json:"kind"`
	Text    []*span     `json:"text,omitempty"`
	Rows    [][][]*span `json:"rows,omitempty"`
	Ladder  *ladder     `json:"ladder,omitempty"`
	Tiles   [][]string  `json:"tiles,omitempty"`
	Bars    []bar       `json:"bars,omitempty"`
	Buttons []button    `json:"buttons,omitempty"`
	Home    *home       `json:"home,omitempty"`
	Finish  *finish     `json:"finish,omitempty"`
	Figures []figure    `json:"figures,omitempty"`

	Words  []listedWord `json:"words,omitempty"`
	Traces [][]cell     `json:"traces,omitempty"`
	Claims *claims      `json:"claims,omitempty"`
	Routes []route      `json:"routes,omitempty"`
	Goal   string       `json:"goal,omitempty"`
}

type ladder struct {
	Rungs  []rung `json:"rungs"`
	Goal   string `json:"goal,omitempty"`
	Blanks int    `json:"blanks"`
}

type rung struct {
	Head    string `json:"head"`
	Changed string `json:"changed"`
	Tail    string `json:"tail"`
	Rare    bool   `json:"rare,omitempty"`
	URL     string `json:"url,omitempty"`
	Mark    string `json:"mark,omitempty"`
}

type bar struct {
	Label string `json:"label"`
	Value int    `json:"value"`
}

type button struct {
	Label   string `json:"label"`
	Command string `json:"command"`
	Primary bool   `json:"primary,omitempty"`
	Form    *form  `json:"form,omitempty"`
}

func (e *encoder) blocks(blocks []chat.Block) []block {
	return each(blocks, e.block)
}

func (e *encoder) block(b chat.Block) block {
	switch b := b.(type) {
	case chat.Home:
		return block{Kind: "home", Home: e.home(b)}
	case chat.Finish:
		return block{Kind: "finish", Finish: e.finish(b)}
	case chat.Figures:
		return block{Kind: "figures", Figures: figures(b)}
	case chat.Heading:
		return block{Kind: "heading", Text: []*span{{Text: string(b)}}}
	case chat.Text:
		return block{Kind: "text", Text: e.spans(b)}
	case chat.Note:
		return block{Kind: "note", Text: e.spans(b)}
	case chat.Table:
		cell := func(text chat.Text) []*span { return append([]*span{}, e.spans(text)...) }
		return block{Kind: "table", Rows: each(b.Rows, func(row []chat.Text) [][]*span { return each(row, cell) })}
	case chat.Ladder:
		return block{Kind: "ladder", Ladder: ladderOf(b)}
	case chat.Board:
		return boardBlock(b)
	case chat.RouteMap:
		return routesBlock(b)
	case chat.Chart:
		return block{Kind: "chart", Text: []*span{{Text: b.Title}}, Bars: each(b.Bars, func(b chat.Bar) bar { return bar{b.Label, b.Value} })}
	case chat.Buttons:
		return block{Kind: "buttons", Buttons: e.buttons(b)}
	case chat.Choice:
		option := func(o chat.Option) button { return button{Label: o.Label, Command: o.Action.String()} }
		return block{Kind: "choice", Text: []*span{{Text: b.Prompt}}, Buttons: each(b.Options, option)}
	}
	return block{Kind: "text"}
}

func ladderOf(l chat.Ladder) *ladder {
	return &ladder{Goal: l.Goal, Blanks: l.Blanks, Rungs: each(l.Rungs, func(r chat.Rung) rung {
		r.URL = secureURL(r.URL)
		return rung(r)
	})}
}

// buttons leaves out those whose form the page does not have.
func (e *encoder) buttons(row chat.Buttons) (shown []button) {
	for _, b := range row {
		encoded := button{Label: b.Label, Command: b.Action.String(), Primary: b.Primary}
		if b.Form {
			encoded.Form = e.forms[b.Action.Command]
			if encoded.Form == nil {
				continue
			}
		}
		shown = append(shown, encoded)
	}
	return shown
}

// each never returns nil, which the page would get as null.
func each[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}
