package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wordbot/wordbot/solver/lexicon"
)

func addLanguageFlag(cmd *cobra.Command, name *string) {
	cmd.Flags().StringVar(name, "language", "", "use the built-in words of a `LANGUAGE`: "+languageCodes())
}

func languageCodes() string {
	var codes []string
	for _, language := range lexicon.Languages() {
		codes = append(codes, language.Code())
	}
	return strings.Join(codes, ", ")
}

// lexiconFor loads the dictionary of the settings, unless --language names a
// built-in one. Beside --words, that flag does the job of WORDBOT_LANGUAGE.
func (a *app) lexiconFor(cmd *cobra.Command, name string) (*lexicon.Lexicon, error) {
	language, builtIn := lexicon.FindLanguage(name)
	switch {
	case !cmd.Flags().Changed("language"):
	case strings.TrimSpace(name) == "":
		return nil, errors.New("--language needs a language, such as de")
	case cmd.Flags().Changed("words") && builtIn:
		a.settings.Dictionary.Language = language.Code()
	case cmd.Flags().Changed("words"):
		a.settings.Dictionary.Language = name
	case builtIn:
		return language.Lexicon(), nil
	default:
		return nil, fmt.Errorf("--language %q has no built-in words. Choose from %s", name, languageCodes())
	}
	return a.loadLexicon(a.warn)
}

// defaultLanguage returns the code of the language that new groups start with, or "".
func (a *app) defaultLanguage() (string, error) {
	if a.settings.DefaultLanguage == "" {
		return "", nil
	}
	if chosen, known := lexicon.FindLanguage(a.settings.DefaultLanguage); known {
		return chosen.Code(), nil
	}
	var codes []string
	for _, l := range lexicon.Languages() {
		codes = append(codes, l.Code())
	}
	return "", fmt.Errorf("WORDBOT_DEFAULT_LANGUAGE is not a built-in language. Set it to one of %s, or leave it out", strings.Join(codes, ", "))
}
