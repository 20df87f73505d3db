package web

import (
	"sync"

	"github.com/wordbot/wordbot/bot/chat"
)

// form is a [chat.Form] with a heading.
type form struct {
	Title   string `json:"title"`
	Label   string `json:"label"`
	Heading string `json:"heading"`
}

// formsByLanguage returns, for each language, a function that gives the page's forms by command. A form
// without a heading is left out: it takes a guess or a word to trace, for which the page has its own inputs.
func formsByLanguage(bot chat.PageHost) map[string]func() map[string]*form {
	all := map[string]func() map[string]*form{}
	for _, language := range languages {
		all[language] = sync.OnceValue(func() map[string]*form {
			forms := map[string]*form{}
			for _, c := range bot.CommandsIn(language) {
				if c.Form.Heading != "" {
					forms[c.Name] = new(form(c.Form))
				}
			}
			return forms
		})
	}
	return all
}

// formsIn returns the forms in a reply's language.
func (s *Server) formsIn(language string) map[string]*form {
	if forms, ok := s.forms[language]; ok {
		return forms()
	}
	return s.forms["en"]()
}
