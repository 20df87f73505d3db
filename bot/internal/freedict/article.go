package freedict

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// article is what a dictionary says of one headword in one part of speech:
//
//	Bank /baŋk/ <n, fem>
//	1. a translation 2.
//	a definition
//	 3.
//	another definition for that translation
//	2. a translation with no definition
//
// A lone translation has no number.
type article struct {
	headword    string
	tag         string // such as "n"
	definitions []string
}

const maxArticleLines = 400

var (
	headLine  = regexp.MustCompile(`^(.*?)(?: /.*?)?(?: <(\w+)[^<>]*>)?$`)
	separator = regexp.MustCompile(`^ \d+\.$`)
)

func parseArticle(text string) article {
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	head, body := headLine.FindStringSubmatch(lines[0]), lines[1:]
	a := article{headword: head[1], tag: head[2]}
	if len(body) == 0 || len(body) > maxArticleLines {
		return a
	}
	translations := map[int]bool{0: true}
	if isNumbered(body[0], 1) {
		if translations = possibleTranslations(body); len(translations) == 0 {
			return a
		}
	}
	for i, line := range body {
		if !translations[i] && !separator.MatchString(line) {
			a.definitions = append(a.definitions, line)
		}
	}
	return a
}

func isNumbered(line string, number int) bool {
	return strings.HasPrefix(line, strconv.Itoa(number)+". ")
}

// possibleTranslations returns the lines that are a translation in any reading
// of a numbered article. There can be several readings, because Dutch
// definitions start with numbers of their own.
func possibleTranslations(body []string) map[int]bool {
	type start struct{ line, number int }
	translations, known := map[int]bool{}, map[start]bool{}

	// fits reports whether the rest of the article can begin with this translation.
	var fits func(start) bool
	fits = func(s start) bool {
		if s.line == len(body) {
			return s.number > 2 // a numbered article has at least two
		}
		ok, seen := known[s]
		if seen || !isNumbered(body[s.line], s.number) {
			return ok
		}
		for next := s.line + 1; ; next++ {
			ok = fits(start{next, s.number + 1}) || ok
			if next == len(body) {
				break
			}
			// Only the first definition needs no separator before it.
			if next > s.line+1 && !separator.MatchString(body[next]) && !separator.MatchString(body[next-1]) {
				break
			}
		}
		known[s] = ok
		if ok {
			translations[s.line] = true
		}
		return ok
	}
	fits(start{0, 1})
	return translations
}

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
