package ladder

import (
	"context"
	"slices"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/command"
	"github.com/wordbot/wordbot/solver/internal/dictionary"
	"github.com/wordbot/wordbot/solver/internal/links"
	"github.com/wordbot/wordbot/solver/internal/wordlist"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Result is the answer to a [Query]. With no ladder, its figures are 0.
type Result struct {
	From  string `json:"from"`
	To    string `json:"to"`
	Found bool   `json:"found"`
	// Steps is the number of changes, and Length the number of words.
	Steps  int `json:"steps"`
	Length int `json:"length"`
	// Count is the number of shortest ladders. It stops at the largest int64.
	Count int64 `json:"count"`
	// Path is the most familiar of them, with both ends. It is never nil.
	Path []string `json:"path"`
	// Paths answers [Query.All]: up to 1,000 ladders, the most familiar first.
	Paths [][]string `json:"paths,omitzero"`
	// Unknown holds the ends that are not in the dictionary.
	Unknown []string `json:"unknown,omitempty"`
	// Isolated explains a missing ladder: it holds those of the ends and the via
	// word that are not one step from any dictionary word.
	Isolated []string `json:"isolated,omitempty"`
}

// Solve finds the shortest ladders by breadth-first search. The same query and
// dictionary always give the same result. The error is a [*lexicon.InputError]
// for a query that [Parse] would refuse, or else that of ctx.
func Solve(ctx context.Context, lex *lexicon.Lexicon, q Query) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	err := q.check(lex)
	if err == nil && len(q.Using) > 0 {
		lex, err = lexicon.New(q.Using, nil, lex.Language())
	}
	if err != nil {
		return Result{}, command.WithExample(err, plainExample)
	}

	c := newCourse((*dictionary.Dictionary)(lex), q)
	result := Result{From: q.From, To: q.To, Path: []string{}, Unknown: c.unknown}
	if q.All {
		result.Paths = [][]string{}
	}
	if q.Strict && slices.Contains(c.unknown, q.To) {
		return result, nil
	}

	s := startSearch(c.graph, q.Everyday)
	defer s.finish()
	s.bar(c.outsiders)
	s.bar(c.avoided)
	for leg := len(c.waypoints) - 1; leg > 0; leg-- {
		found, err := s.addLeg(ctx, c.waypoints[leg-1], c.waypoints[leg])
		if err != nil {
			return Result{}, err
		}
		if !found {
			result.Isolated = c.isolated()
			return result, nil
		}
	}
	result.Found, result.Count, result.Path = true, s.routes.start().count, s.routes.best(c.graph)
	result.Steps, result.Length = len(result.Path)-1, len(result.Path)
	if q.All {
		result.Paths = s.routes.list(c.graph)
	}
	return result, nil
}

// course is a query in terms of a graph.
type course struct {
	// graph has both ends, whether or not the dictionary does.
	graph *links.Graph
	// waypoints are the start, the via word if there is one, and the goal.
	waypoints []links.Node
	// outsiders are in the graph but not in the dictionary.
	outsiders []links.Node
	avoided   []links.Node
	unknown   []string
}

func newCourse(dict *dictionary.Dictionary, q Query) course {
	letters := utf8.RuneCountInString(q.From)
	if q.Flex {
		letters = dictionary.AnyLength
	}
	graph, denied := dict.Graph(letters)
	c := course{graph: graph, outsiders: slices.Clip(denied), waypoints: make([]links.Node, 0, 3)}
	for _, word := range []string{q.From, q.Via, q.To} {
		if word == "" {
			continue
		}
		node, found := c.graph.Find(word)
		if !found {
			c.graph = c.graph.With(wordlist.New([]string{word}, func(string) wordlist.Rank { return wordlist.Rare }))
			node, _ = c.graph.Find(word)
			c.outsiders = append(c.outsiders, node)
		}
		if (!found || dict.IsDenied(word)) && !slices.Contains(c.unknown, word) {
			c.unknown = append(c.unknown, word)
		}
		c.waypoints = append(c.waypoints, node)
	}
	for _, word := range q.Avoid {
		if node, found := c.graph.Find(word); found {
			c.avoided = append(c.avoided, node)
		}
	}
	return c
}

func (c *course) isolated() []string {
	var words []string
	for i, node := range c.waypoints {
		if !slices.Contains(c.waypoints[:i], node) && !c.leadsToWord(node, node) {
			words = append(words, c.graph.Word(node))
		}
	}
	return words
}

// leadsToWord reports whether node is linked to a dictionary word but except.
func (c *course) leadsToWord(node, except links.Node) bool {
	return slices.ContainsFunc(c.graph.Links(node), func(next links.Node) bool {
		if c.graph.IsHub(next) {
			return c.leadsToWord(next, except)
		}
		return next != except && !slices.Contains(c.outsiders, next)
	})
}
