package standings

import (
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// BestDays is how many of a player's or a team's days count in a season, so that a holiday costs no title.
const BestDays = 20

// orderSeason ranks a month's totals by each player's best days. Fresh holds the rated attempts that are not totalled.
func orderSeason(db store.Reader, p Period, totals []store.Total, fresh []store.Attempt) ([]Place, error) {
	stored, err := db.DayScores(store.MonthOf(p.From))
	days := map[chat.ID][]store.DayScore{}
	for user, scores := range stored {
		days[user] = slices.DeleteFunc(scores, func(s store.DayScore) bool { return s.Date < p.From })
	}
	for _, score := range dayScores(fresh) {
		// The day may have been totalled since its attempts were read.
		if !slices.ContainsFunc(days[score.User], func(s store.DayScore) bool { return s.Date == score.Date }) {
			days[score.User] = append(days[score.User], score)
		}
	}
	whole, best := map[chat.ID]store.Total{}, make([]store.Total, len(totals))
	for i, total := range totals {
		whole[total.User], best[i] = total, sumBestDays(total.User, days[total.User])
	}
	places := order(best)
	for i, counted := range places {
		places[i].Total, places[i].Best = whole[counted.User], counted.Points
		places[i].TieBreaks = counted.TieBreaks
	}
	return places, err
}

// dayScores adds up each player's attempts of a date, which must be next to each other.
func dayScores(attempts []store.Attempt) (scores []store.DayScore) {
	for i, a := range attempts {
		if i == 0 || a.User != attempts[i-1].User || a.Date != attempts[i-1].Date {
			scores = append(scores, store.DayScore{User: a.User, Date: a.Date})
		}
		last := &scores[len(scores)-1]
		sum := plus(totalOf(*last), store.Total{Points: a.Points, TieBreaks: a.TieBreaks})
		last.Points, last.TieBreaks = sum.Points, sum.TieBreaks
	}
	return scores
}

func totalOf(s store.DayScore) store.Total {
	return store.Total{Points: s.Points, TieBreaks: s.TieBreaks}
}

func sumBestDays(user chat.ID, days []store.DayScore) store.Total {
	slices.SortFunc(days, func(a, b store.DayScore) int {
		order, _ := compare(totalOf(a), totalOf(b))
		return order
	})
	sum := store.Total{User: user}
	for _, day := range days[:min(BestDays, len(days))] {
		sum = plus(sum, totalOf(day))
	}
	return sum
}

// plus adds b's points and tie-breaks to a.
func plus(a, b store.Total) store.Total {
	a.Points, a.Hints, a.Originality = a.Points+b.Points, a.Hints+b.Hints, a.Originality+b.Originality
	return a
}
