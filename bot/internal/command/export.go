package command

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/export"
	"github.com/wordbot/wordbot/bot/internal/fair"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/standings"
	"github.com/wordbot/wordbot/bot/internal/view/adminview"
)

const (
	// exportTime leaves enough of a command's deadline to look up names and to answer.
	exportTime = 5 * time.Second
	// namesAtOnce is about how many names Slack gives for one export.
	namesAtOnce = 30
)

// exportOwn answers /wordbot export.
func (s *Service) exportOwn(ctx context.Context, r scope.Request) (chat.Reply, error) {
	if err := s.Limits.TakeExport(r); err != nil {
		return chat.Reply{}, err
	}
	file, err := fair.Search(ctx, s.Processors, r.Group, func(turn context.Context) (*chat.File, error) {
		return export.Personal(ctx, turn, s.Store, r.User, r.Scope.Now)
	})
	if errors.Is(err, export.ErrTooLarge) {
		err = reason.Mistake(reason.Reason{Code: "export.own_too_large"})
	}
	reply := s.view(r).Private(s.view(r).Text("export.own"), s.view(r).Note("export.own_limits"))
	reply.File = file
	return reply, err
}

// exportResults answers /wordbot-admin export.
func (s *Service) exportResults(ctx context.Context, r scope.Request) (chat.Reply, error) {
	period, semicolons, err := s.readExport(r)
	if err == nil {
		err = s.Limits.TakeExport(r)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	reading, cancel := context.WithTimeout(ctx, exportTime+s.Leeway)
	defer cancel()
	results, err := fair.Search(reading, s.Processors, r.Group, func(turn context.Context) (export.Results, error) {
		return export.ReadResults(turn, r.Scope.Read(reading), period.From, period.To)
	})
	if err == nil && len(results.Rows) == 0 {
		return chat.Reply{}, reason.Mistake(reason.Reason{Code: "export.empty"})
	}
	made := adminview.Export{Period: period, Rows: len(results.Rows), Semicolons: semicolons}
	if err == nil {
		made.MayLackNames = s.lookUpNames(ctx, r.Group, results.Names) > namesAtOnce
		separator := ','
		if semicolons {
			separator = ';'
		}
		name := "wordbot-results-" + string(results.Rows[0].Date) + "-to-" + string(results.Rows[made.Rows-1].Date)
		made.File, err = results.CSV(name, s.Table.games.Names(round.Daily), separator)
	}
	if errors.Is(err, export.ErrTooLarge) || err != nil && reading.Err() != nil {
		return adminview.ExportTooLarge(s.view(r)), nil
	}
	return adminview.Exported(s.view(r), made), err
}

// readExport reads a period, which is all time unless one is named, and a separator. Excel expects
// semicolons where a comma marks decimals, as it does in all of the bot's languages but English.
func (s *Service) readExport(r scope.Request) (_ standings.Period, semicolons bool, _ error) {
	semicolons = s.view(r).Language() != "en"
	rest := slices.DeleteFunc(strings.Fields(strings.ToLower(r.Text)), func(word string) bool {
		separator := slices.Index([]string{"comma", "semicolon"}, strings.TrimSuffix(word, "s"))
		if separator >= 0 {
			semicolons = separator == 1
		}
		return separator >= 0 || word == "csv"
	})
	period, _, err := standings.ReadPeriod(cmp.Or(strings.Join(rest, " "), string(standings.AllTime)), r.Scope.Today())
	if err != nil || period.From == "" && period.Span != standings.AllTime {
		err = reason.Mistake(reason.Reason{Code: "export.no_such_period", Typed: r.Text, Fix: action.Export.With(string(standings.Month))})
	}
	return period, semicolons, err
}

// lookUpNames asks the platform for the names that are "", and returns how many it answered for.
func (s *Service) lookUpNames(ctx context.Context, group chat.ID, names map[chat.ID]string) (answered int) {
	unnamed := slices.DeleteFunc(slices.Sorted(maps.Keys(names)), func(user chat.ID) bool { return names[user] != "" })
	for user, name := range s.Names(ctx, group, unnamed) {
		names[user] = name
		if name != user.Native() {
			answered++
		}
	}
	return answered
}
