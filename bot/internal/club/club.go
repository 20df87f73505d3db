// Package club lets a channel play apart from its server or workspace. A club is stored as a group of
// its own, and a request's scope is the club's if it was made in the club's channel. So no other
// package has to tell a club from a group.
package club

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/access"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/daily"
	"github.com/wordbot/wordbot/bot/internal/league"
	"github.com/wordbot/wordbot/bot/internal/play"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
)

// Service is safe for concurrent use. Its errors may be an admin's mistakes.
type Service struct {
	Store  *store.Store
	Access *access.Service
	Daily  *daily.Service
	Play   *play.Service
	View   *view.View
}

// Verbs lists what may follow the command.
func Verbs() []string { return []string{"start", "end"} }

// Command answers /wordbot-admin club.
func (s *Service) Command(ctx context.Context, r scope.Request) (chat.Reply, error) {
	answer, text, _ := action.AnswerTag.Cut(r.Text)
	verb, text := chat.SplitCommand(text)
	verb = strings.TrimRight(verb, ".!")
	switch {
	case r.Group.IsPersonal():
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "club.needs_channel"})
	case answer != "" && r.Source == chat.Pressed:
		return s.answerEnd(ctx, r.Scope, answer)
	case verb == "start":
		return s.start(ctx, r, text)
	case verb == "end" || answer != "":
		return s.answerEnd(ctx, r.Scope, "")
	case verb == "" || verb == "list":
		return s.list(ctx, r)
	}
	return chat.Reply{}, reason.Mistake(reason.Reason{Code: "club.no_such_verb", Typed: verb, Fix: reason.FixName(action.Club, verb, text, Verbs())})
}

// answerEnd asks whether to end a club, unless the admin has answered.
func (s *Service) answerEnd(ctx context.Context, sc *scope.Scope, answer string) (chat.Reply, error) {
	switch v := s.View.For(sc); {
	case !sc.Group.IsClub():
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "club.none_here"})
	case answer == "yes":
		return v.Answer(reason.Reason{Code: "club.ended"}), s.End(ctx, sc)
	case answer == "no":
		return v.Answer(reason.Reason{Code: "club.kept"}), nil
	default:
		buttons := chat.Buttons{v.AnswerButton("button.end_club", action.Club, "yes"), v.AnswerButton("button.keep_club", action.Club, "no")}
		question := v.Text("club.ask_end")
		if sc.League != nil {
			question = view.Sentences(question, v.Text("club.leaves_league"))
		}
		return v.Private(question, buttons), nil
	}
}

// pausedByEnd marks a schedule that resumes when its club is started again.
var pausedByEnd = reason.Reason{Code: "club.paused_by_end"}

// End gives a club's channel back to its group, takes it out of any league, and ends what is being played there.
// The schedule is paused first, so that the days until any new start break no streak.
func (s *Service) End(ctx context.Context, sc *scope.Scope) error {
	var err error
	if sc.Posting() {
		err = s.Daily.Suspend(ctx, sc, pausedByEnd)
	}
	err = errors.Join(err, league.Leave(ctx, s.Daily, sc), sc.Update(ctx, func(tx *store.Tx) error { return tx.EndClub(sc.Now) }))
	_, vacateErr := s.Play.Vacate(ctx, *sc, "")
	return errors.Join(err, vacateErr)
}

// VacateThread ends what the group was playing in a request's thread before its channel became a club. That cannot
// be done at the club's start, since a game does not record which channel its thread is in.
func (s *Service) VacateThread(ctx context.Context, r scope.Request) (ended bool, _ error) {
	if !r.Group.IsClub() || r.Parent == "" || r.Parent == r.Channel {
		return false, nil
	}
	group, err := s.Daily.Scope(ctx, r.Group.Home(), "")
	if err != nil {
		return false, err
	}
	return s.Play.Vacate(ctx, *group, r.Channel)
}

// channelOf returns the channel that a request was made in, or whose thread it was made in.
func channelOf(r scope.Request) chat.ID { return cmp.Or(r.Parent, r.Channel) }
