package adminview

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/action"
	"github.com/wordbot/wordbot/bot/internal/view"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// LanguageAction returns the command that sets a group's language.
func LanguageAction(l *lexicon.Language) chat.Action { return action.Set.With("language", l.Code()) }

// LanguageChoices lists the commands that set each language, under its own name.
func LanguageChoices() (choices []chat.Option) {
	for _, l := range lexicon.Languages() {
		choices = append(choices, chat.Option{Label: l.OwnName(), Action: LanguageAction(l)})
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
