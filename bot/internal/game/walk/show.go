package walk

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/solver/ladder"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// Task states a puzzle in one line.
func Task(p puzzle.Ladder) chat.Text {
	step := chat.Plain("changing one letter at a time")
	if p.Flex {
		step = "changing, adding or removing one letter at a time"
	}
	return say.Text("Turn {} into {}, {}. Par is {}.", say.Word(p.From), say.Word(p.To), step, say.Count(p.ParSteps(), "step"))
}

// Show presents a puzzle with its picture.
func Show(lex *lexicon.Lexicon, p puzzle.Ladder) []chat.Block {
	empty := Resume(lex, p).Ladder()
	empty.Pictured = true
	return []chat.Block{Task(p), empty}
}

// Ladder shows the words so far, and the goal if it is still ahead.
func (w *Walk) Ladder() chat.Ladder {
	shown := say.Ladder(w.lex, w.Words())
	if !w.Solved() {
		shown.Goal, shown.Blanks = strings.ToUpper(w.puzzle.To), max(-w.OverPar()-1, 1)
	}
	return shown
}

// Marked is [Walk.Ladder] with each step's progress.
func (w *Walk) Marked() chat.Ladder {
	shown := w.Ladder()
	for i := range w.steps {
		shown.Rungs[i+1].Mark = string(w.Progress(i))
	}
	return shown
}

// Describe shows an unfinished ladder and says what to do next.
func (w *Walk) Describe() []chat.Block {
	if len(w.steps) == 0 {
		return []chat.Block{Task(w.puzzle), w.Ladder()}
	}
	next := say.Text("Go on from {}.", say.Word(w.Last()))
	if ladder.IsStep(w.Last(), w.puzzle.To, w.puzzle.Flex) {
		next = say.Text("Play {} to finish.", say.Word(w.puzzle.To))
	}
	return []chat.Block{w.Ladder(), say.Text("{} so far, and par is {}. {}", say.Count(len(w.steps), "step"), say.Number(w.puzzle.ParSteps()), next)}
}

// Score writes a solved ladder's length against par.
func (w *Walk) Score() chat.Text {
	steps := say.Count(len(w.steps), "step")
	switch over := w.OverPar(); {
	case over < 0:
		return say.Text("{}, {} under par ⭐", steps, say.Number(-over))
	case over > 0:
		return say.Text("{}, {} over par", steps, say.Number(over))
	}
	return say.Text("{}, on par", steps)
}

// Answers shows the par ladder, and the best one if it is shorter. One that is
// the ladder played, which may be nil, is not shown again.
func Answers(lex *lexicon.Lexicon, p puzzle.Ladder, played []string) []chat.Block {
	var blocks []chat.Block
	for _, answer := range answers(lex, p) {
		if name := chat.Plain(answer.Label); slices.Equal(answer.Words, played) {
			blocks = append(blocks, say.Text("That is the {} ladder itself.", name))
		} else {
			blocks = append(blocks, say.Text("The {} ladder, in {}:", name, say.Count(len(answer.Words)-1, "step")), say.Ladder(lex, answer.Words))
		}
	}
	return blocks
}

func answers(lex *lexicon.Lexicon, p puzzle.Ladder) []chat.Route {
	routes := []chat.Route{{Words: p.Par, Label: "par"}}
	if p.BestSteps() < p.ParSteps() {
		routes = append(routes, chat.Route{Words: p.Best, Label: "best"})
	}
	return slices.DeleteFunc(routes, func(r chat.Route) bool { return !showable(lex, r.Words) })
}

// showable reports whether no word between the ends has left the dictionary.
func showable(lex *lexicon.Lexicon, words []string) bool {
	return !slices.ContainsFunc(words[1:len(words)-1], func(word string) bool { return !lex.Contains(word) })
}

// Map draws the ladders that reached the goal, with par and best. It returns
// nothing if there were none.
func Map(lex *lexicon.Lexicon, p puzzle.Ladder, walks []*Walk) []chat.Block {
	taken := routes(lex, walks)
	if len(taken) == 0 {
		return nil
	}
	labelled := answers(lex, p)
	routeMap, shown := say.RouteMap(p.To, append(labelled, taken...))
	switch shown -= len(labelled); {
	case shown <= 0:
		return nil
	case shown < len(taken):
		routeMap.Caption = fmt.Sprintf("The %d most travelled of %d routes, thicker where more went.", shown, len(taken))
	case shown == 1:
		routeMap.Caption = "Everyone who finished took the same route."
	default:
		routeMap.Caption = fmt.Sprintf("The %d routes taken, thicker where more went.", shown)
	}
	return []chat.Block{routeMap}
}

// routes merges equal ladders, the most travelled first.
func routes(lex *lexicon.Lexicon, walks []*Walk) []chat.Route {
	var taken []chat.Route
	index := map[string]int{}
	for _, w := range walks {
		words := w.Words()
		if !w.Solved() || !showable(lex, words) {
			continue
		}
		key := strings.Join(words, " ")
		if _, seen := index[key]; !seen {
			index[key] = len(taken)
			taken = append(taken, chat.Route{Words: words})
		}
		taken[index[key]].Weight++
	}
	slices.SortStableFunc(taken, func(a, b chat.Route) int {
		return cmp.Or(cmp.Compare(b.Weight, a.Weight), cmp.Compare(len(a.Words), len(b.Words)))
	})
	return taken
}
