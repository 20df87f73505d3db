package daily

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/round"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// readRef reads what follows /daily: a tag, or a game and a date in either order. It leaves
// empty the name if there is none, and the date if it is the live one.
func (s *Service) readRef(text string, g *groupDay) (round.Ref, error) {
	if ref, _, err := s.Rounds.Games.CutRef(text); err != nil || ref.Dated() {
		return ref, err
	}
	names := s.Rounds.Games.Names(round.Daily)
	name, when := cutName(text, names)
	if when == "" {
		return round.Ref{Mode: round.Daily, Name: name}, nil
	}
	switch date, known := g.calendar.ReadDate(when, g.live()); {
	case !known:
		unknown := reason.Reason{Code: "daily.no_such_name", Typed: text}
		for _, line := range append(names, strings.TrimSpace("yesterday "+name)) {
			unknown.Choices = append(unknown.Choices, reason.Choice{Label: "/daily " + line, Command: "/daily " + line})
		}
		return round.Ref{}, reason.Mistake(unknown)
	case date == g.live():
		return round.Ref{Mode: round.Daily, Name: name}, nil
	default:
		return round.EarlierRef(date, name), nil
	}
}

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
