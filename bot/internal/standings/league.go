package standings

import (
	"errors"
	"slices"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// TeamPlace is a line of a league's table. It holds all that crosses from one group to another.
type TeamPlace struct {
	Name string
	// Own is set for the team of the group that asks.
	Own    bool
	Points int
}

// LeagueTable ranks a league's teams, best first. It has no name for a group that is in none.
type LeagueTable struct {
	Name  string
	Teams []TeamPlace
	// FinalAt is set while a team can still earn points with the last date.
	FinalAt time.Time
}

// RankTeams returns the table of a group's league from one date to another, by each team's best days.
func RankTeams(db store.Reader, from, to calendar.Date) (table LeagueTable, _ error) {
	own, err := db.TeamOn(to)
	if own == nil {
		return table, err
	}
	league := db.League(own.League)
	state, stateErr := league.State()
	teams, teamsErr := league.Teams(to)
	days, daysErr := league.TeamDays(from, to)
	points, counted := map[chat.ID]int{}, map[chat.ID]int{}
	for _, day := range days {
		counted[day.Group]++
		if counted[day.Group] <= BestDays {
			points[day.Group] += day.Points
		}
	}
	table.Name = state.LeagueName
	for _, t := range teams {
		table.Teams = append(table.Teams, TeamPlace{t.Name, t.Group == own.Group, points[t.Group]})
	}
	slices.SortStableFunc(table.Teams, func(a, b TeamPlace) int { return b.Points - a.Points })
	return table, errors.Join(stateErr, teamsErr, daysErr)
}
