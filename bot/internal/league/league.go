// Package league lets groups play each other: it founds leagues, and lets teams join and leave.
// The daily package keeps a member in step with its league, and standings ranks the teams.
package league

import (
	"context"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/daily"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
)

// Service is safe for concurrent use. Its errors may be an admin's mistakes.
type Service struct {
	Daily *daily.Service
	View  *view.View
}

// Verbs lists what may follow the command.
func Verbs() []string { return []string{"create", "invite", "join", "leave", "stay", "remove", "as"} }

// league is a league's scope with its teams, as one group's admins are told of it.
type league struct {
	*scope.Scope
	teams []store.Team
	// own is zero for a group that has yet to join.
	own store.Team
	// member is the scope of the group whose admins are told.
	member *scope.Scope
}

// leagueOf returns the league of a group that is in one.
func leagueOf(ctx context.Context, member *scope.Scope) (league, error) {
	if member.League == nil {
		return league{}, reason.Mistake(reason.Reason{Code: "league.in_none"})
	}
	teams, err := member.Teams(ctx)
	return league{member.League, teams, *member.Team, member}, err
}

// Command answers /wordbot-admin league.
func (s *Service) Command(ctx context.Context, r scope.Request) (chat.Reply, error) {
	agreed, team := cutConsent(r.Text)
	if agreed.code != "" {
		r.Text = "join " + agreed.code + " as " + team
	} else if _, pasted, found := strings.Cut(r.Text, "admin league join "); found {
		// An invitation is pasted whole, sometimes after the command.
		r.Text = "join " + pasted
	}
	verb, text := chat.SplitCommand(r.Text)
	r.Text = text
	switch {
	case r.Group.IsPersonal():
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "league.personal"})
	case verb != "" && !slices.Contains(Verbs(), verb):
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "league.no_such_verb", Typed: verb, Fix: reason.FixName(action.League, verb, text, Verbs())})
	case r.Scope.League != nil && (verb == "create" || verb == "join"):
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "league.already_in", Detail: r.Scope.League.Settings.LeagueName})
	case verb == "create":
		return s.create(ctx, r)
	case verb == "join":
		return s.join(ctx, r, agreed)
	}
	l, err := leagueOf(ctx, r.Scope)
	switch v := s.View.For(r.Scope); {
	case err != nil:
		return chat.Reply{}, err
	case verb == "invite":
		return s.invite(ctx, r.Scope, l)
	case verb == "leave":
		l.own.Quit = true
		return v.Private(showLeaving(v, l)...), Leave(ctx, s.Daily, r.Scope)
	case verb == "stay":
		return s.stay(ctx, v, l, text)
	case verb == "remove":
		return s.remove(ctx, v, l, text)
	case verb == "as":
		return l.rename(ctx, v, text)
	default:
		return showLeague(v, l), nil
	}
}
