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
		f.buttons = append(f.buttons, chat.Button{Label: allLaddersLabel, Command: ladderLine(all).tagged("page", 1)})
	}
	f.pages(ladderLine(s.query), page, len(pages))
	return append(blocks, f.blocks()...), nil
}

func ladderLine(q ladder.Query) line { return line{"ladder", q.String()} }

// onRoute fills in a sentence that begins with the ends, and names the options
// that changed the answer.
func (s *ladderSolution) onRoute(wording byRoute, spans ...chat.Span) chat.Text {
	route := []chat.Span{say.Word(s.query.From), say.Word(s.query.To)}
	pattern, everyday := wording.plain, wording.everyday
	if s.query.Via != "" {
		route, pattern, everyday = append(route, say.Word(s.query.Via)), wording.via, wording.viaEveryday
	}
	if s.query.Everyday {
		pattern = everyday
	}
	return say.Text(pattern, append(route, spans...)...)
}

func (s *ladderSolution) headline() chat.Text {
	r := s.result
	count := say.Text(someLadders, say.Number(r.Count))
	switch r.Count {
	case 1:
		count = say.Text(oneLadder)
	case math.MaxInt64:
		count = say.Text(countlessLadders, say.Number(r.Count))
	}
	return sentences(s.onRoute(ladderLength, say.Count(r.Steps, "step"), say.Count(r.Length, "word")), count)
}

func (s *ladderSolution) routeMap(paths [][]string) []chat.Block {
	routes := make([]chat.Route, len(paths))
	for i, path := range paths {
		routes[i] = chat.Route{Words: path}
	}
	if len(routes) > 1 {
		routes[0].Label = familiarLabel
	}
	routeMap, shown := say.RouteMap(s.query.To, routes)
	switch {
	case shown == 0 || s.result.Steps == 0:
		return nil
	case int64(shown) == s.result.Count:
		routeMap.Caption = mapOfAll
	case s.result.Count == math.MaxInt64:
		routeMap.Caption = plainText(mapOfCountless, say.Number(shown), say.Number(s.result.Count))
	default:
		routeMap.Caption = plainText(mapOfSome, say.Number(shown), say.Number(s.result.Count))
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
	steps := say.Count(everyday.Steps, "step")
	for _, word := range everyday.Path {
		room -= s.rungSize(word)
	}
	if room < 0 {
		f.offer(everydayOffer, ladderLine(q), steps)
		return nil, nil
	}
	return []chat.Block{say.Text(everydayIntro, steps), say.Ladder(s.lex, everyday.Path)}, nil
}
