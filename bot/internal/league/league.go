// Package league lets groups play each other: it founds leagues, and lets teams join and leave.
// The daily package keeps a member in step with its league, and standings ranks the teams.
package league

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/daily"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/words"
)

// Service is safe for concurrent use. Its errors may be an admin's mistakes.
type Service struct {
	Store *store.Store
	Words *words.Shelf
	Daily *daily.Service
	View  view.ByGroup
	Now   func() time.Time
}

const command = "/wordbot-admin league"

// Verbs lists what may follow the command.
func Verbs() []string { return []string{"create", "invite", "join", "leave", "remove", "as"} }

// Command answers /wordbot-admin league.
func (s *Service) Command(ctx context.Context, r chat.Request) (chat.Reply, error) {
	// An invitation is pasted whole, sometimes after the command.
	if _, pasted, found := strings.Cut(r.Text, "admin league join "); found {
		r.Text = "join " + pasted
	}
	verb, text := chat.SplitCommand(r.Text)
	r.Text = text
	own, err := s.membership(ctx, r.Group)
	switch starts := verb == "create" || verb == "join"; {
	case err != nil:
		return chat.Reply{}, err
	case r.Group.IsPersonal():
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "league.personal"})
	case verb != "" && !slices.Contains(Verbs(), verb):
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "league.no_such_verb", Typed: verb, Fix: reason.FixName(command+" ", verb, text, Verbs())})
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
		return s.invite(ctx, *own)
	case "leave":
		return s.View(r.Group).Say(reason.Reason{Code: "league.leaving", At: own.ClosesAt}), s.dismiss(ctx, *own, own.Own)
	case "remove":
		return s.remove(ctx, *own, text)
	case "as":
		return s.rename(ctx, *own, text)
	}
	return s.View(r.Group).League(*own), nil
}

// membership returns a group's league as it stands, or nil.
func (s *Service) membership(ctx context.Context, group chat.ID) (*view.League, error) {
	team, err := s.Store.Read(ctx, group).Team()
	if team == nil {
		return nil, err
	}
	league, err := s.describe(ctx, team.League)
	league.Own = *team
	return &league, err
}

func (s *Service) describe(ctx context.Context, id chat.ID) (view.League, error) {
	today, err := s.Daily.Today(ctx, id)
	if err != nil {
		return view.League{}, err
	}
	db := s.Store.Read(ctx, id)
	state, stateErr := db.State()
	teams, teamsErr := db.Teams(today.Live)
	day, dayErr := db.LiveDay(today.Now)
	return view.League{
		Name: state.LeagueName, Language: state.Language, ChosenGame: state.ChosenGame, Calendar: today.Calendar, Teams: teams,
		Live: today.Live, ClosesAt: cmp.Or(day, &store.Day{ClosesAt: today.Closes(today.Live)}).ClosesAt,
	}, errors.Join(stateErr, teamsErr, dayErr)
}
