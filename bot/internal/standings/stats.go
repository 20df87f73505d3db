package standings

import (
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// chartDays is the most days that a player's chart shows.
const chartDays = 14

// Stats is one player's record.
type Stats struct {
	store.Total
	Streak, LongestStreak int
	Wins                  store.Wins
	Titles                []store.Title
	// Recent has a week of days, or up to two for somebody who has played for longer.
	Recent []DayPoints
}

// IsEmpty reports whether the player has neither played a daily nor won a game.
func (s Stats) IsEmpty() bool { return s.PlayedDays == 0 && s.Wins.Count+s.Wins.AsTeam == 0 }

// DayPoints is a player's points on a date.
type DayPoints struct {
	Date   calendar.Date
	Points int
}

// StatsOf returns a player's record while a date is live.
func StatsOf(db store.Reader, user chat.ID, live calendar.Date) (Stats, error) {
	total, totalErr := db.OwnTotal(user, live)
	recent, recentErr := db.PlayedSince(user, live.Add(1-chartDays))
	streak, streakErr := Streak(db, user, live)
	longest, longestErr := db.LongestStreak(user)
	wins, winsErr := db.OwnWins(user)
	titles, titlesErr := db.OwnTitles(user)
	total.User = user
	return Stats{total, streak, longest, wins, titles, chart(recent, total.PlayedDays, live)}, errors.Join(totalErr, recentErr, streakErr, longestErr, winsErr, titlesErr)
}

func chart(recent []store.Attempt, playedDays int, live calendar.Date) (days []DayPoints) {
	points, first := map[calendar.Date]int{}, live.Add(1-chartDays/2)
	for _, a := range recent {
		points[a.Date] += a.RankedPoints()
		first = min(first, a.Date)
	}
	if playedEarlier := playedDays > len(points); playedEarlier {
		first = live.Add(1 - chartDays)
	}
	for date := first; date <= live; date = date.Add(1) {
		days = append(days, DayPoints{date, points[date]})
	}
	return days
}
