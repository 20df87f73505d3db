package daily

import (
	"context"
	"errors"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// FollowSchedule opens the live day and makes its post owed, if the time for that has come.
func (s *Service) FollowSchedule(ctx context.Context, sc *scope.Scope) error {
	return s.update(ctx, sc, dayUpdate.followSchedule)
}

// PostNow makes today's post owed, unless it has gone out. It goes to the schedule's channel, or
// without a usable one to here. If that is where it would go, hereErr is why it cannot, or nil.
// PostNow returns the date of any day that it closed early.
func (s *Service) PostNow(ctx context.Context, sc *scope.Scope, here chat.ID, hereErr error) (cutShort calendar.Date, _ error) {
	err := s.update(ctx, sc, func(u dayUpdate) error {
		channel := here
		if u.HasChannel() && u.Schedule.PauseReason == "" {
			channel = u.Schedule.Channel
		}
		if hereErr != nil && channel == here {
			return hereErr
		}
		if earlier := u.OpenDay(); earlier != nil && earlier.Date != PostDate(u.Scope) {
			cutShort = earlier.Date
		}
		day, err := u.open(PostDate(u.Scope))
		if err != nil || day.Posted {
			return err
		}
		return errors.Join(u.owePost(day, channel, u.Now), u.wake())
	})
	return cutShort, err
}

// PostDate returns the date that an admin means by "today's post". A league's day never opens early.
func PostDate(sc *scope.Scope) calendar.Date {
	if date := sc.Calendar.Today(sc.Now); sc.Calendar.Plays(date) && sc.League == nil {
		return max(date, sc.Live())
	}
	return sc.Live()
}

func (u dayUpdate) followSchedule() error {
	if !u.Posting() || u.Schedule.DueAt.After(u.Now) {
		return nil
	}
	due := u.Calendar.Opens(u.Live())
	if u.TooLateToPost(due) {
		dropped := reason.Reason{Code: "failure.dropped", Date: string(u.Live())}
		return errors.Join(u.tx.NoteFailure(dropped.Encode(), u.Now), u.advanceSchedule())
	}
	day, err := u.open(u.Live())
	if err != nil {
		return err
	}
	if day.Posted {
		return u.advanceSchedule()
	}
	return u.owePost(day, u.Schedule.Channel, due)
}

func (u dayUpdate) owePost(day *store.Day, channel chat.ID, due time.Time) error {
	day.PostChannel, day.PostDueAt = channel, due
	if err := errors.Join(u.followChoice(day), u.tx.SaveDay(*day)); err != nil {
		return err
	}
	return u.advanceSchedule()
}

func (u dayUpdate) advanceSchedule() error {
	if u.Schedule == nil {
		return nil
	}
	u.Schedule.DueAt = u.nextPost()
	return u.tx.SaveSchedule(*u.Schedule)
}

// followChoice gives an open day the games that the group has chosen since, unless that takes away one that was played.
func (u dayUpdate) followChoice(day *store.Day) error {
	chosen := u.Settings.ChosenGame
	if chosen == day.ChosenGame || day.League != "" {
		return nil
	}
	played, err := u.tx.PlayedOtherThan(day.Date, chosen)
	if chosen == "" || !played {
		day.ChosenGame = chosen
	}
	return err
}

// nextPost returns when the next scheduled post falls due.
func (u dayUpdate) nextPost() time.Time {
	live, day := u.Live(), u.OpenDay()
	postedOrOwed := day != nil && (day.Posted || day.PostChannel != "")
	if opens := u.Calendar.Opens(live); opens.After(u.Now) && u.Calendar.Plays(live) && !postedOrOwed {
		return opens
	}
	return u.Calendar.Closes(max(live, u.Calendar.Current(u.Now)))
}
