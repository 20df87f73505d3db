package view

import (
	"cmp"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/rules/hunt"
)

const maxOwnShown, maxMissedShown = 30, 5

// Hunt is the look of a channel's hunt.
func Hunt() Look {
	return Look{
		key: huntKey, how: on(huntHow), puzzle: on(huntPuzzle), position: on(huntPosition), brief: on(huntBrief), manyWords: true,
		scoreboard: on(huntScoreboard), result: on(huntResult), play: channelHuntPlay,
	}
}

func huntKey(terms rules.Terms) string {
	if terms.Open {
		return "hunt"
	}
	return "hunt.secret"
}

func huntHow(s scene, o hunt.Overview) chat.Text {
	if o.Secret {
		return s.Text("hunt.secret.how")
	}
	return s.Text("hunt.how")
}

func huntPuzzle(s scene, o hunt.Overview) []chat.Block {
	return []chat.Block{sentences(s.boardTask(o.Hunt), s.Text("hunt.holds", count(len(o.Hunt.Everyday)))), boardBlock(o.Hunt.Tiles)}
}

func huntPosition(s scene, h hunt.State) []chat.Block {
	return []chat.Block{markedBoard(h.Hunt, h.Marks), huntOwnPoints(s, h), huntProgress(s, h)}
}

func huntBrief(s scene, h hunt.State) []chat.Block {
	return []chat.Block{boardToRead(h.Hunt, h.Marks), huntOwnPoints(s, h), huntProgress(s, h)}
}

func huntOwnPoints(s scene, h hunt.State) chat.Text {
	id := "hunt.own_points"
	if len(h.Words) == 0 {
		return sentences(s.Text("hunt.no_points"), s.boardTask(h.Hunt))
	} else if h.Secret {
		id = "hunt.secret.own_points"
	}
	return s.Text(id, number("points", h.Points), latestWords("words", h.Words, maxOwnShown))
}

func huntProgress(s scene, h hunt.State) chat.Text {
	id := "hunt.found_by_all"
	if h.Secret {
		id = "hunt.secret.found_by_you"
	}
	return s.Text(id, count(h.Found), number("total", len(h.Hunt.Everyday)))
}

func huntFound(s scene, o hunt.Overview) chat.Text {
	total := len(o.Hunt.Everyday)
	if len(o.Missed) == 0 {
		return s.Text("hunt.all_found", number("total", total))
	}
	return s.Text("hunt.found_by_all", count(total-len(o.Missed)), number("total", total))
}

func huntRanking(s scene, o hunt.Overview, line func(hunt.Score) (int, chat.Text)) []chat.Block {
	places := make([]place, len(o.Scores))
	for i, score := range o.Scores {
		places[i].player = chat.ID(score.Player)
		places[i].score, places[i].detail = line(score)
	}
	slices.SortStableFunc(places, func(a, b place) int { return cmp.Compare(b.score, a.score) })
	return s.ranking(places, maxRanked)
}

func huntPoints(s scene, o hunt.Overview) []chat.Block {
	return huntRanking(s, o, func(score hunt.Score) (int, chat.Text) {
		id := "hunt.score"
		if score.Cancelled > 0 {
			id = "hunt.secret.score"
		}
		return score.Points, s.Text(id, number("points", score.Points), number("words", score.Words), count(score.Cancelled))
	})
}

func huntScoreboard(s scene, o hunt.Overview) []chat.Block {
	if !o.Secret && len(o.Scores) > 0 {
		return append(huntPoints(s, o), huntFound(s, o))
	}
	// Points or a common count would tell which words are shared.
	return huntRanking(s, o, func(score hunt.Score) (int, chat.Text) {
		found := score.Words + score.Cancelled
		return found, s.Text("unit.word", count(found))
	})
}

func huntResult(s scene, o hunt.Overview) []chat.Block {
	if !s.cleared {
		return huntPoints(s, o)
	}
	best := s.Text("hunt.nobody_scored")
	if o.Best.Word != "" {
		best = s.Text("hunt.best_word", word("word", o.Best.Word), s.player(chat.ID(o.Best.Player)), number("points", o.Best.Points))
	}
	blocks, traced := []chat.Block{sentences(huntFound(s, o), best)}, o.Best.Word
	if missed := s.showableWords(o.Missed); len(missed) > 0 {
		blocks = append(blocks, s.Text("hunt.got_away", wordList("words", missed[:min(maxMissedShown, len(missed))])))
		traced = cmp.Or(traced, missed[0])
	}
	if traced != "" {
		blocks = append(blocks, tracedBoard(o.Hunt, traced))
	}
	return append(huntPoints(s, o), blocks...)
}
