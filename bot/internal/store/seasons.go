package store

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
)

// DayScore is one player's ranked results of one date.
type DayScore struct {
	User   chat.ID
	Date   calendar.Date
	Points int
	TieBreaks
}

// addDayScores lists some days' attempts in the totals of their months.
const addDayScores = `UPDATE totals SET day_scores = totals.day_scores || ' ' || months.scores FROM (
	SELECT SUBSTR(day, 1, 7) AS period, user_id, STRING_AGG(score, ' ') AS scores FROM (
		SELECT day, user_id, day || ',' || SUM(points) || ',' || SUM(steps_under) || ',' || SUM(hints) || ',' || SUM(originality) AS score
		FROM attempts WHERE group_id = $1 AND day >= $2 AND day < $3 AND NOT spoiled GROUP BY 1, 2
	) AS days_played GROUP BY 1, 2
) AS months WHERE totals.group_id = $1 AND totals.period = months.period AND totals.user_id = months.user_id`

// DayScores returns the scores of a month's days that have been totalled.
func (r Reader) DayScores(month Period) (scores []DayScore, _ error) {
	type row struct {
		user chat.ID
		days string
	}
	rows, err := all(r.session, func(t *row) columns { return columns{&t.user, &t.days} },
		`SELECT user_id, day_scores FROM totals WHERE group_id = $1 AND period = $2`, r.group, month)
	for _, t := range rows {
		for day := range strings.FieldsSeq(t.days) {
			date, rest, _ := strings.Cut(day, ",")
			s := DayScore{User: t.user, Date: calendar.Date(date)}
			for _, figure := range []*int{&s.Points, &s.StepsUnder, &s.Hints, &s.Originality} {
				var digits string
				digits, rest, _ = strings.Cut(rest, ",")
				*figure, _ = strconv.Atoi(digits) // the database wrote them
			}
			scores = append(scores, s)
		}
	}
	return scores, err
}

// TitleKind is what a title is for. The values are stored.
type TitleKind string

// The titles.
const (
	Champion      TitleKind = "champion"
	MostImproved  TitleKind = "improved"
	LongestStreak TitleKind = "streak"
	RarestFind    TitleKind = "find"
)

// Title is something that a player won in a season.
type Title struct {
	Season Period
	Kind   TitleKind
	User   chat.ID
	// Figure is the points, the gain in points or the days that won it. A find has its Word.
	Figure int
	Word   string
}

func (r Reader) titles(where string, value string) ([]Title, error) {
	return all(r.session, func(t *Title) columns { return columns{&t.Season, &t.Kind, &t.User, &t.Figure, &t.Word} },
		`SELECT season, kind, user_id, figure, word FROM titles WHERE group_id = $1 AND `+where+` = $2 ORDER BY season DESC, kind, user_id LIMIT 240`, r.group, value)
}

// SeasonTitles returns the titles of one season.
func (r Reader) SeasonTitles(season Period) ([]Title, error) {
	return r.titles("season", string(season))
}

// Champions returns the latest seasons' champions, the newest first.
func (r Reader) Champions() ([]Title, error) { return r.titles("kind", string(Champion)) }

// OwnTitles returns a player's latest titles, the newest first.
func (r Reader) OwnTitles(user chat.ID) ([]Title, error) { return r.titles("user_id", string(user)) }

// Crown stores a season's titles, unless that season or a later one has had them. It leaves out anybody who was erased meanwhile.
func (t *Tx) Crown(season Period, titles []Title) error {
	first, err := t.changes(`UPDATE groups SET crowned = $2 WHERE id = $1 AND crowned < $2`, t.group, season)
	for _, title := range titles {
		if first {
			err = cmp.Or(err, t.exec(`INSERT INTO titles (group_id, season, kind, user_id, figure, word)
				SELECT group_id, $2, $3, user_id, CAST($5 AS BIGINT), $6 FROM attempts WHERE group_id = $1 AND user_id = $4 LIMIT 1`,
				t.group, season, title.Kind, title.User, title.Figure, title.Word))
		}
	}
	return err
}

// AnnounceFrom records that no season before one is still to be announced.
func (t *Tx) AnnounceFrom(season Period) error {
	return t.exec(`UPDATE groups SET announce_from = $2 WHERE id = $1`, t.group, season)
}

// LongestStreaksBetween returns, as each player's streak, the longest that they had from one date to another.
func (r Reader) LongestStreaksBetween(from, to calendar.Date) ([]Player, error) {
	// The sum keeps SQLite from walking a player's whole history by length.
	return all(r.session, func(p *Player) columns { return columns{&p.User, &p.Streak.Length} },
		`SELECT user_id, (SELECT COALESCE(MAX(length + 0), 0) FROM streaks s WHERE s.group_id = $1 AND s.user_id = p.user_id AND day BETWEEN $2 AND $3)
		FROM players p WHERE group_id = $1 AND NOT removed ORDER BY 2 DESC, user_id`, r.group, from, to)
}
