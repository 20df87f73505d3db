package text

import (
	"embed"
	"fmt"
	"io/fs"
	"log"
	"runtime/debug"
	"sync"
	"testing"

	"github.com/BurntSushi/toml"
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
		all[code] = sync.OnceValue(func() *Printer {
			p := mustLoad(code, "*")
			if code == english {
				p.addSolverMessages()
			}
			return p
		})
	}
	return all
}()

// English returns the printer of the English catalogue.
func English() *Printer { return In(english) }

// In returns the printer of a language, or of English if it has no catalogue.
func In(code string) *Printer { return printers[orEnglish(code)]() }

// Commands returns a new printer that has only what declares the commands.
func Commands(code string) *Printer { return mustLoad(orEnglish(code), "commands", "format", "typing") }

func orEnglish(code string) string {
	if printers[code] == nil {
		return english
	}
	return code
}

// mustLoad reads the files of a language whose names match some patterns.
func mustLoad(code string, patterns ...string) *Printer {
	p := &Printer{language: code, tag: language.MustParse(code), entries: map[string]entry{}, onGap: endTest}
	p.glossaries = sync.OnceValue(p.readGlossaries)
	for _, pattern := range patterns {
		names, _ := fs.Glob(files, code+"/"+pattern+".toml") // the patterns are well formed
		for _, name := range names {
			var table map[string]toml.Primitive
			file, err := toml.DecodeFS(files, name, &table)
			if err == nil {
				err = p.addTable(&file, "", table)
			}
			if err != nil {
				panic(fmt.Errorf("%s: %w", name, err)) // the files are part of the program
			}
		}
	}
	return p
}

// addTable adds a table's entries, and those of the tables inside it.
func (p *Printer) addTable(file *toml.MetaData, prefix string, table map[string]toml.Primitive) error {
	for key, value := range table {
		var written forms
		var inner map[string]toml.Primitive
		var err error
		isText := file.PrimitiveDecode(value, &written.Other) == nil
		if isText || file.PrimitiveDecode(value, &written) == nil && written.Other != "" {
			err = p.add(prefix+key, written)
		} else if err = file.PrimitiveDecode(value, &inner); err == nil {
			err = p.addTable(file, prefix+key+".", inner)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// forms is an entry as it is written.
type forms struct{ One, Many, Other string }

func (f forms) entry() entry {
	return entry{one: parse(f.One), many: parse(f.Many), other: parse(f.Other), source: f.Other}
}

func (p *Printer) add(id string, written forms) error {
	if p.Has(id) {
		return fmt.Errorf("%s is in another file too", id)
	}
	p.entries[id] = written.entry()
	return nil
}

// endTest makes a gap in a message fail whichever test meets it. A panic would not
// do, since the bot recovers from one and apologises.
func endTest(problem string) {
	if testing.Testing() {
		log.Fatalf("%s\n%s", problem, debug.Stack())
	}
}
