package morning

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/displayname"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view/tableview"
)

// WorkLeague runs a team's league task. With a month it posts how that season ended, and otherwise any news of a removal.
func (s *Service) WorkLeague(ctx context.Context, sc *scope.Scope, month string) (next time.Time, err error) {
	if month == "" {
		err = s.tellOfRemoval(ctx, sc)
	} else if next, err = seasonInPlayUntil(ctx, sc, store.Period(month)); err == nil && next.IsZero() {
		err = s.postSeasonEnd(ctx, sc, store.Period(month))
	}
	if _, refused := outbox.Refusal(err); refused {
		return time.Time{}, nil
	}
	return next, err
}

func (s *Service) tellOfRemoval(ctx context.Context, sc *scope.Scope) error {
	team, err := sc.Read(ctx).TeamOn("")
	if team == nil || team.Quit || team.Removed == (team.Notices%2 == 1) {
		return err
	}
	league, err := sc.Read(ctx).League(team.League).State()
	if err != nil {
		return err
	}
	name := displayname.Shown(sc.Language(), league.LeagueName)
	news := reason.Reason{Code: "teams.told_stays", Detail: name}
	if team.Removed {
		news = reason.Reason{Code: "teams.told_removed", Detail: name, Date: string(team.LastDay)}
	}
	message := outbox.Message{Group: sc.Group, Channel: team.Channel, Name: fmt.Sprint("league/", team.Notices), DueAt: sc.Now}
	if sc.HasChannel() {
		message.Channel = sc.Schedule.Channel
	} else if message.Channel == "" {
		return nil
	}
	v := s.View.For(sc)
	message.Reply = v.Public(v.Reason(news))
	if _, err := s.Outbox.Send(ctx, message); err != nil {
		return err
	}
	return sc.Update(ctx, func(tx *store.Tx) error { return tx.SetNotices(team.Notices + 1) })
}

// seasonInPlayUntil is [scope.Scope.InPlayUntil] for the last date of a month, in the league that the group was in then.
func seasonInPlayUntil(ctx context.Context, sc *scope.Scope, month store.Period) (time.Time, error) {
	db, last := sc.Read(ctx), sc.Calendar.Previous(month.FirstDay().LastOfMonth().Add(1))
	team, err := db.TeamOn(last.Add(-1))
	if team == nil {
		return time.Time{}, err
	}
	return sc.InPlayUntil(db, team.League, last)
}

// holdSeasonEnd reports whether another team is still playing a season, and if so has its end posted later.
func (s *Service) holdSeasonEnd(ctx context.Context, sc *scope.Scope, month store.Period) (bool, error) {
	until, err := seasonInPlayUntil(ctx, sc, month)
	if err != nil || until.IsZero() {
		return false, err
	}
	return true, sc.Update(ctx, func(tx *store.Tx) error { return tx.Wake(store.LeagueTask, string(month), until) })
}

func namesAWord(t store.Title) bool { return t.Word != "" }

func (s *Service) postSeasonEnd(ctx context.Context, sc *scope.Scope, month store.Period) error {
	db := sc.Read(ctx)
	titles, titlesErr := db.SeasonTitles(month)
	teams, teamsErr := standings.RankTeams(db, month.FirstDay(), month.FirstDay().LastOfMonth())
	titles = slices.DeleteFunc(titles, func(t store.Title) bool { return !namesAWord(t) })
	if err := errors.Join(titlesErr, teamsErr); err != nil || !sc.Posting() || len(titles)+len(teams.Teams) == 0 {
		return err
	}
	scene, err := s.scene(ctx, sc)
	if err != nil {
		return err
	}
	reply := tableview.SeasonEnd(scene, month, titles, teams)
	_, err = s.Outbox.Send(ctx, outbox.Message{Group: sc.Group, Channel: sc.Schedule.Channel, Name: "season/" + string(month) + "/league", DueAt: sc.Now, Reply: reply})
	return err
}
