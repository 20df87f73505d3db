package solvertest

import (
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/lexicon"
)

// Failer is a test, or a run of a property.
type Failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// CheckMistake wants err to be an input error that has an example, and that can
// be worded again from one of messages.
func CheckMistake(t Failer, err error, messages []lexicon.Message) {
	t.Helper()
	e, ok := errors.AsType[*lexicon.InputError](err)
	if !ok || e.Example == "" || e.Piece != "" && !strings.Contains(e.Problem, "{}") || !fillsOne(messages, e.Code, e.Slots) {
		t.Fatalf("%#v", err)
	}
}

// CheckDoubt wants a doubt that can be worded again from one of messages.
func CheckDoubt(t Failer, d *lexicon.Doubt, messages []lexicon.Message) {
	t.Helper()
	if d.Other == "" || !fillsOne(messages, d.Code, d.Slots) {
		t.Fatalf("%#v", d)
	}
}

var slotName = regexp.MustCompile(`\{(\w+)\}`)

// fillsOne reports whether slots are just those that the message of a code names.
func fillsOne(messages []lexicon.Message, code string, slots lexicon.Slots) bool {
	at := slices.IndexFunc(messages, func(m lexicon.Message) bool { return m.Code == code })
	if at < 0 {
		return false
	}
	named, filled := map[string]bool{"piece": true, "": true}, map[string]bool{"piece": true, "": true}
	for _, match := range slotName.FindAllStringSubmatch(messages[at].Pattern, -1) {
		named[match[1]] = true
	}
	for _, slot := range slots {
		filled[slot.Name] = true
	}
	return maps.Equal(named, filled)
}
