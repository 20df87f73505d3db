package view

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/internal/view/catalogue"
)

// InEnglish returns typed text with the view's names of months, weekdays and games put into English, as commands read them.
func (v *View) InEnglish(text string) string {
	english := catalogue.English()
	if v.Language() == english.Language() || len(text) > 100 {
		return text
	}
	ids := []string{"format.months", "format.weekdays"}
	for _, name := range v.dailyNames() {
		ids = append(ids, "name."+name)
	}
	fields := strings.Fields(text)
	for i, field := range fields {
		for _, id := range ids {
			own, theirs := strings.Fields(v.String(id)), strings.Fields(english.String(id))
			if at := slices.IndexFunc(own, func(name string) bool { return sameName(name, field) }); at >= 0 {
				fields[i] = theirs[min(at, len(theirs)-1)]
			}
		}
	}
	// Spanish and Portuguese dates have "de" between their parts.
	return strings.Join(slices.DeleteFunc(fields, func(field string) bool { return field == "de" }), " ")
}
