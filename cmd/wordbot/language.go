package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wordbot/wordbot/config"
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
	a.warnOfSkippedLines(a.warn)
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
	a.warnOfUnreadableFile()
	used := a.problems.About(dictionaryVariables...)
	if cmd.Flags().Changed("language") {
		used = slices.DeleteFunc(used, func(p config.Problem) bool { return p.Subject == "WORDBOT_LANGUAGE" })
	}
	lex, err := a.loadLexicon(a.warn)
	return lex, errors.Join(used.Err(), err)
}
