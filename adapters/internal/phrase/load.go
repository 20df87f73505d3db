package phrase

import (
	"embed"
	"fmt"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

//go:embed catalogue/*.toml
var files embed.FS

// localizers loads each catalogue when it is first needed.
var localizers = func() map[Language]func() *i18n.Localizer {
	all := map[Language]func() *i18n.Localizer{}
	entries, _ := files.ReadDir("catalogue") // they are part of the program
	for _, entry := range entries {
		l := Language(strings.TrimSuffix(entry.Name(), ".toml"))
		all[l] = sync.OnceValue(func() *i18n.Localizer {
			bundle := i18n.NewBundle(language.MustParse(string(l)))
			if _, err := l.read(bundle); err != nil {
				panic(fmt.Errorf("%s: %w", entry.Name(), err)) // the file is part of the program
			}
			return i18n.NewLocalizer(bundle, string(l))
		})
	}
	return all
}()

func (l Language) localizer() *i18n.Localizer {
	if l.IsEnglish() {
		l = English
	}
	return localizers[l]()
}

// read adds the language's messages to a bundle, and returns them.
func (l Language) read(bundle *i18n.Bundle) ([]*i18n.Message, error) {
	content, err := files.ReadFile("catalogue/" + string(l) + ".toml")
	if err != nil {
		return nil, err
	}
	return bundle.ParseMessageBytes(language.MustParse(string(l)), content, toml.Unmarshal)
}
