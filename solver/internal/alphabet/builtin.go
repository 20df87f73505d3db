package alphabet

import "strings"

// ForBuiltIn returns the alphabet of a language's built-in words, which follows
// its word games. An operator's list gets [For], which keeps more accents.
func ForBuiltIn(language string) Alphabet {
	a := Alphabet{language: language, dropsAccents: true}
	switch language {
	case "es":
		a.keeps = "ñ"
	case "de":
		a.keeps, a.hasDigraphs = "äöüß", true
	}
	return a
}

// Digraphs gives the two letters that are typed where a keyboard lacks one.
var Digraphs = [...]struct{ Letter, Pair string }{{"ä", "ae"}, {"ö", "oe"}, {"ü", "ue"}, {"ß", "ss"}}

// HasDigraphs reports whether the [Digraphs] may stand for their letters.
func (a Alphabet) HasDigraphs() bool { return a.hasDigraphs }

// maxVariants allows for six digraphs, which is more than any word has.
const maxVariants = 64

// Variants returns a folded word and then the others that it may have been typed
// for: bär for baer, fuß for fuss, and kuss for the older kuß.
func (a Alphabet) Variants(word string) []string {
	if !a.hasDigraphs {
		return []string{word}
	}
	variants, done := []string{""}, 0
	extend := func(typed, other string) {
		for i, start := range variants {
			variants[i] = start + typed
			if other != "" {
				variants = append(variants, start+other)
			}
		}
	}
	for at := 0; at < len(word) && len(variants) < maxVariants; at++ {
		if typed, other := digraphAt(word[at:]); typed != "" && at >= done {
			extend(word[done:at], "")
			extend(typed, other)
			done = at + len(typed)
		}
	}
	extend(word[done:], "")
	return variants
}

// digraphAt returns the start of text that can be written another way, and that way.
func digraphAt(text string) (typed, other string) {
	if strings.HasPrefix(text, "ß") {
		return "ß", "ss"
	}
	for _, d := range Digraphs {
		if strings.HasPrefix(text, d.Pair) {
			return d.Pair, d.Letter
		}
	}
	return "", ""
}

// SpelledOut writes a digraph for each of a word's letters that is missing.
func (a Alphabet) SpelledOut(word string, isMissing func(letter string) bool) string {
	for _, d := range Digraphs {
		if a.hasDigraphs && strings.Contains(word, d.Letter) && isMissing(d.Letter) {
			word = strings.ReplaceAll(word, d.Letter, d.Pair)
		}
	}
	return word
}
