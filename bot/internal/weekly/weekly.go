// Package weekly starts a group's game night every week. It only says when: from its first game on, the night is like any other.
package weekly

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/moderation"
	"github.com/wordbot/wordbot/bot/internal/outbox"
	"github.com/wordbot/wordbot/bot/internal/play"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/bot/internal/view/adminview"
)

// Service is safe for concurrent use. Its errors may be an admin's mistakes.
type Service struct {
	Play   *play.Service
	View   *view.View
	Outbox *outbox.Outbox
}

// Command answers /wordbot-admin schedule night.
func (s *Service) Command(ctx context.Context, r scope.Request) (chat.Reply, error) {
	sc, v := r.Scope, s.View.For(r.Scope)
	words := slices.DeleteFunc(split(r.Text), isFiller)
	if slices.Contains([]string{"off", "stop", "end", "cancel"}, strings.Join(words, " ")) {
		return v.Answer(reason.Reason{Code: "weekly.ended"}), sc.Update(ctx, drop)
	}
	if r.Direct || r.Group.IsPersonal() {
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "weekly.needs_channel"})
	}
	usual := sc.Calendar.Zone
	if sc.Schedule == nil {
		usual = nil
	}
	c, options, err := read(words, usual)
	if err = cmp.Or(err, moderation.CheckPuzzle(ctx, r, false)); err != nil {
		return chat.Reply{}, err
	}
	if why, refused := outbox.Refusal(r.Rights.CheckPosting(ctx)); refused {
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "schedule.cannot_post", Cause: &why})
	}
	w := store.WeeklyNight{
		Channel: r.Channel, Parent: r.Parent, DaysOff: c.DaysOff, Minute: c.Minute, Rounds: options.Rounds, Options: options.Options, Done: c.Current(sc.Now),
	}
	if usual == nil || c.Zone.String() != usual.String() {
		w.Zone = c.Zone.String()
	}
	var former *night
	err = sc.Update(ctx, func(tx *store.Tx) (err error) {
		former, err = load(tx.Reader, sc)
		return errors.Join(err, tx.SaveWeeklyNight(w), tx.Wake(store.NightTask, "", sc.Now))
	})
	return adminview.NightScheduled(v, night{w, c, nil}.describe(sc), former.describeIfAny(sc), r.Channel), err
}

func drop(tx *store.Tx) error {
	if had, err := tx.DropWeeklyNight(); had || err != nil {
		return err
	}
	return reason.Mistake(reason.Reason{Code: "weekly.none"})
}

// Status returns what admins are told of the group's weekly night, or nil if it has none.
func Status(ctx context.Context, sc *scope.Scope) (*adminview.Night, error) {
	n, err := load(sc.Read(ctx), sc)
	return n.describeIfAny(sc), err
}

func (n *night) describeIfAny(sc *scope.Scope) *adminview.Night {
	if n == nil {
		return nil
	}
	return new(n.describe(sc))
}

func (n night) describe(sc *scope.Scope) adminview.Night {
	when := calendar.Weekly{Day: calendar.DayName(n.DaysOff.Played()[0]), Clock: n.calendar.Clock(), Zone: n.Zone}
	shown := adminview.Night{
		Channel: n.Channel, Calendar: n.calendar, Games: n.games(), Line: line(when, n.games()), Next: n.calendar.Opens(n.nextDate(sc.Now)), Paused: n.obstacle,
	}
	if n.PauseReason != "" {
		shown.Paused = new(reason.Decode(n.PauseReason))
	}
	return shown
}
