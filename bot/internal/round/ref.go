package round

import (
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/calendar"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Ref names one of a group's rounds.
type Ref struct {
	// Mode is Solo in the tag of a challenge too, since a solo can become one, and in that of a week's puzzle.
	Mode Mode
	// ID is a date, or else the id of the game or the solo.
	ID string
	// Name is the game's. A tag with an id leaves it out.
	Name string
}

// DailyRef names a date's puzzle.
func DailyRef(date calendar.Date, name string) Ref { return Ref{Daily, string(date), name} }

// EarlierRef names a closed date's puzzle, to be played unranked.
func EarlierRef(date calendar.Date, name string) Ref { return Ref{Earlier, string(date), name} }

// GameRef names a stored game.
func GameRef(g store.Game) Ref { return Ref{Channel, g.ID, g.Kind} }

// SoloRef names a stored solo, challenge or week's puzzle.
func SoloRef(s store.Solo) Ref {
	switch {
	case s.Week != "":
		return Ref{Weekly, s.ID, s.Kind}
	case s.IsChallenge():
		return Ref{Challenge, s.ID, s.Kind}
	}
	return Ref{Solo, s.ID, s.Kind}
}

// Date returns the date of a daily or an earlier day.
func (r Ref) Date() calendar.Date { return calendar.Date(r.ID) }

// Dated reports whether the round is a date's.
func (r Ref) Dated() bool { return r.Mode&(Daily|Earlier) != 0 }

// Tag returns the ref as a button carries it.
func (r Ref) Tag() chat.Tag {
	if r.Dated() {
		return r.Mode.tag().Of(r.ID + "/" + r.Name)
	}
	return r.Mode.tag().Of(r.ID)
}

func (m Mode) tag() action.Tag {
	switch m {
	case Daily:
		return action.DailyTag
	case Earlier:
		return action.EarlierTag
	case Channel:
		return action.GameTag
	default:
		return action.RoundTag
	}
}

// CutRef takes a [Ref.Tag] off the front of text. Without a tag, the ref is zero.
func (all Games) CutRef(text string) (_ Ref, rest string, err error) {
	for _, mode := range []Mode{Daily, Channel, Earlier, Solo} {
		value, rest, found := mode.tag().Cut(text)
		if !found {
			continue
		}
		ref := Ref{Mode: mode, ID: value}
		if ref.Dated() {
			ref.ID, ref.Name, _ = strings.Cut(value, "/")
			if ref.Date().Time().IsZero() || all.Named(mode, ref.Name) == nil {
				return Ref{}, rest, reason.Mistake(reason.Reason{Code: "daily.no_such_puzzle"})
			}
		}
		return ref, rest, nil
	}
	return Ref{}, text, nil
}
