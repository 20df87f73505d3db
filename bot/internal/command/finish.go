package command

import (
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/view/pageview"
)

// fitToPage adds to a position what only the page shows. The answer to a move reads nothing
// more, so its finish gets the player's place and the game's result from the look that follows.
func (s *Service) fitToPage(ctx context.Context, r scope.Request, p round.Position, reply chat.Reply) (_ chat.Reply, err error) {
	v, moved := s.view(r), len(p.Turn.Verdicts) > 0
	if p.Mode == round.Daily && reply.Play.Guess != "" {
		reply.Play.Progress = view.Sentences(reply.Play.Progress, v.KeptLanguage(p.Words.Code))
	}
	ended := pageview.HasEnded(p)
	if p.Mode == round.Channel && p.Game.Revealed && !moved {
		reply.Play.Standings, err = s.standingsOf(ctx, r.Scope, p.ID)
	}
	if err != nil || !ended {
		return reply, err
	}
	ending := pageview.Ending{Position: p, Streak: p.Day.Streak}
	if !moved {
		ending.Placing, err = s.Rounds.Placing(ctx, r, p.Ref)
	}
	if !moved && p.Mode == round.Daily && ending.Streak == 0 {
		var streakErr error
		ending.Streak, streakErr = standings.Streak(r.Scope.Read(ctx), r.User, r.Scope.Live())
		err = errors.Join(err, streakErr)
	}
	return pageview.WithFinish(v, reply, ending), err
}
