package web

import "github.com/wordbot/wordbot/bot/chat"

type home struct {
	Date    string     `json:"date"`
	Streak  []*span    `json:"streak"`
	Dailies []card     `json:"dailies"`
	Lists   []cardList `json:"lists"`
}

type cardList struct {
	Title string `json:"title"`
	Cards []card `json:"cards"`
}

type card struct {
	Title   string     `json:"title,omitempty"`
	Stage   chat.Stage `json:"stage"`
	Badge   string     `json:"badge,omitempty"`
	Picture *block     `json:"picture,omitempty"`
	Detail  []*span    `json:"detail,omitempty"`
	Others  []*span    `json:"others,omitempty"`
	Open    button     `json:"open"`
}

type finish struct {
	Headline string   `json:"headline"`
	Won      bool     `json:"won"`
	Summary  []*span  `json:"summary,omitempty"`
	Figures  []figure `json:"figures"`
	Buttons  []button `json:"buttons"`
}

type figure struct {
	Label string `json:"label"`
	Value string `json:"value"`
}

func (e *encoder) home(h chat.Home) *home {
	list := func(l chat.CardList) cardList { return cardList{l.Title, each(l.Cards, e.card)} }
	return &home{h.Date, e.spans(h.Streak), each(h.Dailies, e.card), each(h.Lists, list)}
}

func (e *encoder) card(c chat.Card) card {
	encoded := card{Title: c.Title, Stage: c.Stage, Badge: c.Badge, Detail: e.spans(c.Detail), Others: e.spans(c.Others), Open: e.buttons(chat.Buttons{c.Open})[0]}
	if c.Picture != nil {
		encoded.Picture = new(e.block(c.Picture))
	}
	return encoded
}

func (e *encoder) finish(f chat.Finish) *finish {
	return &finish{f.Headline, f.Won, e.spans(f.Summary), figures(f.Figures), e.buttons(f.Buttons)}
}

func figures(list chat.Figures) []figure {
	return each(list, func(f chat.Figure) figure { return figure(f) })
}
