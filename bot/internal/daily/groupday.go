package daily

import (
	"time"

	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
)

// groupDay is where a group stands in its calendar at one instant.
type groupDay struct {
	now      time.Time
	schedule *store.Schedule // nil if the group never had one
	calendar calendar.Calendar
	latest   *store.Day // the last day opened, or nil
	state    store.GroupState
	// league is where the group's league stands, or nil. It decides the calendar.
	league *groupDay
	team   *store.Team
}

func loadGroupDay(db store.Reader, now time.Time) (g *groupDay, err error) {
	g = &groupDay{now: now, calendar: calendar.Default()}
	if g.schedule, err = db.Schedule(); err != nil {
		return nil, err
	}
	if g.schedule != nil {
		zone, err := time.LoadLocation(g.schedule.Zone)
		if err != nil {
			return nil, err
		}
		g.calendar = calendar.Calendar{Minute: g.schedule.Minute, Zone: zone, DaysOff: g.schedule.DaysOff}
	}
	if g.latest, err = db.LatestDay(); err != nil {
		return nil, err
	}
	if g.state, err = db.State(); err != nil || g.state.League == "" {
		return g, err
	}
	if g.team, err = db.Team(); g.team == nil {
		return g, err
	}
	g.league, err = loadGroupDay(db.League(g.team.League), now)
	return g, err
}

// opened returns the live day, or nil if nobody has opened it yet.
func (g *groupDay) opened() *store.Day {
	if g.latest != nil && g.latest.ClosesAt.After(g.now) {
		return g.latest
	}
	return nil
}

// live returns the date being played. It never goes back, whatever happens to
// the schedule, so no date is opened or posted twice.
func (g *groupDay) live() calendar.Date {
	if day := g.opened(); day != nil {
		return day.Date
	}
	if g.latest != nil {
		return max(g.calendar.Current(g.now), g.calendar.Next(g.latest.Date))
	}
	return g.calendar.Current(g.now)
}

func (g *groupDay) today() standings.Today {
	return standings.Today{Calendar: g.calendar, Live: g.live(), Now: g.now}
}

// postDate returns the date that an admin means by "today's post". A league's day never opens early.
func (g *groupDay) postDate() calendar.Date {
	if date := g.calendar.Today(g.now); g.calendar.Plays(date) && g.league == nil {
		return max(date, g.live())
	}
	return g.live()
}

// nextPost returns when the next scheduled post falls due.
func (g *groupDay) nextPost() time.Time {
	live, day := g.live(), g.opened()
	dealtWith := day != nil && (day.Posted || day.PostChannel != "")
	if opens := g.calendar.Opens(live); opens.After(g.now) && g.calendar.Plays(live) && !dealtWith {
		return opens
	}
	return g.calendar.Closes(max(live, g.calendar.Current(g.now)))
}

func (g *groupDay) hasChannel() bool { return g.schedule != nil && g.schedule.Channel != "" }

func (g *groupDay) posting() bool { return g.schedule != nil && !g.schedule.Paused }

// staleAfter is how late a post must be, on another date than its own, to be dropped.
const staleAfter = 12 * time.Hour

func (g *groupDay) stale(due time.Time) bool {
	return g.now.Sub(due) > staleAfter && g.calendar.Today(due) != g.calendar.Today(g.now)
}

// owed returns the day whose post has yet to go out, or nil.
func (g *groupDay) owed() *store.Day {
	if day := g.opened(); day != nil && day.PostChannel != "" && !g.stale(day.PostDueAt) {
		return day
	}
	return nil
}

// plan returns nil without a schedule.
func (g *groupDay) plan() *view.Plan {
	if g.schedule == nil {
		return nil
	}
	return &view.Plan{Schedule: *g.schedule, Calendar: g.calendar}
}
