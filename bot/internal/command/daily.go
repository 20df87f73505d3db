package command

import (
	"context"
	"errors"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/view/adminview"
	"github.com/wordbot/wordbot/bot/internal/view/dayview"
)

// daily answers /daily.
func (s *Service) daily(ctx context.Context, r scope.Request) (chat.Reply, error) {
	if date, _, _ := action.AnswerTag.Cut(r.Text); date != "" {
		return s.Mornings.Answers(ctx, r.Scope, calendar.Date(date))
	}
	ref, err := s.Table.readDailyRef(r.Text, r.Scope)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case ref.Mode == round.Weekly:
		return s.openWeek(ctx, r, ref)
	case ref.Mode == round.Earlier:
		return s.openEarlier(ctx, r, ref)
	case ref.ID == "":
		if err := s.Daily.OpenLive(ctx, r.Scope); err != nil {
			return chat.Reply{}, err
		}
		ref.ID = string(r.Scope.Latest.Date)
	}
	notes := adminview.DayNotes(s.view(r), r.Scope)
	if ref.Name != "" {
		return s.openRound(ctx, r, ref, notes...)
	}
	day, own, err := s.liveDay(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	focused := likeliest(own)
	_, err = s.Rounds.For(r).Open(ctx, focused)
	return dayview.Overview(s.view(r), day, own, focused.Name, notes...), err
}

// liveDay opens the live day, and returns its puzzles and the sender's position in each. It begins no puzzle.
func (s *Service) liveDay(ctx context.Context, r scope.Request) (dayview.Day, []round.Position, error) {
	if err := s.Daily.OpenLive(ctx, r.Scope); err != nil {
		return dayview.Day{}, nil, err
	}
	day := *r.Scope.Latest
	rounds, roundsErr := s.Rounds.Overviews(ctx, r.Scope, day, nil)
	own, ownErr := s.Rounds.For(r).PeekAll(ctx, day, round.Daily)
	week, weekErr := s.Daily.LiveWeek(ctx, r.Scope)
	weekly, weeklyErr := s.Rounds.SoloOverviews(ctx, r.Scope, week...)
	return dayview.Day{Date: day.Date, ClosesAt: day.ClosesAt, Rounds: rounds, Weekly: weekly}, own, errors.Join(roundsErr, ownErr, weekErr, weeklyErr)
}

// likeliest returns the unfinished round that was opened last, or else the first.
func likeliest(own []round.Position) round.Ref {
	best := own[0]
	for _, p := range own {
		if !p.Outcome.Finished && (best.Outcome.Finished || p.Day.Focus > best.Day.Focus) {
			best = p
		}
	}
	return best.Ref
}

// openEarlier shows a closed day's round, or all of them if the ref names none.
func (s *Service) openEarlier(ctx context.Context, r scope.Request, ref round.Ref) (chat.Reply, error) {
	day, err := s.Daily.ClosedDay(ctx, r.Scope, ref.Date())
	if err != nil {
		return chat.Reply{}, err
	}
	if names := day.Names(); ref.Name == "" && len(names) == 1 {
		ref.Name = names[0]
	}
	if ref.Name != "" && day.Puzzle(ref.Name) == nil {
		return chat.Reply{}, round.NotOffered(*day, ref.Name)
	} else if ref.Name != "" {
		return s.openRound(ctx, r, ref)
	}
	own, err := s.Rounds.For(r).PeekAll(ctx, *day, round.Earlier)
	weekly := slices.DeleteFunc(s.Table.games.Names(round.Weekly), r.Scope.Settings.IsOff)
	return dayview.EarlierDay(s.view(r), day.Date, own, weekly), err
}

// home answers a visit to the player's own page of the bot, such as Slack's Home tab.
func (s *Service) home(ctx context.Context, r scope.Request) (chat.Reply, error) {
	day, own, err := s.liveDay(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	db, today := r.Scope.Read(ctx), r.Scope.Today()
	streak, streakErr := standings.Streak(db, r.User, today.Live)
	table, tableErr := standings.Rank(db, today.Period(standings.Week), today)
	if err := errors.Join(streakErr, tableErr); err != nil {
		return chat.Reply{}, err
	}
	return dayview.Home(s.view(r), day, own, streak, table, r.User), nil
}
