package hunt

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/games/boards"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/text"
)

const maxOwnShown, maxMissedShown = 30, 5

// Game returns the channel's hunt.
func Game() view.Game {
	return view.Game{Rules: ruleSet, Modes: round.Channel, Look: view.Look{
		Puzzle:   view.On(func(s view.Scene, o Overview) []chat.Block { return boards.ShowPuzzle(s, o.Hunt) }),
		Position: view.On(showPosition), Brief: view.On(showBrief), Input: view.On(input), Review: view.On(review), ManyWords: true,
		Section: section, How: view.On(showHow), Scoreboard: view.On(showScoreboard), Result: view.On(showResult),
	}}
}

func section(terms rules.Terms) string {
	if terms.Open {
		return "hunt"
	}
	return "hunt.secret"
}

func showHow(s view.Scene, o Overview) chat.Text {
	if o.Secret {
		return s.Text("hunt.secret.how")
	}
	return s.Text("hunt.how")
}

func showPosition(s view.Scene, h State) []chat.Block {
	return []chat.Block{boards.Marked(h.Hunt, h.Marks), showOwnPoints(s, h), showProgress(s, h)}
}

func showBrief(s view.Scene, h State) []chat.Block {
	return []chat.Block{boards.MarkedText(h.Hunt, h.Marks), showOwnPoints(s, h), showProgress(s, h)}
}

func input(s view.Scene, h State) chat.Input {
	tiles := boards.Input(s, h.Hunt, h.Marks, h.Left, h.Words, h.Points)
	tiles.AboutBonus = s.String("control.bonus_for_points")
	tiles.Taken = view.Each(taken(h), strings.ToUpper)
	return chat.Input{Tiles: tiles, Task: boards.Task(s, h.Hunt), Progress: showProgress(s, h)}
}

// taken returns the everyday words that others were first to. A secret hunt has none.
func taken(h State) []string {
	return boards.Missed(h.Hunt, func(w string) bool { return slices.Contains(h.Left, w) || slices.Contains(h.Words, w) })
}

func review(s view.Scene, h State) *chat.Board {
	return boards.Review(s, h.Hunt, h.Words, taken(h), h.Left)
}

func showOwnPoints(s view.Scene, h State) chat.Text {
	id := "hunt.own_points"
	if len(h.Words) == 0 {
		return view.Sentences(s.Text("hunt.no_points"), boards.Goal(s, h.Hunt))
	} else if h.Secret {
		id = "hunt.secret.own_points"
	}
	return s.Text(id, text.Number("points", h.Points), boards.LatestWords("words", h.Words, maxOwnShown))
}

func showProgress(s view.Scene, h State) chat.Text {
	id := "hunt.found_by_all"
	if h.Secret {
		id = "hunt.secret.found_by_you"
	}
	return s.Text(id, text.Count(h.Found), text.Number("total", len(h.Hunt.Everyday)))
}

func showFound(s view.Scene, o Overview) chat.Text {
	total := len(o.Hunt.Everyday)
	if len(o.Missed) == 0 {
		return s.Text("hunt.all_found", text.Number("total", total))
	}
	return s.Text("hunt.found_by_all", text.Count(total-len(o.Missed)), text.Number("total", total))
}

func showRanking(s view.Scene, o Overview, line func(Score) (int, chat.Text)) []chat.Block {
	places := make([]view.Place, len(o.Scores))
	for i, score := range o.Scores {
		places[i].Player = chat.ID(score.Player)
		places[i].Score, places[i].Detail = line(score)
	}
	slices.SortStableFunc(places, func(a, b view.Place) int { return cmp.Compare(b.Score, a.Score) })
	return s.Ranking(places, view.MaxRanked)
}

func showPoints(s view.Scene, o Overview) []chat.Block {
	return showRanking(s, o, func(score Score) (int, chat.Text) {
		id := "hunt.score"
		if score.Cancelled > 0 {
			id = "hunt.secret.score"
		}
		return score.Points, s.Text(id, text.Number("points", score.Points), text.Number("words", score.Words), text.Count(score.Cancelled))
	})
}

func showScoreboard(s view.Scene, o Overview) []chat.Block {
	if !o.Secret && len(o.Scores) > 0 {
		return append(showPoints(s, o), showFound(s, o))
	}
	// Points or a common count would tell which words are shared.
	return showRanking(s, o, func(score Score) (int, chat.Text) {
		found := score.Words + score.Cancelled
		return found, s.Text("unit.word", text.Count(found))
	})
}

func showResult(s view.Scene, o Overview) []chat.Block {
	if !s.Cleared {
		return showPoints(s, o)
	}
	best := s.Text("hunt.nobody_scored")
	traced := o.Best.Word
	if traced != "" && !s.Sayable(traced) {
		best, traced = nil, ""
	} else if traced != "" {
		best = s.Text("hunt.best_word", view.Word("word", o.Best.Word), s.PlayerSlot(chat.ID(o.Best.Player)), text.Number("points", o.Best.Points))
	}
	blocks := []chat.Block{view.Sentences(showFound(s, o), best)}
	if missed := boards.ShowableWords(s, o.Missed); len(missed) > 0 {
		blocks = append(blocks, s.Text("hunt.got_away", s.ExplainedList("words", missed[:min(maxMissedShown, len(missed))])))
		traced = cmp.Or(traced, missed[0])
	}
	if traced != "" && !s.OnPage { // the page's review has the board
		blocks = append(blocks, boards.Traced(o.Hunt, traced))
	}
	return append(showPoints(s, o), blocks...)
}
