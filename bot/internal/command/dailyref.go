package command

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// readDailyRef reads what follows /daily: a tag, or a game and a date in either order. It leaves
// empty the name if there is none, and the date if it is the live one. A weekly game's ref has a date of its week.
func (t *Table) readDailyRef(text string, sc *scope.Scope) (round.Ref, error) {
	if ref, _, err := t.games.CutRef(text); err != nil || ref.Dated() {
		return ref, err
	}
	names := t.games.Names(round.Daily | round.Weekly)
	name, when := cutName(text, names)
	weekly := t.games.Named(round.Weekly, name) != nil
	if daysBack, known := weeksByName[when]; known && weekly {
		return round.Ref{Mode: round.Weekly, ID: string(sc.Live().Add(-daysBack)), Name: name}, nil
	} else if when == "" {
		return round.Ref{Mode: round.Daily, Name: name}, nil
	}
	switch date, known := sc.Calendar.ReadDate(when, sc.Live()); {
	case !known:
		unknown := reason.Reason{Code: "daily.no_such_name", Typed: text}
		for _, line := range append(names, strings.TrimSpace("yesterday "+name)) {
			unknown.Choices = append(unknown.Choices, chat.Option{Label: "/daily " + line, Action: action.Daily.With(line)})
		}
		return round.Ref{}, reason.Mistake(unknown)
	case weekly:
		return round.Ref{Mode: round.Weekly, ID: string(date), Name: name}, nil
	case date == sc.Live():
		return round.Ref{Mode: round.Daily, Name: name}, nil
	default:
		return round.EarlierRef(date, name), nil
	}
}

// weeksByName holds how many days back each name of a week goes.
var weeksByName = map[string]int{"": 0, "week": 0, "weekly": 0, "this week": 0, "last week": 7, "last weeks": 7}

// cutName takes one of some names out of text, and returns the rest in lower case.
func cutName(text string, names []string) (name, rest string) {
	var others []string
	for _, field := range lexicon.Fields(strings.ToLower(text)) {
		field = strings.TrimFunc(field, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		field = strings.TrimSuffix(strings.TrimSuffix(field, "'s"), "’s")
		if name == "" && slices.Contains(names, field) {
			name = field
		} else if field != "" {
			others = append(others, field)
		}
	}
	return name, strings.Join(others, " ")
}

func (t *Table) completeDaily(typed string) []string {
	lines := t.games.Names(round.Daily)
	for _, name := range lines {
		lines = append(lines, "yesterday "+name, name+" yesterday")
	}
	for _, name := range t.games.Names(round.Weekly) {
		lines = append(lines, name, name+" last week")
	}
	return startingWith(lines...)(typed)
}
