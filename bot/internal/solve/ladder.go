package solve

import (
	"context"
	"io"
	"math"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/solver/ladder"
	"github.com/wordbot/wordbot/solver/lexicon"
)

type ladderSolution struct {
	lex    *lexicon.Lexicon
	query  ladder.Query
	result ladder.Result
}

// Ladder solves a query, whatever words it names.
func Ladder(ctx context.Context, lex *lexicon.Lexicon, q ladder.Query) (Solution, error) {
	result, err := ladder.Solve(ctx, lex, q)
	return &ladderSolution{lex, q, result}, err
}

func (s *ladderSolution) reading() (*lexicon.Doubt, bool) { return s.query.Doubt, false }

func (s *ladderSolution) Found() bool { return s.result.Found }

func (s *ladderSolution) WriteJSON(w io.Writer) error { return writeJSON(w, &s.result) }

func (s *ladderSolution) blocks(ctx context.Context, v view) ([]chat.Block, error) {
	f := footer{view: v}
	if !s.result.Found {
		blocks := s.noLadder(&f)
		f.doubt("ladder", s.query.Doubt)
		return append(blocks, f.blocks()...), nil
	}

	paths := [][]string{s.result.Path}
	if s.query.All && len(s.result.Paths) > 0 {
		paths = s.result.Paths
	}
	pages := s.paginate(paths, v)
	page := min(v.page, len(pages)-1)
	blocks := []chat.Block{s.headline()}
	if s.query.All && page == 0 {
		blocks = append(blocks, s.routeMap(paths)...)
	}
	blocks = append(blocks, s.showPage(paths, pages[page], &f)...)

	if page == 0 {
		everyday, err := s.everydayLadder(ctx, v.limit(ladderRoom)-sizeOf(pages[0]), &f)
		if err != nil {
			return nil, err
		}
		blocks = append(blocks, everyday...)
		s.noteUnknownEnds(&f)
		f.doubt("ladder", s.query.Doubt)
	}
	if !s.query.All && s.result.Count > 1 {
		all := s.query
		all.All = true
		f.buttons = append(f.buttons, chat.Button{Label: "All shortest ladders", Command: ladderLine(all).tagged("page", 1)})
	}
	f.pages(ladderLine(s.query), page, len(pages))
	return append(blocks, f.blocks()...), nil
}

func ladderLine(q ladder.Query) line { return line{"ladder", q.String()} }

// title is the ends, with the options that changed the answer.
func (s *ladderSolution) title() chat.Text {
	title := say.Text("{} to {}", say.Word(s.query.From), say.Word(s.query.To))
	if s.query.Via != "" {
		title = append(title, say.Text(" via {}", say.Word(s.query.Via)))
	}
	if s.query.Everyday {
		title = append(title, chat.Plain(" in everyday words"))
	}
	return title
}

func (s *ladderSolution) headline() chat.Text {
	r := s.result
	count := say.Text("There are {} shortest ladders.", s.count())
	if r.Count == 1 {
		count = say.Text("There is 1 shortest ladder.")
	}
	return say.Text("{}: {}, {}. {}", s.title(), say.Count(r.Steps, "step"), say.Count(r.Length, "word"), count)
}

func (s *ladderSolution) count() chat.Plain {
	if s.result.Count == math.MaxInt64 {
		return "at least " + say.Number(s.result.Count)
	}
	return say.Number(s.result.Count)
}

func (s *ladderSolution) routeMap(paths [][]string) []chat.Block {
	routes := make([]chat.Route, len(paths))
	for i, path := range paths {
		routes[i] = chat.Route{Words: path}
	}
	if len(routes) > 1 {
		routes[0].Label = "most familiar"
	}
	routeMap, shown := say.RouteMap(s.query.To, routes)
	switch {
	case shown == 0 || s.result.Steps == 0:
		return nil
	case int64(shown) == s.result.Count:
		routeMap.Caption = "A map of every shortest ladder."
	default:
		routeMap.Caption = string("A map of " + say.Number(shown) + " of the most familiar routes, out of " + s.count() + ".")
	}
	return []chat.Block{routeMap}
}

// everydayLadder adds the way round the rare words, if the shortest ladder needs
// any. Where it does not fit in the room left on the page, it is offered.
func (s *ladderSolution) everydayLadder(ctx context.Context, room int, f *footer) ([]chat.Block, error) {
	q := s.query
	needsRare := slices.ContainsFunc(s.result.Path, func(word string) bool {
		return s.rung(word).Rare && word != q.From && word != q.To && word != q.Via
	})
	if !needsRare || q.Everyday || len(q.Using) > 0 {
		return nil, nil
	}
	q.Everyday, q.All = true, false
	everyday, err := ladder.Solve(ctx, s.lex, q)
	if err != nil || !everyday.Found {
		return nil, err
	}
	intro := say.Text("In everyday words it takes {}", say.Count(everyday.Steps, "step"))
	for _, word := range everyday.Path {
		room -= s.rungSize(word)
	}
	if room < 0 {
		f.offer(say.Text("{}. To see how", intro), "In everyday words", ladderLine(q))
		return nil, nil
	}
	return []chat.Block{say.Text("{}:", intro), say.Ladder(s.lex, everyday.Path)}, nil
}
