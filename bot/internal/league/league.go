// Package league lets groups play each other: it founds leagues, and lets teams join and leave.
// The daily package keeps a member in step with its league, and standings ranks the teams.
package league

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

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
	Now   func() time.Time
}

// Verbs lists what may follow the command.
func Verbs() []string { return []string{"create", "invite", "join", "leave", "remove", "as"} }

// Command answers /wordbot-admin league.
func (s *Service) Command(ctx context.Context, r scope.Request) (chat.Reply, error) {
	// An invitation is pasted whole, sometimes after the command.
	if _, pasted, found := strings.Cut(r.Text, "admin league join "); found {
		r.Text = "join " + pasted
	}
	verb, text := chat.SplitCommand(r.Text)
	r.Text = text
	own, err := membership(ctx, r.Scope)
	switch starts := verb == "create" || verb == "join"; {
	case err != nil:
		return chat.Reply{}, err
	case r.Group.IsPersonal():
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "league.personal"})
	case verb != "" && !slices.Contains(Verbs(), verb):
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "league.no_such_verb", Typed: verb, Fix: reason.FixName(action.League, verb, text, Verbs())})
	case starts && own != nil:
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "league.already_in", Detail: own.Name})
	case !starts && own == nil:
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "league.in_none"})
	}
	switch verb {
	case "create":
		return s.create(ctx, r)
	case "join":
		return s.join(ctx, r)
	case "invite":
		return s.invite(ctx, r.Scope, *own)
	case "leave":
		return s.View.For(r.Scope).Say(reason.Reason{Code: "league.leaving", At: own.ClosesAt, Distant: true}), s.dismiss(ctx, r.Scope, *own, own.Own)
	case "remove":
		return s.remove(ctx, r.Scope, *own, text)
	case "as":
		return s.rename(ctx, r.Scope, *own, text)
	}
	return showLeague(s.View.For(r.Scope), *own), nil
}

// membership returns a group's league as it stands, or nil.
func membership(ctx context.Context, sc *scope.Scope) (*Details, error) {
	if sc.League == nil {
		return nil, nil
	}
	league, err := describe(ctx, sc.League)
	league.Own = *sc.Team
	return &league, err
}

func describe(ctx context.Context, league *scope.Scope) (Details, error) {
	live, settings := league.Live(), league.Settings
	teams, err := league.Read(ctx).Teams(live)
	return Details{
		Name: settings.LeagueName, Language: settings.Language, ChosenGame: settings.ChosenGame, Calendar: league.Calendar, Teams: teams,
		Live: live, ClosesAt: cmp.Or(league.OpenDay(), &store.Day{ClosesAt: league.Calendar.Closes(live)}).ClosesAt,
	}, err
}
