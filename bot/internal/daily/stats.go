package daily

import (
	"context"
	"errors"
	"fmt"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/say"
	"github.com/wordbot/wordbot/bot/internal/store"
)

const chartDays = 14

// Stats answers /wordbot stats.
func (s *Service) Stats(ctx context.Context, r chat.Request) (chat.Reply, error) {
	t, err := s.view(ctx, r.Group)
	if err != nil {
		return chat.Reply{}, err
	}
	history, historyErr := t.db.History(r.User)
	streak, streakErr := t.streak(r.User)
	longest, longestErr := t.db.LongestStreak(r.User)
	wins, winsErr := t.db.OwnWins(r.User)
	if err := errors.Join(historyErr, streakErr, longestErr, winsErr); err != nil {
		return chat.Reply{}, err
	}
	daily, total := pointsByDate(history), 0
	for _, points := range daily {
		total += points
	}
	games := say.Text("Channel games: {}.", say.Count(wins, "win"))
	if len(daily) == 0 {
		return chat.Private(say.Text("You have played no daily here yet. {} opens today's puzzles.", chat.Usage("/daily")), games), nil
	}
	return chat.Private(
		chat.Heading("Your stats"),
		say.Text("🔥 Streak: {}. Longest: {}.", chat.Strong(say.Count(streak, "day")), say.Count(longest, "day")),
		say.Text("Dailies: {} in {}.", say.Count(total, "point"), say.Count(len(daily), "day")),
		againstPar(history),
		games,
		chart(daily, t.live()),
	), nil
}

// pointsByDate has an entry for each date on which a move was made.
func pointsByDate(history []store.Attempt) map[calendar.Date]int {
	daily := map[calendar.Date]int{}
	for _, a := range history {
		if a.Spoiled {
			a.Points = 0
		}
		daily[a.Date] += a.Points
	}
	return daily
}

func againstPar(history []store.Attempt) chat.Text {
	labels := []chat.Plain{"under par ⭐", "on par", "one over", "two over", "three or more over"}
	counts := make([]int, len(labels))
	for _, a := range history {
		if a.AgainstPar && !a.Spoiled {
			counts[min(max(a.OverPar, -1)+1, len(labels)-1)]++
		}
	}
	var parts []chat.Span
	for i, count := range counts {
		if count > 0 {
			parts = append(parts, say.Text("{} {}", say.Number(count), labels[i]))
		}
	}
	if parts == nil {
		return say.Text("Ladders: no ranked finish yet.")
	}
	return say.Text("Ladders: {}.", say.List("and", parts...))
}

// chart shows a week, or up to two for somebody who has played for longer.
func chart(daily map[calendar.Date]int, last calendar.Date) chat.Chart {
	first := last.Add(1 - chartDays/2)
	for date := range daily {
		first = min(first, date)
	}
	var c chat.Chart
	for date := max(first, last.Add(1-chartDays)); date <= last; date = date.Add(1) {
		c.Bars = append(c.Bars, chat.Bar{Label: date.Time().Format("Mon 2"), Value: daily[date]})
	}
	c.Title = fmt.Sprintf("Points a day, to %s", last.Time().Format("2 January"))
	return c
}
