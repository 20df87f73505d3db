package main

import (
	"path"
	"regexp"
	"strings"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
)

// affix is one PFX or SFX rule of a Hunspell dictionary.
type affix struct {
	isPrefix   bool
	combines   bool // a prefix and a suffix may go on one word if both do
	strip, add string
	next       []string // the flags of the word that it makes
	condition  string   // a pattern for path.Match
	span       int      // how many letters the condition tests
}

// affixes is what a Hunspell .aff file says of single words. Compounds are not made.
type affixes struct {
	longFlags bool
	rules     map[string][]affix // by flag
	needAffix string
	skipped   []string // the flags of misspellings, symbols and parts of compounds
}

var letterClass = regexp.MustCompile(`\[[^\]]*\]|.`)

func parseAffixes(text string) *affixes {
	a := &affixes{rules: map[string][]affix{}}
	combines := map[string]bool{}
	for line := range strings.Lines(text) {
		fields := strings.Fields(line)
		if len(fields) < 2 {
			continue
		}
		switch keyword, flag := fields[0], fields[1]; keyword {
		case "FLAG":
			a.longFlags = flag == "long"
		case "NEEDAFFIX":
			a.needAffix = flag
		case "FORBIDDENWORD", "KEEPCASE", "ONLYINCOMPOUND":
			a.skipped = append(a.skipped, flag)
		case "PFX", "SFX":
			if _, hasHeader := combines[keyword+flag]; len(fields) >= 4 && !hasHeader {
				combines[keyword+flag] = fields[2] == "Y"
			} else if len(fields) >= 4 {
				a.addRule(flag, affix{isPrefix: keyword == "PFX", combines: combines[keyword+flag]}, fields[2:])
			}
		}
	}
	return a
}

// addRule takes the fields for what to strip, what to add and the condition.
func (a *affixes) addRule(flag string, rule affix, fields []string) {
	add, next, _ := strings.Cut(fields[1], "/")
	rule.strip, rule.add, rule.next = strings.TrimPrefix(fields[0], "0"), strings.TrimPrefix(add, "0"), a.split(next)
	if len(fields) > 2 {
		rule.condition, rule.span = strings.ReplaceAll(fields[2], ".", "?"), len(letterClass.FindAllString(fields[2], -1))
	}
	// Most French and Portuguese rules add an apostrophe or a hyphen, and so make no word.
	if rule.add == "" || alphabet.IsLetters(rule.add) {
		a.rules[flag] = append(a.rules[flag], rule)
	}
}

func (a *affixes) split(flags string) []string {
	letters := strings.Split(flags, "")
	if !a.longFlags {
		return letters
	}
	var pairs []string
	for i := 1; i < len(letters); i += 2 {
		pairs = append(pairs, letters[i-1]+letters[i])
	}
	return pairs
}

// apply returns the word with the affix, if it takes it.
func (r affix) apply(word string) (string, bool) {
	if r.isPrefix {
		rest, found := strings.CutPrefix(word, r.strip)
		letters := []rune(word)
		return r.add + rest, found && r.allows(letters[:min(r.span, len(letters))])
	}
	rest, found := strings.CutSuffix(word, r.strip)
	if !found {
		return "", false
	}
	letters := []rune(word)
	return rest + r.add, r.allows(letters[max(len(letters)-r.span, 0):])
}

func (r affix) allows(letters []rune) bool {
	matched, err := path.Match(r.condition, string(letters))
	return matched && err == nil
}
