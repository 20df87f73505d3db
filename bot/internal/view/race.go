package view

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/rules/ladders"
	"github.com/wordbot/wordbot/bot/internal/rules/race"
)

// Race is the look of a race.
func Race() Look {
	return withLadder(Look{
		puzzle: on(func(s scene, o race.Overview) []chat.Block { return s.ladderPuzzle(o.Ladder) }),
		how:    on(raceHow), position: on(racePosition), scoreboard: on(raceScoreboard), result: on(raceResult),
	})
}

func raceHow(s scene, o race.Overview) chat.Text {
	if o.Duration != 0 {
		return s.Text("race.how")
	}
	return sentences(s.Text("race.how"), s.Text("race.last_minute"))
}

func racePosition(s scene, r race.State) []chat.Block {
	switch {
	case r.Solved():
		finished := s.Text("race.finished", span("score", s.ladderScore(r.Attempt)), number("place", r.Place), number("finishers", r.Finishers))
		return []chat.Block{s.pictured(r.Attempt), finished}
	case r.Finished():
		return []chat.Block{s.Text("race.left")}
	}
	return s.ladderInPlay(r.Attempt)
}

func raceRanking(s scene, o race.Overview) []chat.Block {
	places := make([]place, len(o.Finishers))
	for i, f := range o.Finishers {
		places[i] = place{chat.ID(f.Player), -i, s.ladderScore(f.Attempt)}
	}
	return s.ranking(places, maxRanked)
}

func raceScoreboard(s scene, o race.Overview) []chat.Block {
	if o.Players == 0 {
		return nil
	}
	return append([]chat.Block{s.Text("race.standing", count(len(o.Finishers)), number("players", o.Players))}, raceRanking(s, o)...)
}

func raceResult(s scene, o race.Overview) []chat.Block {
	from, to := word("from", o.Ladder.From), word("to", o.Ladder.To)
	story := s.Text("race.result", from, to, count(len(o.Finishers)), number("players", o.Players))
	if len(o.Finishers) == 0 {
		story = s.Text("ladder.nobody_finished", from, to)
	}
	var solved []ladders.Attempt
	for _, f := range o.Finishers {
		solved = append(solved, f.Attempt)
	}
	return slices.Concat([]chat.Block{story}, raceRanking(s, o), s.ladderAnswers(o.Ladder, nil), s.routesTaken(o.Ladder, solved))
}
