package solverview

import (
	"math"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/solve"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
	"github.com/wordbot/wordbot/solver/ladder"
)

// solvedLadder tells the answer to /ladder.
type solvedLadder struct {
	*footer
	*solve.Ladder
}

func ladderLine(q ladder.Query) chat.Action { return action.Ladder.With(q.String()) }

func (s solvedLadder) blocks() []chat.Block {
	if !s.Result.Found {
		return s.noLadder()
	}
	paths := [][]string{s.Result.Path}
	if s.Query.All && len(s.Result.Paths) > 0 {
		paths = s.Result.Paths
	}
	pages := s.paginate(paths)
	page := min(s.paging.Page, len(pages)-1)

	blocks := []chat.Block{s.headline()}
	if s.Query.All && page == 0 {
		blocks = append(blocks, s.routeMap(paths)...)
	}
	blocks = append(blocks, s.showPage(paths, pages[page])...)
	if page == 0 {
		if !s.Query.All && len(s.Result.Paths) > 1 { // the web page has the map without asking
			blocks = append(blocks, s.routeMap(s.Result.Paths)...)
		}
		blocks = append(blocks, s.everydayLadder(s.paging.Limit(ladderRoom)-sizeOf(pages[0]))...)
		s.noteUnknownEnds()
		s.doubt(action.Ladder, s.Query.Doubt)
	}
	if !s.Query.All && s.Result.Count > 1 {
		all := s.Query
		all.All = true
		s.buttons = append(s.buttons, s.Button("button.all_ladders", ladderLine(all).Tagged(action.PageTag.Of("1"))))
	}
	s.pages(ladderLine(s.Query), page, len(pages))
	return s.after(blocks...)
}

// onRoute words a sentence about the ends, in the form that names the options which changed the answer.
func (s solvedLadder) onRoute(id string, slots ...text.Slot) chat.Text {
	q, form := s.Query, ".plain"
	switch {
	case q.Via != "" && q.Everyday:
		form = ".via_everyday"
	case q.Via != "":
		form = ".via"
	case q.Everyday:
		form = ".everyday"
	}
	return s.Text(id+form, append(slots, view.Word("from", q.From), view.Word("to", q.To), view.Word("via", q.Via))...)
}

func (s solvedLadder) headline() chat.Text {
	r, id := s.Result, "route.count"
	if r.Count == math.MaxInt64 {
		id = "route.countless"
	}
	return view.Sentences(s.onRoute("route.length", text.Number("steps", r.Steps), text.Number("words", r.Length)), s.Text(id, text.Count(r.Count)))
}

func (s solvedLadder) routeMap(paths [][]string) []chat.Block {
	routes := view.Each(paths, func(path []string) chat.Route { return chat.Route{Words: path} })
	if len(routes) > 1 {
		routes[0].Label = s.String("route.most_familiar")
	}
	drawn, id := view.RouteMap(s.Query.To, routes), "route.map_some"
	switch shown := len(drawn.Routes); {
	case shown == 0 || s.Result.Steps == 0:
		return nil
	case int64(shown) == s.Result.Count:
		id = "route.map_all"
	case s.Result.Count == math.MaxInt64:
		id = "route.map_countless"
	}
	drawn.Caption = s.String(id, text.Count(len(drawn.Routes)), text.Number("total", s.Result.Count))
	return []chat.Block{drawn}
}

// everydayLadder adds the way round the rare words. Where it does not fit in the room left on the page, it is offered.
func (s solvedLadder) everydayLadder(room int) []chat.Block {
	if len(s.Everyday) == 0 {
		return nil
	}
	steps := text.Number("steps", len(s.Everyday)-1)
	for _, w := range s.Everyday {
		room -= s.rungSize(w)
	}
	if room < 0 {
		s.offer("offer.everyday", ladderLine(s.EverydayQuery()), steps)
		return nil
	}
	return []chat.Block{s.Text("route.in_everyday", steps), view.LadderBlock(s.Lex, s.Everyday)}
}
