package standings

import (
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Today is where a group stands in its calendar.
type Today struct {
	calendar.Calendar
	Live calendar.Date
	Now  time.Time
}

// midnightOf returns when a date began, or today did if that date was opened early.
func (t Today) midnightOf(date calendar.Date) time.Time {
	return calendar.Calendar{Zone: t.Zone}.Opens(min(date, t.Today(t.Now)))
}

// Span is a kind of table, named as a player types it.
type Span string

// The spans.
const (
	Day       Span = "today"
	Yesterday Span = "yesterday"
	Week      Span = "week"
	LastWeek  Span = "last week"
	Month     Span = "month"
	// PastMonth is the last one, or any that is named.
	PastMonth Span = "last month"
	Year      Span = "year"
	// PastYear is the last one, or any that is named.
	PastYear  Span = "last year"
	AllTime   Span = "all"
	Streaks   Span = "streak"
	Champions Span = "champions"
	League    Span = "league"
)

// Spans lists what may follow /wordbot top, besides a month's name and a year's number.
func Spans() []Span {
	return []Span{Week, Month, Year, AllTime, Day, Streaks, LastWeek, PastMonth, PastYear, Yesterday, Champions, League}
}

// Period is the dates that a table covers.
type Period struct {
	Span     Span
	From, To calendar.Date
}

// IsSeason reports whether the period is a month.
func (p Period) IsSeason() bool { return p.Span == Month || p.Span == PastMonth }

func (p Period) isYear() bool { return p.Span == Year || p.Span == PastYear }

// String writes the period as [ReadPeriod] reads it.
func (p Period) String() string {
	switch p.Span {
	case PastMonth:
		return string(store.MonthOf(p.From))
	case PastYear:
		return string(store.YearOf(p.From))
	default:
		return string(p.Span)
	}
}

// Period returns the dates of a span.
func (t Today) Period(span Span) Period {
	switch live := t.Live; span {
	case Day:
		return Period{span, live, live}
	case Yesterday:
		return Period{span, t.Previous(live), t.Previous(live)}
	case Week:
		return Period{span, live.Monday(), live}
	case LastWeek:
		return Period{span, live.Monday().Add(-7), live.Monday().Add(-1)}
	case Month:
		return t.MonthOf(live)
	case PastMonth:
		return t.MonthOf(live.FirstOfMonth().Add(-1))
	case Year:
		return t.yearOf(live)
	case PastYear:
		return t.yearOf(live.FirstOfYear().Add(-1))
	default:
		return Period{Span: span, To: live}
	}
}

// MonthOf returns the period of a date's month.
func (t Today) MonthOf(date calendar.Date) Period {
	if date.LastOfMonth() >= t.Live {
		return Period{Month, date.FirstOfMonth(), t.Live}
	}
	return Period{PastMonth, date.FirstOfMonth(), date.LastOfMonth()}
}

func (t Today) yearOf(date calendar.Date) Period {
	if date.LastOfYear() >= t.Live {
		return Period{Year, date.FirstOfYear(), t.Live}
	}
	return Period{PastYear, date.FirstOfYear(), date.LastOfYear()}
}

var (
	pagePattern = regexp.MustCompile(`(?:^|\s)(?:page |p ?)?(\d{1,3})$`)
	// plainSpan leaves the letters that name a span.
	plainSpan = strings.NewReplacer("this", "", "time", "", "ly", "", "-", "", " ", "", "previous", "last", "streaks", "streak", "daily", "today",
		"champions", "champion", "season", "month")
)

// ReadPeriod reads text such as "this month" or "december page 2". With none, the period is the week. Pages count from 0.
func ReadPeriod(text string, today Today) (_ Period, page int, err error) {
	tagged, typed, _ := action.PageTag.Cut(text)
	name := strings.Join(strings.Fields(strings.ToLower(strings.TrimFunc(typed, unicode.IsPunct))), " ")
	if found := pagePattern.FindStringSubmatch(name); found != nil {
		name, tagged = strings.TrimSuffix(name, found[0]), found[1]
	}
	page, _ = strconv.Atoi(tagged) // 0 if left out
	page = max(page-1, 0)
	for _, span := range Spans() {
		if name == "" || plainSpan.Replace(name) == plainSpan.Replace(string(span)) {
			return today.Period(span), page, nil
		}
	}
	if month, known := calendar.ReadMonth(name, today.Live); known && month <= today.Live {
		return today.MonthOf(month), page, nil
	}
	if year, known := calendar.ReadYear(name); known && year <= today.Live {
		return today.yearOf(year), page, nil
	}
	return Period{}, 0, reason.Mistake(reason.Reason{Code: "top.no_such_period", Typed: typed, Fix: reason.FixName(action.Top, name, "", Spans())})
}
