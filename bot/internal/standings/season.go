package standings

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// BestDays is how many of a player's or a team's days count in a season, so that a holiday costs no title.
const BestDays = 20

// orderSeason ranks a month's totals by each player's best days. Fresh holds the rated attempts that are not totalled.
func orderSeason(db store.Reader, p Period, totals []store.Total, fresh []store.Attempt) ([]Place, error) {
	type key struct {
		user chat.ID
		date calendar.Date
	}
	byDay := map[key]store.Total{}
	for _, a := range fresh {
		byDay[key{a.User, a.Date}] = plus(byDay[key{a.User, a.Date}], store.Total{Points: a.Points, TieBreaks: a.TieBreaks})
	}
	stored, err := db.DayScores(store.MonthOf(p.From))
	for _, s := range stored {
		if s.Date >= p.From {
			byDay[key{s.User, s.Date}] = store.Total{Points: s.Points, TieBreaks: s.TieBreaks}
		}
	}
	days := map[chat.ID][]store.Total{}
	for k, day := range byDay {
		days[k.user] = append(days[k.user], day)
	}
	whole, best := map[chat.ID]store.Total{}, make([]store.Total, len(totals))
	for i, total := range totals {
		whole[total.User], best[i].User = total, total.User
		for _, day := range order(days[total.User])[:min(BestDays, len(days[total.User]))] {
			best[i] = plus(best[i], day.Total)
		}
	}
	places := order(best)
	for i, counted := range places {
		places[i].Total, places[i].Best = whole[counted.User], counted.Points
		places[i].TieBreaks = counted.TieBreaks
	}
	return places, err
}

// plus adds b's points and tie-breaks to a.
func plus(a, b store.Total) store.Total {
	a.Points, a.StepsUnder, a.Hints, a.Originality = a.Points+b.Points, a.StepsUnder+b.StepsUnder, a.Hints+b.Hints, a.Originality+b.Originality
	return a
}
