package command

import (
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view/channelview"
	"github.com/wordbot/wordbot/bot/internal/view/pageview"
)

// watch answers a [chat.Watching] request. It changes nothing, so a page that is
// left open does not draw the player's moves in chat to its round.
func (s *Service) watch(ctx context.Context, r scope.Request) (chat.Reply, error) {
	ref, _, err := s.Table.games.CutRef(r.Text)
	if err != nil {
		return chat.Reply{}, err
	} else if ref == (round.Ref{}) {
		reply, err := s.listPuzzles(ctx, r)
		reply.StaleAt = staleAt(r.Scope, round.Position{})
		return reply, err
	}
	return s.watchRound(ctx, r, ref)
}

func (s *Service) watchRound(ctx context.Context, r scope.Request, ref round.Ref) (chat.Reply, error) {
	p, err := s.Rounds.For(r).Watch(ctx, ref)
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := s.position(ctx, r, p)
	reply.StaleAt = staleAt(r.Scope, p)
	if err == nil && p.Mode == round.Daily && p.Day.Closed {
		reply.Play.Notice = pageview.Closed(s.view(r), p)
	}
	return reply, err
}

// standingsOf returns what a game's channel has been told of its players: the scoreboard, and at the end the result.
func (s *Service) standingsOf(ctx context.Context, sc *scope.Scope, game string) ([]chat.Block, error) {
	v := s.View.For(sc)
	told, err := s.Rounds.Broadcast(ctx, sc, game)
	if err != nil {
		return nil, err
	}
	if told.Ending == store.Running {
		return v.Show(v.Look(told.Ref()).Scoreboard, told.Overview), nil
	}
	var night []chat.Block
	if err = s.Guard.ClearResult(ctx, sc, &told.Overview); err == nil && told.Night.ID != "" {
		night, err = s.Play.AfterRound(ctx, sc, told.Game)
	}
	return append(night, channelview.Result(v, told).Blocks...), err
}

// earlierDaysListed is as many as a [chat.Choice] holds.
const earlierDaysListed = 25

func (s *Service) listPuzzles(ctx context.Context, r scope.Request) (chat.Reply, error) {
	day, own, err := s.liveDay(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	db, puzzles := r.Scope.Read(ctx), pageview.Puzzles{Player: r.User, Day: day, Own: own}
	for date := r.Scope.Live(); len(puzzles.Earlier) < earlierDaysListed; {
		date = r.Scope.Calendar.Previous(date)
		puzzles.Earlier = append(puzzles.Earlier, date)
	}
	for _, o := range day.Weekly {
		p, err := s.Rounds.For(r).Peek(ctx, o.Ref)
		if err != nil {
			return chat.Reply{}, err
		}
		puzzles.OwnWeekly = append(puzzles.OwnWeekly, p)
	}
	var streakErr, attendanceErr, unfinishedErr, channelErr error
	puzzles.Streak, streakErr = standings.Streak(db, r.User, day.Date)
	puzzles.Attendance, attendanceErr = db.Attendance(day.Date)
	puzzles.Unfinished, unfinishedErr = s.Rounds.Unfinished(ctx, r)
	puzzles.InChannel = r.Channel != "" && !r.Group.IsPersonal()
	if puzzles.InChannel {
		puzzles.Running, puzzles.Challenges, channelErr = s.Play.InChannel(ctx, r)
	}
	if err := errors.Join(streakErr, attendanceErr, unfinishedErr, channelErr); err != nil {
		return chat.Reply{}, err
	}
	return pageview.List(s.view(r), puzzles), nil
}
