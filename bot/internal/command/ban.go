package command

import (
	"cmp"
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// ban answers /wordbot-admin ban.
func (s *Service) ban(ctx context.Context, r scope.Request) (chat.Reply, error) {
	member, err := s.namedMember(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	} else if member == r.User {
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "ban.yourself"})
	}
	err = r.Scope.Update(ctx, func(tx *store.Tx) error { return cmp.Or(tx.Ban(member), s.recount(tx)) })
	if err == nil {
		err = errors.Join(s.Play.Expel(ctx, r.Scope, member), s.Reminders.EndFor(ctx, r.Group, member))
	}
	return s.view(r).Say(reason.Reason{Code: "ban.done", Player: string(member)}), err
}

// unban answers /wordbot-admin unban. Its control leads back to the settings that it was on.
func (s *Service) unban(ctx context.Context, r scope.Request) (chat.Reply, error) {
	member, err := s.namedMember(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	err = r.Scope.Update(ctx, func(tx *store.Tx) error {
		if banned, err := tx.Unban(member); !banned {
			return cmp.Or(err, reason.Mistake(reason.Reason{Code: "ban.not_banned", Player: string(member)}))
		}
		return s.recount(tx)
	})
	return s.backToSettings(ctx, r, s.view(r).Say(reason.Reason{Code: "ban.lifted", Player: string(member)}), err)
}

// recount brings the standings that are shown as they go in line with the bans: the team's points, and the challenges' posts.
func (s *Service) recount(tx *store.Tx) error {
	day, dayErr := tx.LiveDay(s.Now())
	open, openErr := tx.OpenChallenges(s.Now())
	err := cmp.Or(dayErr, openErr)
	for _, challenge := range open {
		err = cmp.Or(err, tx.Wake(store.ChallengeTask, challenge.ID, s.Now()))
	}
	if day == nil {
		return err
	}
	return cmp.Or(err, tx.ScoreTeam(*day))
}

// namedMember is [Service.findMember] for a command that cannot do without one.
func (s *Service) namedMember(ctx context.Context, r scope.Request) (chat.ID, error) {
	if r.Text == "" {
		return "", reason.Mistake(reason.Reason{Code: "member.name_one", Detail: "/" + r.Command})
	}
	return s.findMember(ctx, r)
}
