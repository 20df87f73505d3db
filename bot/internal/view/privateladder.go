package view

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/rules/ladders"
	"github.com/wordbot/wordbot/bot/internal/rules/privateladder"
)

// PrivateLadder is the look of the ladder that each player builds alone.
func PrivateLadder() Look {
	return withLadder(Look{
		puzzle:   on(func(s scene, o privateladder.Overview) []chat.Block { return s.ladderPuzzle(o.Puzzle) }),
		position: on(privateLadderPosition), summary: on(privateLadderSummary), result: on(privateLadderResult),
	})
}

func privateLadderPosition(s scene, l privateladder.State) []chat.Block {
	if !l.Finished() {
		blocks := s.ladderInPlay(l.Attempt)
		if l.Hints() > 0 {
			blocks = append(blocks, s.Note("ladder.hints_used", count(l.Hints()), number("cost", privateladder.HintCost)))
		}
		return blocks
	}
	blocks := []chat.Block{privateLadderVerdict(s, l)}
	if len(l.Steps) > 0 {
		played := s.pictured(l.Attempt)
		for i := 0; !l.MetPar() && i < len(l.Steps); i++ {
			played.Rungs[i+1].Mark = s.progress(l.Analysis[i])
		}
		blocks = append(blocks, played)
	}
	return append(blocks, s.ladderAnswers(l.Puzzle, l.Words())...)
}

func privateLadderVerdict(s scene, l privateladder.State) chat.Text {
	if !l.Solved() && !s.cleared {
		return s.Text("ladder.gave_up_unanswered")
	}
	if !l.Solved() {
		return s.Text("ladder.gave_up")
	}
	result := s.Text("ladder.result", span("score", privateLadderScore(s, l)), number("points", s.points))
	switch {
	case l.MetPar() && l.Hints() == 0:
		return sentences(s.Text("ladder.perfect"), result, s.Text("ladder.all_closer"))
	case l.MetPar():
		return sentences(s.Text("ladder.made_it"), result, s.Text("ladder.all_closer"))
	}
	closer := 0
	for _, went := range l.Analysis {
		if went == ladders.Closer {
			closer++
		}
	}
	return sentences(s.Text("ladder.made_it"), result, s.Text("ladder.some_closer", count(closer)))
}

func privateLadderScore(s scene, l privateladder.State) chat.Text {
	if l.Hints() == 0 {
		return s.ladderScore(l.Attempt)
	}
	return s.Text("ladder.score.hinted", span("score", s.ladderScore(l.Attempt)), count(l.Hints()))
}

func privateLadderSummary(s scene, l privateladder.State) chat.Text {
	switch {
	case l.Solved():
		var trail strings.Builder
		for _, went := range l.Analysis {
			trail.WriteString([...]string{ladders.Closer: "🟩", ladders.Level: "🟨", ladders.Further: "🟥"}[went])
		}
		return chat.Text{chat.Plain(trail.String() + " "), privateLadderScore(s, l)}
	case l.Finished():
		return s.Text("ladder.summary.gave_up")
	}
	return s.Text("ladder.summary.so_far", count(len(l.Steps)))
}

func privateLadderResult(s scene, o privateladder.Overview) []chat.Block {
	if !s.sayable(o.Puzzle.From) || !s.sayable(o.Puzzle.To) {
		return nil
	}
	solved, atPar := 0, 0
	for _, a := range o.Attempts {
		if a.Solved() {
			solved++
		}
		if a.MetPar() {
			atPar++
		}
	}
	from, to := word("from", o.Puzzle.From), word("to", o.Puzzle.To)
	story := s.Text("ladder.nobody_finished", from, to)
	if solved > 0 {
		story = s.Text("ladder.recap", from, to, count(solved), number("players", len(o.Attempts)), number("at_par", atPar))
	}
	return slices.Concat([]chat.Block{story}, s.ladderAnswers(o.Puzzle, nil), s.routesTaken(o.Puzzle, o.Attempts))
}
