package morning

import (
	"context"

	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view/dayview"
)

// newWeek returns what a date's post has if it is the week's first, or else nil.
func (s *Service) newWeek(ctx context.Context, sc *scope.Scope, date calendar.Date) (*dayview.NewWeek, error) {
	if later, err := sc.Read(ctx).PostedSince(date.Monday(), date); later || err != nil {
		return nil, err
	}
	last, err := s.weekReports(ctx, sc, date.Add(-7))
	return &dayview.NewWeek{Last: last}, err
}

// weekReports tells how the puzzles of a date's week went. It has only those that were played, have closed and are still whole.
func (s *Service) weekReports(ctx context.Context, sc *scope.Scope, date calendar.Date) (reports []round.Report, _ error) {
	stored, err := sc.Read(ctx).WeekRounds(date.Monday())
	for _, r := range stored {
		if !r.Played || r.ClosesAt.After(sc.Now) || !store.KeepsResults(r.Week, sc.Now) || sc.Settings.IsOff(r.Kind) {
			continue
		}
		report, err := s.Rounds.Report(ctx, sc, r.ID)
		if report == nil {
			return nil, err
		}
		reports = append(reports, *report)
	}
	return reports, err
}
