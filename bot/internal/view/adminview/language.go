package adminview

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// LanguageCommand returns the command that sets a group's language.
func LanguageCommand(l *lexicon.Language) string { return "/wordbot-admin set language " + l.Code() }

// LanguageChoices lists the commands that set each language, under its own name.
func LanguageChoices() (choices []reason.Choice) {
	for _, l := range lexicon.Languages() {
		choices = append(choices, reason.Choice{Label: l.OwnName(), Command: LanguageCommand(l)})
	}
	return choices
}

func languageChoice(v *view.View) chat.Choice {
	menu := chat.Choice{Prompt: v.String("settings.choose_language")}
	for _, c := range LanguageChoices() {
		menu.Options = append(menu.Options, chat.Option(c))
	}
	return menu
}
