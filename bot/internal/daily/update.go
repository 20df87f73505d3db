package daily

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// dayUpdate changes a group's calendar within [Service.update].
type dayUpdate struct {
	*groupDay
	tx *store.Tx
}

type notMadeError struct{ date calendar.Date }

func (e *notMadeError) Error() string { return fmt.Sprintf("the puzzles of %s are not made", e.date) }

// open returns the day of the live date or a later one, and opens it if need
// be, which closes the one before.
func (u dayUpdate) open(date calendar.Date) (*store.Day, error) {
	previous := u.opened()
	if previous != nil && previous.Date == date {
		return previous, nil
	}
	day, err := u.toOpen(date)
	if err != nil {
		return nil, err
	}
	if previous != nil {
		previous.ClosesAt, previous.Excused = u.now, true
		if err := u.tx.SaveDay(*previous); err != nil {
			return nil, err
		}
	}
	if u.latest != nil {
		if err := u.tx.DropUnranked(u.latest.Date); err != nil {
			return nil, err
		}
	}
	u.latest = day
	return day, errors.Join(u.tx.SaveDay(*day), u.tx.Wake(store.TotalsTask, "", u.now.Add(standings.SettleAfter)))
}

func (u dayUpdate) openLive() error {
	_, err := u.open(u.live())
	return err
}

// toOpen returns a date's day as it is to be opened: the league's, or else the group's own.
func (u dayUpdate) toOpen(date calendar.Date) (*store.Day, error) {
	if u.league != nil && u.league.live() == date {
		return u.copyLeagueDay()
	}
	day, err := u.tx.Day(date)
	if day == nil {
		return nil, cmp.Or[error](err, &notMadeError{date})
	}
	day.ClosesAt, day.ChosenGame = u.calendar.Closes(date), u.state.ChosenGame
	return day, nil
}

// followChoice gives an open day the games that the group has chosen since, unless that takes away one that was played.
func (u dayUpdate) followChoice(day *store.Day) error {
	chosen := u.state.ChosenGame
	if chosen == day.ChosenGame || day.League != "" {
		return nil
	}
	played, err := u.tx.PlayedOtherThan(day.Date, chosen)
	if chosen == "" || !played {
		day.ChosenGame = chosen
	}
	return err
}

// followSchedule opens the live day and owes its post, if the time has come.
func (u dayUpdate) followSchedule() error {
	if !u.posting() || u.schedule.DueAt.After(u.now) {
		return nil
	}
	due := u.calendar.Opens(u.live())
	if u.stale(due) {
		dropped := reason.Reason{Code: "failure.dropped", Date: string(u.live())}
		return errors.Join(u.tx.NoteFailure(dropped.Encode(), u.now), u.advanceSchedule())
	}
	day, err := u.open(u.live())
	if err != nil {
		return err
	}
	if day.Posted {
		return u.advanceSchedule()
	}
	return u.owePost(day, u.schedule.Channel, due)
}

func (u dayUpdate) owePost(day *store.Day, channel chat.ID, due time.Time) error {
	day.PostChannel, day.PostDueAt = channel, due
	if err := errors.Join(u.followChoice(day), u.tx.SaveDay(*day)); err != nil {
		return err
	}
	return u.advanceSchedule()
}

func (u dayUpdate) advanceSchedule() error {
	if u.schedule == nil {
		return nil
	}
	u.schedule.DueAt = u.nextPost()
	return u.tx.SaveSchedule(*u.schedule)
}

// wake has the group's task look at what has changed. An admin has just used the
// bot, so it is in the group, even if the event that said so was lost.
func (u dayUpdate) wake() error {
	return errors.Join(u.tx.MarkPresent(u.now), u.tx.Wake(store.DailyTask, "", u.now))
}
