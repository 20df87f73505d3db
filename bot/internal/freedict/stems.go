package freedict

import (
	"regexp"
	"strings"
)

// stemRule returns how a stem may be spelt when one suffix replaces another, the likeliest first.
type stemRule func(stem, oldSuffix, newSuffix string) []string

var withoutUmlauts = strings.NewReplacer("ä", "a", "ö", "o", "ü", "u")

// germanStems finds Haus in Häuser.
func germanStems(stem, _, _ string) []string { return []string{stem, withoutUmlauts.Replace(stem)} }

// frenchStems finds acheter in achète, and espérer in espère.
func frenchStems(stem, _, _ string) []string {
	return []string{stem, strings.ReplaceAll(stem, "è", "e"), strings.ReplaceAll(stem, "è", "é")}
}

var (
	dutchLastSyllable = regexp.MustCompile(`^(.*?)([aeiou]+j?)([^aeiou]+)$`)
	voiced            = strings.NewReplacer("f", "v", "s", "z")
	unvoiced          = strings.NewReplacer("v", "f", "z", "s")
)

// dutchStems follows the spelling of open and closed syllables: boom and bomen,
// kat and katten, brief and brieven.
func dutchStems(stem, oldSuffix, newSuffix string) []string {
	wasOpen, isOpen := strings.HasPrefix(oldSuffix, "e"), strings.HasPrefix(newSuffix, "e")
	parts := dutchLastSyllable.FindStringSubmatch(stem)
	if parts == nil || wasOpen == isOpen {
		return []string{stem}
	}
	start, vowel, end := parts[1], parts[2], parts[3]
	single := len(vowel) == 1 && len(end) == 1
	switch {
	case wasOpen && single:
		return []string{start + vowel + vowel + unvoiced.Replace(end), stem}
	case wasOpen && isDoubled(end):
		return []string{start + vowel + end[:1]}
	case wasOpen:
		return []string{start + vowel + unvoiced.Replace(end)}
	case single && !strings.ContainsAny(start, "aeiou"):
		return []string{stem + end}
	case single: // the last syllable may be unstressed, as in oefenen
		return []string{stem + end, stem}
	case isDoubled(vowel) && len(end) == 1:
		vowel = vowel[:1]
	}
	return []string{start + vowel + end, start + vowel + voiced.Replace(end)}
}

func isDoubled(letters string) bool { return len(letters) == 2 && letters[0] == letters[1] }
