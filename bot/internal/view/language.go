package view

import (
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// KeptLanguage says that today's puzzles stay in the language that they were made in. It is nil if that is the view's.
func (v *View) KeptLanguage(code string) chat.Text {
	if code = text.In(code).Language(); code == v.Language() {
		return nil
	}
	return v.Text("daily.kept_language", text.Plain("language", v.String("name.language."+code)))
}
