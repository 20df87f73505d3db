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

// DayScores returns each player's scores of a month's days that have been totalled.
func (r Reader) DayScores(month Period) (map[chat.ID][]DayScore, error) {
	type row struct {
		user chat.ID
		days string
	}
	rows, err := all(r.session, func(t *row) columns { return columns{&t.user, &t.days} },
		`SELECT user_id, day_scores FROM totals WHERE group_id = $1 AND period = $2`, r.group, month)
	byUser := make(map[chat.ID][]DayScore, len(rows))
	for _, t := range rows {
		scores := make([]DayScore, 0, strings.Count(t.days, " ")+1)
		for day := range strings.FieldsSeq(t.days) {
			date, rest, _ := strings.Cut(day, ",")
			s := DayScore{User: t.user, Date: calendar.Date(date)}
			// The second figure is not used.
			for _, figure := range []*int{&s.Points, new(int), &s.Hints, &s.Originality} {
				var digits string
				digits, rest, _ = strings.Cut(rest, ",")
				*figure, _ = strconv.Atoi(digits) // the database wrote them
			}
			scores = append(scores, s)
		}
		byUser[t.user] = scores
	}
	return byUser, err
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

// AddTitle stores one of a season's titles, unless the season has been crowned or the player erased.
func (t *Tx) AddTitle(season Period, title Title) error {
	return t.exec(`INSERT INTO titles (group_id, season, kind, user_id, figure, word)
		SELECT id, $2, $3, $4, CAST($5 AS BIGINT), $6 FROM groups
		WHERE id = $1 AND crowned < $2 AND EXISTS (SELECT 1 FROM attempts WHERE group_id = $1 AND user_id = $4)
		ON CONFLICT DO NOTHING`, t.group, season, title.Kind, title.User, title.Figure, title.Word)
}

// Crown stores the last of a season's titles, unless that season or a later one has had them.
func (t *Tx) Crown(season Period, titles []Title) (err error) {
	for _, title := range titles {
		err = cmp.Or(err, t.AddTitle(season, title))
	}
	return cmp.Or(err, t.reviewRoles(), t.exec(`UPDATE groups SET crowned = $2 WHERE id = $1 AND crowned < $2`, t.group, season),
		t.exec(`DELETE FROM sole_finds WHERE group_id = $1 AND day <= $2`, t.group, season.FirstDay().LastOfMonth()))
}

// RemovedPlayers lists those whom an admin has taken off the tables.
func (r Reader) RemovedPlayers() ([]chat.ID, error) {
	return all(r.session, single[chat.ID], `SELECT user_id FROM players WHERE group_id = $1 AND removed`, r.group)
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
