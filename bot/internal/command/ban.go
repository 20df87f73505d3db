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
	// On Discord the name may be known in this club alone, and the list of bans shows it everywhere.
	names, err := r.Scope.Read(ctx).Names([]chat.ID{member})
	if err != nil {
		return chat.Reply{}, err
	}
	err = s.whereverKnown(ctx, r, member, func(sc *scope.Scope) error {
		err := sc.Update(ctx, func(tx *store.Tx) error {
			return cmp.Or(tx.Ban(member), tx.SaveName(member, names[member].Name), s.recount(tx))
		})
		if err != nil {
			return err
		}
		return errors.Join(s.Play.Expel(ctx, sc, member), s.Reminders.EndFor(ctx, sc.Group, member))
	})
	return s.sayOfAllClubs(ctx, r, reason.Reason{Code: "ban.done", Player: string(member)}, err)
}

// unban answers /wordbot-admin unban. Its control leads back to the settings that it was on.
func (s *Service) unban(ctx context.Context, r scope.Request) (chat.Reply, error) {
	member, err := s.namedMember(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	err = s.whereverKnown(ctx, r, member, func(sc *scope.Scope) error {
		return sc.Update(ctx, func(tx *store.Tx) error {
			if banned, err := tx.Unban(member); !banned {
				return cmp.Or(err, reason.Mistake(reason.Reason{Code: "ban.not_banned", Player: string(member)}))
			}
			return s.recount(tx)
		})
	})
	reply, err := s.sayOfAllClubs(ctx, r, reason.Reason{Code: "ban.lifted", Player: string(member)}, err)
	return s.backToSettings(ctx, r, reply, err)
}

// whereverKnown acts on a request's server or workspace, and then on each of its clubs that keeps anything of a member, ended or not.
func (s *Service) whereverKnown(ctx context.Context, r scope.Request, member chat.ID, act func(*scope.Scope) error) error {
	actOn := func(group chat.ID) error {
		sc, err := s.Daily.Scope(ctx, group, r.User)
		if err != nil {
			return err
		}
		return act(sc)
	}
	if err := actOn(r.Group.Home()); err != nil {
		return err
	}
	groups, err := s.Store.GroupsOf(ctx, member)
	for _, group := range groups {
		if group.IsClub() && group.Home() == r.Group.Home() {
			err = errors.Join(err, actOn(group))
		}
	}
	return err
}

// sayOfAllClubs confirms a ban or an unban, and adds how far it reaches if the group has clubs.
func (s *Service) sayOfAllClubs(ctx context.Context, r scope.Request, done reason.Reason, err error) (chat.Reply, error) {
	if err != nil {
		return chat.Reply{}, err
	}
	clubs, err := r.Scope.Read(ctx).Clubs()
	return s.noteReach(r, s.view(r).Say(done), clubs, "reach.everywhere"), err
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
