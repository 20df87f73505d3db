package weekly

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/play"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/view"
)

// split returns the lower-case words of a schedule. Unlike a puzzle's words, they keep the colon of a time.
func split(text string) (words []string) {
	for word := range strings.FieldsSeq(strings.ToLower(strings.ReplaceAll(text, ",", " "))) {
		word = strings.Trim(word, ".:;!\"'`*“”‘’")
		if half := strings.ReplaceAll(word, ".", ""); (half == "am" || half == "pm") && words != nil && isClock(words[len(words)-1]) {
			words[len(words)-1] += half
		} else if word != "" {
			words = append(words, word)
		}
	}
	return words
}

func isNight(word string) bool { return word == "night" || word == "nights" }

func isFiller(word string) bool {
	return isNight(word) || slices.Contains([]string{"game", "each", "week", "weekly"}, word)
}

func isRounds(word string) bool { return word == "round" || word == "rounds" }

func isClock(word string) bool {
	return unicode.IsDigit(rune(word[0])) || word == "noon" || word == "midnight"
}

func isNumber(word string) bool {
	_, err := strconv.Atoi(word)
	return err == nil
}

// IsMeant reports whether what follows /wordbot-admin schedule is about the night.
func IsMeant(text string) bool { return slices.ContainsFunc(split(text), isNight) }

// read takes the night's options out of some words, and reads the rest as a day, a time and any zone.
// A bare number is the hour, unless "rounds" follows it or there is another time.
func read(words []string, usual *time.Location) (calendar.Calendar, store.Night, error) {
	hasClock := slices.ContainsFunc(words, func(word string) bool { return isClock(word) && !isNumber(word) })
	var when, options []string
	for i, word := range words {
		switch counts := hasClock || i+1 < len(words) && isRounds(words[i+1]); {
		case isFiller(word):
		case isNumber(word) && counts || isRounds(word) || play.IsDifficulty(word):
			options = append(options, word)
		default:
			when, hasClock = append(when, word), hasClock || isNumber(word)
		}
	}
	night, err := play.ReadNight(options)
	if mistake, ok := errors.AsType[*reason.MistakeError](err); ok {
		return calendar.Calendar{}, night, reason.Mistake(reason.Reason{Code: "weekly.bad_word", Typed: mistake.Typed})
	}
	c, err := calendar.ParseWeekly(strings.Join(when, " "), usual, func(w calendar.Weekly) chat.Action { return line(w, night) })
	return c, night, err
}

// line returns the command that schedules a night.
func line(w calendar.Weekly, night store.Night) chat.Action {
	command := action.Schedule.With("night", w.String())
	if night.Rounds > 0 {
		command = command.With(strconv.Itoa(night.Rounds), "rounds")
	}
	return command.With(night.Options)
}

// Complete suggests what may follow /wordbot-admin schedule.
func Complete(text string) []string {
	typed := strings.Join(split(text), " ")
	lines := append(view.Each(calendar.EveryDay.Played(), func(day time.Weekday) string { return "night " + calendar.DayName(day) + " 20:00" }), "night off")
	lines = slices.DeleteFunc(lines, func(line string) bool { return !strings.HasPrefix(line, typed) })
	switch {
	case typed == "":
		return append(calendar.Complete(text), "night friday 20:00")
	case !IsMeant(text):
		return append(calendar.Complete(text), lines...)
	case len(lines) > 0:
		return lines
	}
	_, _, err := read(split(text), time.UTC)
	if mistake, ok := errors.AsType[*reason.MistakeError](err); ok {
		return view.Each(mistake.Choices, func(c chat.Option) string { return c.Action.Text })
	}
	return []string{typed}
}
