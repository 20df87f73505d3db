package scope

import (
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// InPlayUntil returns when the last of a league's teams stops earning points with a date. It returns
// the zero time if that has passed, or if the league is "".
func (sc *Scope) InPlayUntil(db store.Reader, league chat.ID, date calendar.Date) (until time.Time, _ error) {
	if league == "" {
		return until, nil
	}
	day, err := db.League(league).Day(date)
	if day != nil && !day.ClosesAt.IsZero() {
		until = day.ClosesAt
	} else if err == nil {
		until, err = sc.LastClosing(db.League(league), date)
	}
	if !until.After(sc.Now) {
		return time.Time{}, err
	}
	return until, err
}

// LastClosing works out when the last of a league's teams closes a date, by their hours and the scope's days.
func (sc *Scope) LastClosing(league store.Reader, date calendar.Date) (last time.Time, _ error) {
	hours, err := league.TeamHours(date)
	for _, h := range hours {
		closes, c := h.ClosesAt, sc.Calendar
		if zone, err := calendar.LoadZone(h.Zone); h.Zone != "" && err == nil {
			c.Minute, c.Zone = h.Minute, zone
		}
		// An open day may yet follow a change of the league's days.
		if (!h.Reached || closes.After(sc.Now)) && c.Closes(date).After(closes) {
			closes = c.Closes(date)
		}
		if closes.After(last) {
			last = closes
		}
	}
	return last, err
}

// StillInPlay is the mistake of asking for what a league holds back until a time.
func StillInPlay(until time.Time) error {
	return reason.Mistake(reason.Reason{Code: "teams.in_play", At: until, Distant: true})
}
