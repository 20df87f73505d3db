package morning

import (
	"cmp"
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view/dayview"
)

func postName(date calendar.Date) string { return "daily/" + string(date) }

// send posts a day's message, and records how that went.
func (s *Service) send(ctx context.Context, sc *scope.Scope, day store.Day) error {
	reply, err := s.post(ctx, sc, day)
	if err != nil {
		return err
	}
	message := outbox.Message{Group: sc.Group, Channel: day.PostChannel, Name: postName(day.Date), DueAt: day.PostDueAt, Reply: reply}
	post, err := s.Outbox.Send(ctx, message)
	if _, busy := errors.AsType[*chat.BusyError](err); busy {
		return err
	}
	return errors.Join(err, sc.Update(ctx, func(tx *store.Tx) error {
		note := func(code reason.Code) error {
			return tx.NoteFailure(reason.Reason{Code: code, Date: string(day.Date)}.Encode(), s.Now())
		}
		inDoubt, maybeTwice := reason.Code("failure.in_doubt"), reason.Code("failure.maybe_twice")
		if s.Outbox.DropsMarks(sc.Group.Platform()) {
			inDoubt, maybeTwice = "failure.unmarked_in_doubt", "failure.unmarked_twice"
		}
		switch {
		case err != nil:
			return note("failure.retried")
		case post.Message == "":
			return errors.Join(note(inDoubt), tx.MarkPosted(day.Date, true))
		case post.Blind:
			return errors.Join(note(maybeTwice), tx.MarkPosted(day.Date, false))
		}
		return tx.MarkPosted(day.Date, false)
	}))
}

func (s *Service) post(ctx context.Context, sc *scope.Scope, day store.Day) (chat.Reply, error) {
	rounds, err := s.Rounds.Overviews(ctx, sc, day, nil)
	if err != nil {
		return chat.Reply{}, err
	}
	weekly, err := s.Daily.LiveWeek(ctx, sc)
	shown := dayview.Day{Date: day.Date, ClosesAt: day.ClosesAt, Rounds: rounds, Launches: chat.Launches(s.Outbox.Adapters[sc.Group.Platform()])}
	if err == nil {
		shown.Weekly, err = s.Rounds.SoloOverviews(ctx, sc, weekly...)
	}
	week, weekErr := s.newWeek(ctx, sc, day.Date)
	recap, recapErr := s.recap(ctx, sc, day.Date)
	if err := errors.Join(err, weekErr, recapErr); err != nil {
		return chat.Reply{}, err
	}
	post := dayview.Post(s.View.For(sc), shown, recap, week)
	post.Ping = sc.Settings.PingRole
	return post, nil
}

// Answers shows the whole recap of a closed date. It is read afresh, so it heeds the guard and the hidden players of the moment.
func (s *Service) Answers(ctx context.Context, sc *scope.Scope, date calendar.Date) (chat.Reply, error) {
	recap, err := s.recap(ctx, sc, min(date.Add(1), sc.Live()))
	if err != nil || recap == nil || recap.Date != date {
		return chat.Reply{}, cmp.Or(err, reason.Mistake(reason.Reason{Code: "daily.no_such_puzzle"}))
	}
	recap.Week, err = s.weekReports(ctx, sc, date)
	for i := range recap.Week {
		err = errors.Join(err, s.Guard.ClearResult(ctx, sc, &recap.Week[i].Overview))
	}
	return dayview.Answers(s.View.For(sc), *recap), err
}

// recap returns how the last day before the live one went, or nil if there was none.
func (s *Service) recap(ctx context.Context, sc *scope.Scope, live calendar.Date) (*dayview.Recap, error) {
	db := sc.Read(ctx)
	day, err := db.DayBefore(live)
	if day == nil {
		return nil, err
	}
	attempts, err := db.Attempts(day.Date)
	if err != nil {
		return nil, err
	}
	players := map[chat.ID]bool{}
	for _, a := range attempts {
		if len(a.Moves) > 0 {
			players[a.User] = true
		}
	}
	recap := &dayview.Recap{Date: day.Date, Players: len(players)}
	if recap.Podium, recap.Finds, err = standings.Recap(db, attempts); err != nil {
		return nil, err
	}
	if day.League != "" {
		if recap.League, err = standings.RankTeams(db, day.Date, day.Date); err != nil {
			return nil, err
		}
		if recap.HeldUntil, err = sc.InPlayUntil(db, day.League, day.Date); err != nil {
			return nil, err
		}
		recap.League.FinalAt = recap.HeldUntil
	}
	if recap.GroupStreak, err = standings.Streak(db, store.WholeGroup, live); err != nil {
		return nil, err
	}
	if !recap.HeldUntil.IsZero() {
		return recap, nil
	}
	recap.Rounds, err = s.Rounds.Overviews(ctx, sc, *day, attempts)
	for i := range recap.Rounds {
		err = errors.Join(err, s.Guard.ClearResult(ctx, sc, &recap.Rounds[i]))
	}
	return recap, err
}
