package render

import (
	"strings"

	"github.com/wordbot/wordbot/adapters/internal/units"
	"github.com/wordbot/wordbot/bot/chat"
)

const (
	maxCustomID = 100
	// Each kind of control has a run of markers that starts at one of these.
	pressMarker, formMarker, multilineMarker = 'a', 'A', '!'
	markersOfKind                            = maxRows * maxRowButtons
)

// Control is what a button, an option or a form stands for.
//
// Its id is the command with a marker in place of the slash, since a command
// may take all of the 100 characters. The marker gives the control's kind and
// its place, which keeps ids unique within a message.
// Ids outlive the process in old messages, so no marker may change its meaning.
type Control struct {
	Line            string // without its slash
	Form, Multiline bool
}

// ParseControl reads a control's id.
func ParseControl(id string) (Control, bool) {
	if len(id) < 2 {
		return Control{}, false
	}
	is := func(first byte) bool { return id[0]-first < markersOfKind }
	c := Control{Line: id[1:], Form: is(formMarker) || is(multilineMarker), Multiline: is(multilineMarker)}
	return c, c.Form || is(pressMarker)
}

// FormID returns the id of a form that opens without a press of its button, and false if the command cannot fit.
func FormID(b chat.Button) (string, bool) { return controlID(b.Action.String(), 0, markerOf(b)) }

func markerOf(b chat.Button) rune {
	switch {
	case !b.Form:
		return pressMarker
	case b.Multiline:
		return multilineMarker
	}
	return formMarker
}

// controlID reports false for a command that cannot fit. Cutting it short would
// make it another command.
func controlID(command string, place int, firstMarker rune) (string, bool) {
	marker := string(firstMarker + rune(place))
	if id := marker + strings.TrimPrefix(command, "/"); len(id) > 1 && units.Count(id) <= maxCustomID {
		return id, true
	}
	return marker, false
}
