package freedict

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	ownNumber   = regexp.MustCompile(`^\d+[a-z]?\.\s*`)
	templateEnd = regexp.MustCompile(`^.*\}\}[\s,:;]*`)
	wikiLink    = regexp.MustCompile(`\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]`)
	bracketed   = regexp.MustCompile(`^\(([^()]*)\)\.?$`)
	// Markup that is left over, or a reference to another sense by a number that is not shown.
	unusable = regexp.MustCompile(`[{}|]|\[\[|\]\]|\[\d`)
)

// meanings returns an article's definitions that are fit to show, without Wiktionary's markup.
func (l *language) meanings(a article) (meanings []string) {
	for _, definition := range a.definitions {
		if l.offensiveLabel.MatchString(definition) {
			continue
		}
		meaning := l.tidy(definition)
		empty := !strings.ContainsFunc(meaning, unicode.IsLetter) || strings.EqualFold(meaning, a.headword)
		onlyLabel := slices.Contains(l.bareLabels, strings.ToLower(meaning))
		if !empty && !onlyLabel && !unusable.MatchString(meaning) && !slices.Contains(meanings, meaning) {
			meanings = append(meanings, meaning)
		}
	}
	return meanings
}

func (l *language) tidy(definition string) string {
	if l.numbersDefinitions {
		definition = ownNumber.ReplaceAllString(definition, "")
	}
	definition = templateEnd.ReplaceAllString(definition, "")
	definition = wikiLink.ReplaceAllString(definition, "$1")
	definition = strings.Join(strings.Fields(strings.ReplaceAll(definition, "''", "")), " ")
	return bracketed.ReplaceAllString(definition, "$1")
}
