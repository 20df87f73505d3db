package web

import (
	"context"
	"crypto/rand"
	"net/http"

	"github.com/wordbot/wordbot/bot/chat"
)

const solveRoute = "POST /api/solve"

// bodyLimit leaves a solver room for as much text as chat takes. JSON may spend six bytes on a character.
func bodyLimit(r *http.Request) int64 {
	if r.Pattern == solveRoute {
		return maxBody + 6*chat.MaxText
	}
	return maxBody
}

// solve answers a solver or define. The page asks once, since that is no move.
func (s *Server) solve(ctx context.Context, v chat.Visitor, q question) (int, answer) {
	q.ID = rand.Text()
	return s.press(ctx, v, q)
}

type listedWord struct {
	Word   string        `json:"word"`
	Path   []cell        `json:"path"`
	Kind   chat.WordKind `json:"kind,omitempty"`
	Places int           `json:"places,omitempty"`
	Worth  string        `json:"worth,omitempty"`
}

type route struct {
	Words  []string `json:"words"`
	Weight int      `json:"weight"`
	Label  string   `json:"label,omitempty"`
}

func boardBlock(b chat.Board) block {
	return block{
		Kind: "board", Tiles: b.Tiles, Claims: claimsOf(b.Claims), Traces: each(b.Traces, func(t chat.Trace) []cell { return cells(t.Path) }),
		Words: each(b.Words, func(w chat.ListedWord) listedWord {
			return listedWord{w.Word, cells(w.Path), w.Kind, w.Places, w.Worth}
		}),
	}
}

func reviewBlock(b *chat.Board) *block {
	if b == nil {
		return nil
	}
	return new(boardBlock(*b))
}

func routesBlock(m chat.RouteMap) block {
	return block{Kind: "routes", Text: []*span{{Text: m.Caption}}, Goal: m.Goal, Routes: each(m.Routes, func(r chat.Route) route { return route(r) })}
}
