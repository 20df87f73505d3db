package round

import (
	"strings"

	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/store"
	"github.com/wordbot/wordbot/bot/internal/tag"
)

// Ref names one of a group's rounds.
type Ref struct {
	Mode Mode
	// ID is a daily's date, or else the game's id.
	ID string
	// Name is the game's. The tag of a channel's game leaves it out.
	Name string
}

// DailyRef names a date's puzzle.
func DailyRef(date calendar.Date, name string) Ref { return Ref{Daily, string(date), name} }

// GameRef names a stored game.
func GameRef(g store.Game) Ref { return Ref{Channel, g.ID, g.Kind} }

// Date returns a daily's date.
func (r Ref) Date() calendar.Date { return calendar.Date(r.ID) }

// Tag writes the ref for a button's command.
func (r Ref) Tag() string {
	if r.Mode == Daily {
		return tag.Write(tag.Daily, r.ID+"/"+r.Name)
	}
	return tag.Write(tag.Game, r.ID)
}

// CutRef takes what [Ref.Tag] wrote off the front of text. Without a tag, the ref is zero.
func (all Games) CutRef(text string) (_ Ref, rest string, err error) {
	if id, rest, found := tag.Cut(text, tag.Game); found {
		return Ref{Mode: Channel, ID: id}, rest, nil
	}
	value, rest, found := tag.Cut(text, tag.Daily)
	if !found {
		return Ref{}, text, nil
	}
	date, name, _ := strings.Cut(value, "/")
	if calendar.Date(date).Time().IsZero() || all.Named(Daily, name) == nil {
		return Ref{}, rest, reason.Mistake(reason.Reason{Code: "daily.no_such_puzzle"})
	}
	return Ref{Daily, date, name}, rest, nil
}
