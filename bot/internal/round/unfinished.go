package round

import (
	"context"

	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/scope"
)

// maxUnfinished is as many as a menu holds in chat.
const maxUnfinished = 25

// Unfinished is a solo or an earlier day that a player is in the middle of.
type Unfinished struct {
	Ref
	// Subject tells one solo from another.
	Subject rules.Subject
}

// Unfinished lists the sender's solos, and then their earlier days, in one statement.
func (s *Service) Unfinished(ctx context.Context, r scope.Request) (list []Unfinished, _ error) {
	stored, err := r.Scope.Read(ctx).Unfinished(r.User, maxUnfinished)
	for _, u := range stored {
		if len(u.Puzzle) == 0 {
			list = append(list, Unfinished{Ref: EarlierRef(calendar.Date(u.Round), u.Kind)})
			continue
		}
		ref := Ref{Solo, u.Round, u.Kind}
		position, err := s.Games.Start(ref, u.Puzzle)
		if err != nil {
			return nil, err
		}
		list = append(list, Unfinished{ref, position.Subject()})
	}
	return list, err
}
