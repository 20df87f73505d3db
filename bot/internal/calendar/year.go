package calendar

import "strings"

// FirstOfYear returns 1 January of the date's year.
func (d Date) FirstOfYear() Date { return Date(d.Time().Format("2006") + "-01-01") }

// LastOfYear returns 31 December of the date's year.
func (d Date) LastOfYear() Date { return Date(d.Time().Format("2006") + "-12-31") }

// ReadYear reads "2026" or "year 2026" as the first day of that year.
func ReadYear(text string) (_ Date, known bool) {
	date, known := readIn(strings.TrimPrefix(text, "year "), "2006")
	return date, known && date >= "1970"
}
