package relay

import (
	"context"
	"time"

	"github.com/wordbot/wordbot/bot/internal/games/ladders"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/lexicon"
)

type position struct {
	// Roster holds those who have played a word.
	rules.Roster[struct{}]
	team   ladders.Attempt
	length time.Duration
	last   rules.Move // a guess or an undo
}

func (p *position) Apply(m rules.Move) {
	if m.Verb == rules.Guess {
		p.Enter(m.Player)
	}
	p.team.Apply(m)
	if m.Verb == rules.Guess || m.Verb == rules.Undo {
		p.last = m
	}
}

func (p *position) Referee(ctx context.Context, lex *lexicon.Lexicon, a rules.Action) (rules.Referee, error) {
	if a.Verb == rules.GiveUp {
		return rules.Refusing(reason.Reason{Code: "relay.no_giving_up"}), nil
	}
	referee, err := ladders.Referee(ctx, lex, a, func() ladders.Attempt { return p.team })
	judgeStep := referee.Judge
	referee.Judge = func(m rules.Move) rules.Verdict {
		verdict := judgeStep(m)
		// A move that is illegal anyway keeps its own reason.
		if verdict.Ruling != rules.Accepted {
			return verdict
		}
		if refusal, refused := p.outOfTurn(m); refused {
			refusal.Halts = true
			return refusal
		}
		return verdict
	}
	return referee, err
}

func (p *position) outOfTurn(m rules.Move) (_ rules.Verdict, refused bool) {
	if len(p.team.Steps) == 0 {
		return rules.Verdict{}, false
	}
	last := p.team.Steps[len(p.team.Steps)-1]
	switch wait := last.At.Add(TurnWait).Sub(m.At); {
	case m.Verb == rules.Undo && last.Player != m.Player:
		return rules.Rule(rules.Illegal, reason.Reason{Code: "relay.not_your_word", Player: string(last.Player), Word: last.Word}), true
	case m.Verb == rules.Guess && last.Player == m.Player && len(p.Players()) > 1 && wait > 0:
		return rules.Rule(rules.TooSoon, reason.Reason{Code: "relay.not_your_turn", Wait: wait}), true
	}
	return rules.Verdict{}, false
}

func (p *position) State(*lexicon.Lexicon, rules.Player) rules.State { return State{p.team} }

func (p *position) Overview() rules.State { return Overview{p.team, p.builders(), p.last} }

func (p *position) builders() (builders []Builder) {
	for _, player := range p.Players() {
		if words := p.wordsOf(player); words != nil {
			builders = append(builders, Builder{player, words})
		}
	}
	return builders
}

func (p *position) wordsOf(player rules.Player) (words []string) {
	for _, step := range p.team.Steps {
		if step.Player == player {
			words = append(words, step.Word)
		}
	}
	return words
}

func (p *position) Outcome(player rules.Player) rules.Outcome {
	words := len(p.wordsOf(player))
	return rules.Outcome{Played: words > 0, Finished: p.team.Solved(), Points: words}
}

func (p *position) Places() [][]rules.Player {
	if !p.team.Solved() {
		return nil
	}
	var team []rules.Player
	for _, b := range p.builders() {
		team = append(team, b.Player)
	}
	return [][]rules.Player{team}
}

func (p *position) Verbs(rules.Player) []rules.Verb { return p.team.Verbs(rules.Hint) }

func (p *position) Terms() rules.Terms {
	return rules.Terms{Open: true, Team: true, Length: p.length, Over: p.team.Solved()}
}

func (p *position) Subject() rules.Subject { return p.team.Subject() }

func (p *position) Advice(rules.Player) reason.Reason { return p.team.Advice() }
