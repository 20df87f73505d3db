package theme

import (
	"context"
	"slices"

	"github.com/wordbot/wordbot/bot/internal/games/boards"
	"github.com/wordbot/wordbot/bot/internal/puzzle"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/solver/lexicon"
)

type position struct{ boards.Private[State] }

func (p *position) Apply(m rules.Move) { p.Enter(m.Player).apply(m) }

func (p *position) Referee(ctx context.Context, lex *lexicon.Lexicon, a rules.Action) (rules.Referee, error) {
	// Words are judged as in a hunt that asks for the theme's and the spare ones, which count whatever the dictionary says.
	return p.RefereeOn(ctx, lex, puzzle.Hunt{Tiles: p.Fresh.Tiles, MinLetters: minLetters, Everyday: slices.Concat(p.Fresh.Words, p.Fresh.Spare)}, a)
}

func (p *position) State(_ *lexicon.Lexicon, player rules.Player) rules.State { return p.Get(player) }

func (p *position) Advice(player rules.Player) reason.Reason { return advice(p.Get(player).hinted()) }

func (p *position) Overview() rules.State { return p.Fresh.Puzzle }

// Outcome ranks by words and then by hints. A board has at most ten words, so each one more is worth a point more.
func (p *position) Outcome(player rules.Player) rules.Outcome {
	s := p.Get(player)
	found := len(s.Found())
	return rules.Outcome{Played: found+len(s.Others) > 0, Finished: s.Finished(), Points: rules.FullPoints * found / len(s.Words), Hints: s.HintsTaken()}
}

func (p *position) Subject() rules.Subject { return p.Fresh.Subject() }
