package text

import (
	"embed"
	"fmt"
	"io/fs"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

//go:embed */*.toml
var files embed.FS

const english = "en"

// Languages lists the codes of the catalogues, English first.
func Languages() []string {
	codes := []string{english}
	folders, _ := files.ReadDir(".") // they are part of the program
	for _, folder := range folders {
		if folder.Name() != english {
			codes = append(codes, folder.Name())
		}
	}
	return codes
}

// printers loads each catalogue when it is first needed.
var printers = func() map[string]func() *Printer {
	all := map[string]func() *Printer{}
	for _, code := range Languages() {
		all[code] = sync.OnceValue(func() *Printer { return mustLoad(code, "*") })
	}
	return all
}()

// English returns the printer of the English catalogue.
func English() *Printer { return In(english) }

// In returns the printer of a language, or of English if it has no catalogue.
func In(code string) *Printer { return printers[orEnglish(code)]() }

// Commands returns a new printer that has only what declares the commands.
func Commands(code string) *Printer { return mustLoad(orEnglish(code), "commands", "format") }

func orEnglish(code string) string {
	if printers[code] == nil {
		return english
	}
	return code
}

// mustLoad reads the files of a language whose names match some patterns.
func mustLoad(code string, patterns ...string) *Printer {
	bundle := i18n.NewBundle(language.MustParse(code))
	p := &Printer{language: code, localizer: i18n.NewLocalizer(bundle, code), ids: map[string]bool{}}
	for _, pattern := range patterns {
		names, _ := fs.Glob(files, code+"/"+pattern+".toml") // the patterns are well formed
		for _, name := range names {
			if err := p.read(bundle, name); err != nil {
				panic(fmt.Errorf("%s: %w", name, err)) // the files are part of the program
			}
		}
	}
	return p
}

func (p *Printer) read(bundle *i18n.Bundle, name string) error {
	content, err := files.ReadFile(name)
	if err != nil {
		return err
	}
	messages, err := bundle.ParseMessageBytes(language.MustParse(p.language), content, toml.Unmarshal)
	for _, m := range messages {
		p.ids[m.ID] = true
	}
	return err
}
