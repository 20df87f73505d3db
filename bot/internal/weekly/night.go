package weekly

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// night is a stored weekly night, with what follows from its group's settings.
type night struct {
	store.WeeklyNight
	calendar calendar.Calendar
	// obstacle is set while the group may not play in the channel. The nights go on once it may again.
	obstacle *reason.Reason
}

// load returns nil if the group has no weekly night.
func load(db store.Reader, sc *scope.Scope) (*night, error) {
	w, err := db.WeeklyNight()
	if w == nil {
		return nil, err
	}
	zone, zoneErr := calendar.LoadZone(cmp.Or(w.Zone, sc.Calendar.Zone.String()))
	clubs, err := db.Clubs()
	if err = cmp.Or(err, zoneErr); err != nil {
		return nil, err
	}
	n := &night{WeeklyNight: *w, calendar: calendar.Calendar{Minute: w.Minute, Zone: zone, DaysOff: w.DaysOff}}
	holdsChannel := func(c store.Club) bool {
		return c.ID != sc.Group && c.EndedAt.IsZero() && c.Channel == cmp.Or(w.Parent, w.Channel)
	}
	if slices.ContainsFunc(clubs, holdsChannel) {
		n.obstacle = &reason.Reason{Code: "weekly.in_club"}
	} else if !sc.Settings.Moderation.Allows(n.request(sc).Request) {
		n.obstacle = &reason.Reason{Code: "weekly.closed"}
	}
	return n, nil
}

// request stands for the command that nobody typed.
func (n night) request(sc *scope.Scope) scope.Request {
	return scope.Request{Request: chat.Request{Group: sc.Group, Channel: n.Channel, Parent: n.Parent}, Scope: sc}
}

func (n night) games() store.Night { return store.Night{Rounds: n.Rounds, Options: n.Options} }

// nextDate returns the first date whose night has not started and still may. It goes by dates, so a change of zone repeats no night.
func (n night) nextDate(now time.Time) calendar.Date {
	date := n.calendar.Next(n.calendar.Current(now.Add(-maxLate - time.Nanosecond)))
	if date == n.Done {
		return n.calendar.Next(date)
	}
	return date
}

// replace stores a changed night, and reports false if an admin has changed it or its channel since it was read.
func (n night) replace(tx *store.Tx, sc *scope.Scope, changed store.WeeklyNight) (bool, error) {
	stored, err := load(tx.Reader, sc)
	if stored == nil || stored.WeeklyNight != n.WeeklyNight || (stored.obstacle == nil) != (n.obstacle == nil) {
		return false, err
	}
	return true, tx.SaveWeeklyNight(changed)
}

// save is [night.replace] in a transaction of its own.
func (n night) save(ctx context.Context, sc *scope.Scope, changed store.WeeklyNight) error {
	return sc.Update(ctx, func(tx *store.Tx) error {
		_, err := n.replace(tx, sc, changed)
		return err
	})
}
