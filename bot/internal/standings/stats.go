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
	Streak, LongestStreak int
	Points, DaysPlayed    int
	// AgainstPar counts the ranked finishes under par, on it, and one, two or more over.
	AgainstPar [5]int
	Wins       int
	// Recent has a week of days, or up to two for somebody who has played for longer.
	Recent []DayPoints
}

// DayPoints is a player's points on a date.
type DayPoints struct {
	Date   calendar.Date
	Points int
}

// StatsOf returns a player's record while a date is live.
func StatsOf(db store.Reader, user chat.ID, live calendar.Date) (Stats, error) {
	history, historyErr := db.History(user)
	streak, streakErr := Streak(db, user, live)
	longest, longestErr := db.LongestStreak(user)
	wins, winsErr := db.OwnWins(user)
	s := Stats{Streak: streak, LongestStreak: longest, Wins: wins}
	points, first := map[calendar.Date]int{}, live.Add(1-chartDays/2)
	for _, a := range history {
		if a.Spoiled {
			a.Points, a.AgainstPar = 0, false
		}
		points[a.Date] += a.Points
		s.Points, first = s.Points+a.Points, min(first, a.Date)
		if a.AgainstPar {
			s.AgainstPar[min(max(a.OverPar, -1)+1, len(s.AgainstPar)-1)]++
		}
	}
	s.DaysPlayed = len(points)
	for date := max(first, live.Add(1-chartDays)); date <= live; date = date.Add(1) {
		s.Recent = append(s.Recent, DayPoints{date, points[date]})
	}
	return s, errors.Join(historyErr, streakErr, longestErr, winsErr)
}
