package view

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/rules/relay"
)

const maxCredited = 2 * maxRanked

// Relay is the look of a relay. It has no scoreboard, as each move has a line of its own.
func Relay() Look {
	return withLadder(Look{
		puzzle: on(func(s scene, o relay.Overview) []chat.Block { return s.ladderPuzzle(o.Puzzle) }),
		how: on(func(s scene, _ relay.Overview) chat.Text {
			return s.Text("relay.how", s.duration("wait", relay.TurnWait))
		}),
		position: on(relayPosition), line: on(relayLine), result: on(relayResult),
	})
}

func relayPosition(s scene, r relay.State) []chat.Block {
	if r.Solved() {
		return []chat.Block{s.pictured(r.Attempt), s.Text("relay.made_it", span("score", s.ladderScore(r.Attempt)))}
	}
	return s.ladderInPlay(r.Attempt)
}

func relayLine(s scene, l relay.Line) []chat.Block {
	who := s.player(chat.ID(l.Move.Player))
	told := s.Text("relay.took_back", who)
	if l.Move.Verb == rules.Guess {
		told = s.Text("relay.played", who, word("word", l.Move.Word), plain("progress", s.progress(l.Went)))
	}
	if steps := l.Steps; l.Solved() && len(steps) > 1 && relay.SameGuess(steps[len(steps)-2], l.Move) {
		told = s.Text("relay.played_to_goal", who, word("word", steps[len(steps)-2].Word), word("to", l.Move.Word))
	}
	return []chat.Block{told, s.ladderSoFar(l.Attempt)}
}

func relayResult(s scene, o relay.Overview) []chat.Block {
	story := s.Text("relay.fell_short", word("to", o.Puzzle.To))
	if o.Solved() {
		story = s.Text("relay.made_it", span("score", s.ladderScore(o.Attempt)))
	}
	if o.Hints() > 0 {
		story = sentences(story, s.Text("relay.hints", count(o.Hints())))
	}
	if !s.cleared {
		return []chat.Block{story}
	}
	blocks := []chat.Block{story, s.ladderSoFar(o.Attempt)}
	credits := each(o.Builders, func(b relay.Builder) chat.Span {
		return s.Text("relay.credit", s.player(chat.ID(b.Player)), wordList("words", b.Words))
	})
	if more := len(credits) - maxCredited; more > 0 {
		credits = append(credits[:maxCredited], s.Text("relay.others", count(more)))
	}
	if len(credits) > 0 {
		blocks = append(blocks, s.Text("relay.built_by", span("players", s.And(credits))))
	}
	return append(blocks, s.ladderAnswers(o.Puzzle, o.Words())...)
}
