package standings

import (
	"context"
	"errors"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Season is a month whose titles have been given.
type Season struct {
	Month store.Period
	table *Table // kept if it was ranked for the titles
}

// Table returns the season's table.
func (s Season) Table(db store.Reader, today Today) (Table, error) {
	if s.table != nil {
		return *s.table, nil
	}
	return Rank(db, today.MonthOf(s.Month.FirstDay()), today)
}

// Crown gives the titles of the last season that was played before the live one, unless that has been done.
// It returns that season, which has no month if there is none. A find for which unwanted is true wins nothing.
func Crown(ctx context.Context, s *store.Store, group chat.ID, today Today, unwanted func(word string) bool) (Season, error) {
	db := s.Read(ctx, group)
	last, err := db.DayBefore(today.Live.FirstOfMonth())
	if last == nil {
		return Season{}, err
	}
	month := store.MonthOf(last.Date)
	if state, err := db.State(); err != nil || state.Crowned >= month {
		return Season{Month: month}, err
	}
	table, err := Rank(db, today.MonthOf(last.Date), today)
	if err != nil {
		return Season{}, err
	}
	titles, err := award(db, table, today, unwanted)
	if err != nil {
		return Season{}, err
	}
	// Any number of players may tie as champions, so all but the last few titles go ahead in short transactions.
	ahead := max(len(titles)-savedAtOnce, 0)
	if err := saveEach(ctx, s, group, titles[:ahead], func(tx *store.Tx, t store.Title) error { return tx.AddTitle(month, t) }); err != nil {
		return Season{}, err
	}
	return Season{month, &table}, s.Update(ctx, group, func(tx *store.Tx) error { return tx.Crown(month, titles[ahead:]) })
}

// award gives each further title to somebody who has none yet, so that they go round.
func award(db store.Reader, table Table, today Today, unwanted func(string) bool) (titles []store.Title, _ error) {
	month := table.Period
	before, beforeErr := Rank(db, today.MonthOf(month.From.Add(-1)), today)
	from := max(month.From, table.ResetOn)
	streaks, streaksErr := db.LongestStreaksBetween(from, month.To)
	finds, findsErr := rarestFinds(db, from, month.To)
	titled := map[chat.ID]bool{}
	for _, p := range table.Dailies {
		if p.Rank == 1 {
			titles = append(titles, store.Title{Kind: store.Champion, User: p.User, Figure: p.Best})
			titled[p.User] = true
		}
	}
	for _, candidates := range [][]store.Title{improvements(before, table), streakTitles(streaks), findTitles(finds, unwanted)} {
		if i := slices.IndexFunc(candidates, func(c store.Title) bool { return !titled[c.User] }); i >= 0 && len(titles) > 0 {
			titled[candidates[i].User] = true
			titles = append(titles, candidates[i])
		}
	}
	return titles, errors.Join(beforeErr, streaksErr, findsErr)
}

// improvements lists those who played in both seasons and did better in the second, by most first.
func improvements(before, after Table) (titles []store.Title) {
	earlier := map[chat.ID]int{}
	for _, p := range before.Dailies {
		earlier[p.User] = p.Best
	}
	for _, p := range after.Dailies {
		if was := earlier[p.User]; was > 0 && p.Best > was {
			titles = append(titles, store.Title{Kind: store.MostImproved, User: p.User, Figure: p.Best - was})
		}
	}
	slices.SortStableFunc(titles, func(a, b store.Title) int { return b.Figure - a.Figure })
	return titles
}

func streakTitles(players []store.Player) (titles []store.Title) {
	for _, p := range players {
		if p.Streak.Length > 1 {
			titles = append(titles, store.Title{Kind: store.LongestStreak, User: p.User, Figure: p.Streak.Length})
		}
	}
	return titles
}

func findTitles(finds []Find, unwanted func(string) bool) (titles []store.Title) {
	for _, f := range finds {
		if f.Missed > 0 && !unwanted(f.Word) {
			titles = append(titles, store.Title{Kind: store.RarestFind, User: f.Finders[0], Figure: f.Missed, Word: f.Word})
		}
	}
	return titles
}

// PastChampions lists the seasons' champions, the newest first, without those whom an admin has removed.
func PastChampions(db store.Reader) ([]store.Title, error) {
	titles, titlesErr := db.Champions()
	removed, removedErr := removedFrom(db)
	return slices.DeleteFunc(titles, func(t store.Title) bool { return removed(t.User) }), errors.Join(titlesErr, removedErr)
}
