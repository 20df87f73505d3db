package store

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
)

// Total is one player's results in the dailies of some dates.
type Total struct {
	User   chat.ID
	Points int
	// ScoringDays counts the dates with points, and PlayedDays those with any move.
	ScoringDays, PlayedDays int
	// AgainstPar counts the ranked finishes under par, on it, and one, two or more over.
	AgainstPar [5]int
	TieBreaks
}

// Stars counts the finishes under par.
func (t Total) Stars() int { return t.AgainstPar[0] }

func (t *Total) columns() columns {
	par := &t.AgainstPar
	return columns{&t.User, &t.Points, &t.ScoringDays, &t.PlayedDays, &par[0], &par[1], &par[2], &par[3], &par[4],
		&t.Hints, &t.Originality}
}

// Period names a running total.
type Period string

// The periods that are no month and no year.
const (
	AllTime    Period = "all"
	SinceReset Period = "since"
	// RestOfMonth runs from a reset to the end of its month.
	RestOfMonth Period = "rest"
	// RestOfYear runs from a reset to the end of its year.
	RestOfYear Period = "restyear"
)

// MonthOf returns the period of a date's month.
func MonthOf(date calendar.Date) Period { return Period(date.Time().Format("2006-01")) }

// YearOf returns the period of a date's year.
func YearOf(date calendar.Date) Period { return Period(date.Time().Format("2006")) }

// FirstDay returns that of a month.
func (p Period) FirstDay() calendar.Date { return calendar.Date(p + "-01") }

const (
	totalColumns = `user_id, points, scoring_days, played_days, under_par, on_par, one_over, two_over, more_over, hints, originality`
	// sumAttempts makes totalColumns of one user's attempts, and sumTotals of their totals.
	sumAttempts = `user_id, COALESCE(SUM(points) FILTER (WHERE NOT spoiled), 0),
		COUNT(DISTINCT day) FILTER (WHERE points > 0 AND NOT spoiled),
		COUNT(DISTINCT day) FILTER (WHERE ` + hasMoves + `),
		COUNT(*) FILTER (WHERE against_par AND NOT spoiled AND over_par < 0),
		COUNT(*) FILTER (WHERE against_par AND NOT spoiled AND over_par = 0),
		COUNT(*) FILTER (WHERE against_par AND NOT spoiled AND over_par = 1),
		COUNT(*) FILTER (WHERE against_par AND NOT spoiled AND over_par = 2),
		COUNT(*) FILTER (WHERE against_par AND NOT spoiled AND over_par > 2),
		COALESCE(SUM(hints) FILTER (WHERE NOT spoiled), 0), SUM(originality)`
	sumTotals = `user_id, SUM(points), SUM(scoring_days), SUM(played_days), SUM(under_par), SUM(on_par), SUM(one_over), SUM(two_over), SUM(more_over),
		SUM(hints), SUM(originality)`
	bestFirst = ` ORDER BY 2 DESC, user_id`
)

// TotalsBetween adds up the attempts from one date to another, best first. Its cost grows with the span.
func (r Reader) TotalsBetween(from, to calendar.Date) ([]Total, error) {
	return all(r.session, (*Total).columns,
		`SELECT `+sumAttempts+` FROM attempts WHERE group_id = $1 AND day BETWEEN $2 AND $3 GROUP BY user_id`+bestFirst, r.group, from, to)
}

// selectRunning adds the latest attempts to the running totals of the users that filter leaves. It is
// one statement, so a day that is totalled meanwhile counts exactly once.
func selectRunning(filter string) string {
	const (
		firstUntotalled = `(SELECT CASE WHEN totalled_before > $3 THEN totalled_before ELSE $3 END FROM groups WHERE id = $1)`
		untotalled      = ` AND (day, user_id) > (SELECT totalled_before, totalled_user FROM groups WHERE id = $1)`
	)
	return `SELECT ` + sumTotals + ` FROM (
		SELECT ` + totalColumns + ` FROM totals WHERE group_id = $1 AND period = $2` + filter + `
		UNION ALL
		SELECT ` + sumAttempts + ` FROM attempts WHERE group_id = $1 AND day BETWEEN ` + firstUntotalled + ` AND $4` + untotalled + filter + ` GROUP BY user_id
	) AS parts GROUP BY user_id`
}

// RunningTotals returns the totals of a period, which runs from one date to another, best first.
func (r Reader) RunningTotals(period Period, from, to calendar.Date) ([]Total, error) {
	return all(r.session, (*Total).columns, selectRunning("")+bestFirst, r.group, period, from, to)
}

// OwnTotal returns one player's total of all time.
func (r Reader) OwnTotal(user chat.ID, live calendar.Date) (Total, error) {
	return orZero(first(r.session, (*Total).columns, selectRunning(` AND user_id = $5`), r.group, AllTime, "", live, user))
}
