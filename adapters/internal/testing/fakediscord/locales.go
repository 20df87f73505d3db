package fakediscord

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/wordbot/wordbot/adapters/internal/testing/check"
)

// maxCommandSize bounds the names and descriptions of a command and all under it.
const maxCommandSize = 8000

var locales = strings.Fields(`bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR
	ro ru sv-SE th tr uk vi zh-CN zh-TW`)

func checkDescriptions(c *check.List, name string, byLocale map[string]string) {
	for locale, text := range byLocale {
		c.Require(slices.Contains(locales, locale), name+" is described in "+locale+", which is not a locale")
		c.Length("the description of "+name+" in "+locale, text, 1, 100)
	}
}

// size counts each field in the locale where it is longest, as Discord does.
func (c command) size() int {
	size := longest(c.Name, c.Translations) + longest(c.Description, c.Descriptions)
	for _, option := range c.Options {
		size += option.size()
	}
	return size
}

func longest(text string, byLocale map[string]string) (units int) {
	for _, t := range slices.AppendSeq([]string{text}, maps.Values(byLocale)) {
		units = max(units, len(utf16.Encode([]rune(t))))
	}
	return units
}

// Descriptions returns, by locale, the translated descriptions of the command, subcommand
// or option at a path such as "admin schedule when".
func (s *Server) Descriptions(path string) map[string]string {
	s.mu.Lock()
	defer s.mu.Unlock()
	entry := command{Options: s.commands}
	for name := range strings.FieldsSeq(path) {
		i := slices.IndexFunc(entry.Options, func(c command) bool { return c.Name == name })
		if i < 0 {
			return nil
		}
		entry = entry.Options[i]
	}
	return maps.Clone(entry.Descriptions)
}
