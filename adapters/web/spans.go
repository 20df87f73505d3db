package web

import (
	"maps"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
)

// span is a run of text. The page sets Text only as text.
type span struct {
	Kind string `json:"kind,omitempty"`
	Text string `json:"text,omitempty"`
	URL  string `json:"url,omitempty"`
	// At is a moment, in milliseconds since 1970.
	At int64 `json:"at,omitempty"`
}

// encoder turns one reply into what page/types.js describes.
type encoder struct {
	// mentions holds the spans that wait for a name.
	mentions map[chat.ID][]*span
	// forms holds the page's forms by command.
	forms map[string]*form
}

func (e *encoder) spans(text []chat.Span) (spans []*span) {
	for _, s := range text {
		if nested, ok := s.(chat.Text); ok {
			spans = append(spans, e.spans(nested)...)
		} else {
			spans = append(spans, e.span(s))
		}
	}
	return spans
}

func (e *encoder) span(s chat.Span) *span {
	switch s := s.(type) {
	case chat.Plain:
		return &span{Text: string(s)}
	case chat.Strong:
		return &span{Kind: "strong", Text: string(s)}
	case chat.Code:
		return &span{Kind: "code", Text: string(s)}
	case chat.Usage:
		return &span{Kind: "code", Text: string(s)}
	case chat.Link:
		return &span{Text: s.Text, URL: secureURL(s.URL)}
	case chat.Moment:
		return &span{Kind: "moment", At: s.At.UnixMilli()}
	case chat.Role:
		return &span{Text: "@" + chat.ID(s).Native()}
	case chat.Channel:
		return &span{Text: "#" + chat.ID(s).Native()}
	case chat.Mention:
		if e.mentions == nil {
			e.mentions = map[chat.ID][]*span{}
		}
		unnamed := &span{}
		e.mentions[chat.ID(s)] = append(e.mentions[chat.ID(s)], unnamed)
		return unnamed
	}
	return &span{}
}

// name fills in the mentions, with one look-up for all.
func (e *encoder) name(lookUp func([]chat.ID) map[chat.ID]string) {
	if len(e.mentions) == 0 {
		return
	}
	for user, name := range lookUp(slices.Collect(maps.Keys(e.mentions))) {
		for _, s := range e.mentions[user] {
			s.Text = name
		}
	}
}

// secureURL drops an address that could run a script.
func secureURL(address string) string {
	if strings.HasPrefix(address, "https://") {
		return address
	}
	return ""
}
