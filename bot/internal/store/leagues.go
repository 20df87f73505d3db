package store

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
)

// League is the platform of the ids of leagues. A league is stored as a group with
// no players, whose settings and puzzles its teams copy. It has its own lock. Its own
// record of a date closes when the last team's does, and until then the date is in play.
const League chat.Platform = "league"

// League returns a reader of a league's own data, on the same connection.
func (r Reader) League(id chat.ID) Reader { return Reader{r.session, id, r.store} }

// Team is a group's membership of a league.
type Team struct {
	Group, League chat.ID
	// Name is empty for a founder that has not chosen one.
	Name string
	// LastDay is set once the team is leaving.
	LastDay calendar.Date
	// Quit is set if it chose to leave, and Removed if the founder took it out.
	Quit, Removed bool
	// Notices counts the posts that told it of a removal or took that back, so it is odd after the first kind.
	Notices int
	// Channel is the one in which it joined.
	Channel chat.ID
	// EarlyDay is the last date that came sooner because it moved its hour.
	EarlyDay calendar.Date
	// Away is set if the bot has been removed from the group.
	Away bool
}

// PlaysOn reports whether the team is still in its league on a date.
func (t Team) PlaysOn(date calendar.Date) bool { return t.LastDay == "" || date <= t.LastDay }

const selectTeam = `SELECT group_id, league_id, name, last_day, quit, removed, notices, channel_id, early_day, removed_at > 0
	FROM teams JOIN groups ON groups.id = group_id `

func (t *Team) columns() columns {
	return columns{&t.Group, &t.League, &t.Name, &t.LastDay, &t.Quit, &t.Removed, &t.Notices, &t.Channel, &t.EarlyDay, &t.Away}
}

// TeamOn returns the group's membership if that lasted until a date, even if it has ended since, or else nil.
func (r Reader) TeamOn(date calendar.Date) (*Team, error) {
	return first(r.session, (*Team).columns, selectTeam+`WHERE group_id = $1 AND (last_day = '' OR last_day >= $2)`, r.group, date)
}

// Teams returns those of a league that play on a date, in the order in which they joined.
// A blocked team is left out, so it is on no table and cannot be the founder.
func (r Reader) Teams(date calendar.Date) ([]Team, error) {
	teams, err := all(r.session, (*Team).columns, selectTeam+`WHERE league_id = $1 AND`+notBlocked+` ORDER BY number`, r.group)
	return slices.DeleteFunc(teams, func(t Team) bool { return !t.PlaysOn(date) }), err
}

// Founder returns the group that runs a league with these teams: the earliest that is neither leaving nor away.
func Founder(teams []Team) chat.ID {
	for _, t := range teams {
		if t.LastDay == "" && !t.Away {
			return t.Group
		}
	}
	return ""
}

// DeniedByTeams returns the words that any of a league's teams on a date has denied.
func (r Reader) DeniedByTeams(date calendar.Date) ([]string, error) {
	return all(r.session, single[string], `SELECT DISTINCT word FROM group_words WHERE NOT allowed AND`+notBlocked+`
		AND group_id IN (SELECT group_id FROM teams WHERE league_id = $1 AND (last_day = '' OR last_day >= $2))`, r.group, date)
}

// SetLeagueName names a league.
func (t *Tx) SetLeagueName(name string) error {
	return t.exec(`UPDATE groups SET league_name = $2 WHERE id = $1`, t.group, name)
}

// AddTeam adds a group to the transaction's league, and reports false if it is in one already.
func (t *Tx) AddTeam(group chat.ID, name string, channel chat.ID) (added bool, err error) {
	return t.changes(`INSERT INTO teams (group_id, league_id, number, name, last_day, channel_id)
		VALUES ($2, $1, (SELECT COALESCE(MAX(number), 0) + 1 FROM teams WHERE league_id = $1), $3, '', $4)
		ON CONFLICT (group_id) DO UPDATE SET league_id = $1, number = excluded.number, name = $3, last_day = '', channel_id = $4,
			gone = FALSE, quit = FALSE, removed = FALSE, notices = teams.notices + teams.notices % 2 WHERE teams.gone`, t.group, group, name, channel)
}

// SaveTeam stores a team's name and whether it is leaving, unless it has left. A team that is leaving loses its invitations.
func (t *Tx) SaveTeam(team Team) error {
	err := t.exec(`UPDATE teams SET name = $3, last_day = $4, quit = $5, removed = $6 WHERE league_id = $1 AND group_id = $2 AND NOT gone`,
		team.League, team.Group, team.Name, team.LastDay, team.Quit, team.Removed)
	if err != nil || team.LastDay == "" {
		return err
	}
	return t.exec(`DELETE FROM invitations WHERE group_id = $1`, team.Group)
}

// SetEarlyDay stores the group's [Team.EarlyDay].
func (t *Tx) SetEarlyDay(date calendar.Date) error {
	return t.exec(`UPDATE teams SET early_day = $2 WHERE group_id = $1`, t.group, date)
}

// SetNotices stores the group's [Team.Notices].
func (t *Tx) SetNotices(count int) error {
	return t.exec(`UPDATE teams SET notices = $2 WHERE group_id = $1`, t.group, count)
}

// EndMembership takes the group out of its league, unless its leaving has just been cancelled.
func (t *Tx) EndMembership() error {
	return t.exec(`UPDATE teams SET gone = TRUE WHERE group_id = $1 AND last_day <> ''`, t.group)
}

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
		SELECT SUM(points) AS points FROM attempts WHERE group_id = $1 AND day = $2 AND NOT spoiled AND NOT elsewhere AND`+notBanned+`
		GROUP BY user_id ORDER BY 1 DESC LIMIT $3
	) AS best) WHERE group_id = $1 AND day = $2`, t.group, day.Date, TeamPlayers)
}

// Elsewhere is what a player has done with a league's date in its other groups.
type Elsewhere struct {
	Attempts []Attempt
	// Erased is set if they had their attempts at its day erased, in any of the groups.
	Erased bool
}

// Elsewhere reads the attempts that an attempt's player has on the same date. It takes no lock.
func (r Reader) Elsewhere(league chat.ID, a Attempt) (found Elsewhere, _ error) {
	rows, err := allJoined(r.session, func(other *Attempt) columns { return append(other.columns(), &found.Erased) },
		`SELECT `+qualified("attempts", attemptColumns+`, moves`)+`, notes.erased
		FROM (SELECT EXISTS (SELECT 1 FROM unranked WHERE day_key = $5 AND player_key = $6) AS erased) AS notes
		LEFT JOIN attempts ON attempts.day = $3 AND user_id = $4
			AND group_id IN (SELECT group_id FROM days WHERE league_id = $2 AND day = $3 AND group_id <> $1)`,
		r.group, league, a.Date, a.User, digest(league, a.Date, WholeGroup), digest(league, a.Date, a.User))
	found.Attempts = slices.DeleteFunc(rows, func(other Attempt) bool { return other.Kind == "" })
	return found, err
}
