package reason

import (
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
)

// Nearest returns the name that typed is a slip for, or a start of. It returns "" if there is none.
func Nearest[S ~string](typed string, names []S) (nearest S) {
	const maxTyped, shortestStart = 20, 3
	typed = strings.ToLower(typed)
	if len(typed) > maxTyped {
		return ""
	}
	best := 1 + min(len(typed)/2, 2)
	for _, name := range names {
		distance := levenshtein.ComputeDistance(typed, string(name))
		if len(typed) >= shortestStart && strings.HasPrefix(string(name), typed) {
			distance = 1
		}
		if distance < best && (distance < 2 || typed[0] == name[0]) {
			nearest, best = name, distance
		}
	}
	return nearest
}

// FixName returns a command with a slip of the name that follows it put right, or the zero action.
func FixName[S ~string](command action.Command, typed, after string, names []S) chat.Action {
	if name := Nearest(typed, names); name != "" {
		return command.With(string(name), after)
	}
	return chat.Action{}
}
