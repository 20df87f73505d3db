package store

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
)

// TeamPlayers is how many of a team's best players make its points of a day.
const TeamPlayers = 3

// TeamDay is a team's points on a date.
type TeamDay struct {
	Group  chat.ID
	Points int
}

// TeamDays returns a league's scores from one date to another, the highest first.
func (r Reader) TeamDays(from, to calendar.Date) ([]TeamDay, error) {
	return all(r.session, func(d *TeamDay) columns { return columns{&d.Group, &d.Points} },
		`SELECT group_id, team_points FROM days WHERE league_id = $1 AND day BETWEEN $2 AND $3 ORDER BY team_points DESC`, r.group, from, to)
}

// ScoreTeam works out the group's points of a day again, if that is a league's.
func (t *Tx) ScoreTeam(day Day) error {
	if day.League == "" {
		return nil
	}
	return t.exec(`UPDATE days SET team_points = (SELECT COALESCE(SUM(points), 0) FROM (
		SELECT SUM(points) AS points FROM attempts WHERE group_id = $1 AND day = $2 AND NOT spoiled AND NOT elsewhere GROUP BY user_id ORDER BY 1 DESC LIMIT $3
	) AS best) WHERE group_id = $1 AND day = $2`, t.group, day.Date, TeamPlayers)
}

// HadElsewhere reports whether an attempt's player opened its puzzle first, was shown its
// answer, or had their attempt at it erased, in another group of a league. It takes no lock.
func (r Reader) HadElsewhere(league chat.ID, a Attempt) (bool, error) {
	return value[bool](r.session, `SELECT EXISTS (SELECT 1 FROM unranked WHERE day_key = $7 AND player_key = $8)
		OR EXISTS (SELECT 1 FROM days d WHERE league_id = $2 AND day = $3 AND group_id <> $1 AND (
			SELECT spoiled OR finished AND NOT keeps_streak OR opened_at <= $6 AND NOT elsewhere
			FROM attempts a WHERE a.group_id = d.group_id AND a.day = $3 AND user_id = $4 AND kind = $5
		))`, r.group, league, a.Date, a.User, a.Kind, millis(a.OpenedAt), digest(league, a.Date, WholeGroup), digest(league, a.Date, a.User))
}
