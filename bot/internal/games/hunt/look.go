package hunt

import (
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
		Position: view.On(showPosition), Brief: view.On(showBrief), Input: view.On(input), ManyWords: true,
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
	tiles := boards.Input(s, h.Hunt, h.Marks, h.Left, h.Words)
	tiles.Points = s.String("web.points", text.Count(h.Points))
	for _, w := range h.Hunt.Everyday {
		if !slices.Contains(h.Left, w) && !slices.Contains(h.Words, w) {
			tiles.Taken = append(tiles.Taken, strings.ToUpper(w))
		}
	}
	return chat.Input{Tiles: tiles, Progress: showProgress(s, h)}
}

func showOwnPoints(s view.Scene, h State) chat.Text {
	id := "hunt.own_points"
	if len(h.Words) == 0 {
		return view.Sentences(s.Text("hunt.no_points"), boards.Task(s, h.Hunt))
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
