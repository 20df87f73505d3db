package view

import (
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/text"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func languageCommand(l *lexicon.Language) string { return "/wordbot-admin set language " + l.Code() }

// LanguageChoices lists the commands that set each language, under its own name.
func LanguageChoices() (choices []reason.Choice) {
	for _, l := range lexicon.Languages() {
		choices = append(choices, reason.Choice{Label: l.OwnName(), Command: languageCommand(l)})
	}
	return choices
}

func (v *View) languageChoice() chat.Choice {
	menu := chat.Choice{Prompt: v.String("settings.choose_language")}
	for _, c := range LanguageChoices() {
		menu.Options = append(menu.Options, chat.Option(c))
	}
	return menu
}

// InEnglish returns typed text with the view's names of months, weekdays and games put into English, as commands read them.
func (v *View) InEnglish(typed string) string {
	english := text.English()
	if v.Language() == english.Language() || len(typed) > 100 {
		return typed
	}
	ids := []string{"format.months", "format.weekdays"}
	for _, name := range v.dailyNames() {
		ids = append(ids, "name."+name)
	}
	fields := strings.Fields(typed)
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
