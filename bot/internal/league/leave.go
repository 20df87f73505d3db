package league

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/daily"
	"github.com/wordbot/wordbot/bot/internal/names"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
)

// maxChoices is what a menu holds.
const maxChoices = 25

// Leave makes a group's live day its last in its league, if it is in one.
func Leave(ctx context.Context, days *daily.Service, member *scope.Scope) error {
	if member.League == nil || member.Blocked || !member.Team.PlaysOn(member.Live()) {
		return nil
	}
	return changeLeaving(ctx, days, member, func(team *store.Team) { team.Quit = true })
}

// changeLeaving edits why a team is leaving. It leaves after its own live day, unless no reason remains.
func changeLeaving(ctx context.Context, days *daily.Service, member *scope.Scope, edit func(*store.Team)) error {
	err := league{Scope: member.League}.changeTeam(ctx, member.Group, member.Live(), func(teams []store.Team, team *store.Team) error {
		edit(team)
		if team.Quit || team.Removed {
			team.LastDay = member.Live()
			return nil
		}
		team.LastDay = ""
		return checkRoom(teams, team.Group, team.Name)
	})
	return cmp.Or(err, days.Retime(ctx, member))
}

// stay cancels a team's own leaving, or with a name the founder's removal of that team.
func (s *Service) stay(ctx context.Context, v *view.View, l league, name string) (chat.Reply, error) {
	switch {
	case l.own.Removed:
		return chat.Reply{}, reason.Mistake(l.leaving())
	case l.own.Quit && (name == "" || isCalled(l.own, name)):
		return v.Answer(reason.Reason{Code: "teams.stays"}), changeLeaving(ctx, s.Daily, l.member, func(team *store.Team) { team.Quit = false })
	case name == "" && store.Founder(l.teams) != l.own.Group:
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "teams.not_leaving"})
	}
	other, err := s.setRemoved(ctx, l, name, false)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case other.Team.Quit:
		return v.Answer(reason.Reason{Code: "league.removed", Detail: other.Team.Name, At: other.ClosesAt(), Distant: true}), nil
	}
	return v.Answer(reason.Reason{Code: "teams.other_stays", Detail: other.Team.Name}), nil
}

func (s *Service) remove(ctx context.Context, v *view.View, l league, name string) (chat.Reply, error) {
	other, err := s.setRemoved(ctx, l, name, true)
	if err != nil {
		return chat.Reply{}, err
	}
	removed := reason.Reason{Code: "league.removed", Detail: other.Team.Name, At: other.ClosesAt(), Distant: true}
	return v.Replacing(v.Reason(removed), chat.Buttons{v.Button("teams.keep", action.League.With("stay", other.Team.Name))}), nil
}

// setRemoved lets the founder remove a team by its name, or take that back, and has the team told. It returns the team's scope.
func (s *Service) setRemoved(ctx context.Context, l league, name string, removed bool) (*scope.Scope, error) {
	if store.Founder(l.teams) != l.own.Group {
		return nil, reason.Mistake(reason.Reason{Code: "league.founder_only"})
	}
	unknown, verb := reason.Reason{Code: "league.no_such_team"}, "remove"
	if !removed {
		unknown.Code, verb = "teams.not_removed", "stay"
	}
	// A team in a later zone may still be on a date that the founder has left behind.
	teams, err := l.Read(ctx).Teams(l.member.Calendar.Previous(l.member.Live()).Add(-1))
	if err != nil {
		return nil, err
	}
	for _, team := range teams {
		switch {
		case team.Group == l.own.Group || team.Removed == removed:
		case isCalled(team, name):
			other, err := s.Daily.Scope(ctx, team.Group, "")
			if err != nil {
				return nil, err
			} else if other.League == nil {
				continue
			}
			err = changeLeaving(ctx, s.Daily, other, func(team *store.Team) { team.Removed = removed })
			return other, errors.Join(err, other.Update(ctx, func(tx *store.Tx) error { return tx.Wake(store.LeagueTask, "", other.Now) }))
		case len(unknown.Choices) < maxChoices && team.Name != "" && team.PlaysOn(l.member.Live()):
			unknown.Choices = append(unknown.Choices, chat.Option{Label: team.Name, Action: action.League.With(verb, team.Name)})
		}
	}
	return nil, reason.Mistake(unknown)
}

func isCalled(team store.Team, typed string) bool {
	return typed != "" && strings.EqualFold(team.Name, strings.Trim(names.Clean(typed), `"“”«»`))
}

func (l league) leaving() reason.Reason {
	if l.own.Removed {
		return reason.Reason{Code: "teams.removed", At: l.member.ClosesAt(), Distant: true}
	}
	return reason.Reason{Code: "league.leaving", At: l.member.ClosesAt(), Distant: true}
}

// showLeaving says when a team leaves, with the button that cancels that if the team may.
func showLeaving(v *view.View, l league) []chat.Block {
	if l.own.Removed {
		return []chat.Block{v.Reason(l.leaving())}
	}
	return []chat.Block{v.Reason(l.leaving()), chat.Buttons{v.Button("teams.stay", action.League.With("stay"))}}
}
