package puzzle

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/solver/lexicon"
)

var (
	//go:embed english/dull.txt
	dullWords string
	//go:embed english/headwords.txt
	lookalikeWords string
	//go:embed english/unwelcome.rot13
	unwelcomeWords string
)

// taste knows which English words suit a puzzle. For another language it is the
// zero value, to which every word does.
type taste struct {
	lex        *lexicon.Lexicon
	dull       map[string]bool
	lookalikes map[string]bool
	// unwelcome holds dictionary words that a puzzle should not put in front of a
	// group. It is nil for an operator's list, which is used as given.
	unwelcome *lexicon.Lexicon
}

func tasteFor(lex *lexicon.Lexicon) taste {
	if lex.Language() != "en" {
		return taste{}
	}
	t := taste{lex: lex, dull: setOf(dullWords), lookalikes: setOf(lookalikeWords)}
	if lex.BuiltIn() {
		// New fails only for a list with no words, and this one is embedded.
		t.unwelcome, _ = lexicon.New(strings.Fields(strings.Map(rot13, withoutComments(unwelcomeWords))), nil, "en")
	}
	return t
}

// isHeadword reports whether word can head a puzzle: a base form that is neither
// dull nor grim.
func (t taste) isHeadword(word string) bool { return !t.dull[word] && !t.isInflection(word) }

// isInflection reports whether word is a regular plural, verb form or comparative.
func (t taste) isInflection(word string) bool {
	if t.lex == nil || t.lookalikes[word] {
		return false
	}
	if stem, ok := strings.CutSuffix(word, "s"); ok {
		return !strings.HasSuffix(stem, "s") && !strings.HasSuffix(stem, "u")
	}
	if stem, ok := strings.CutSuffix(word, "er"); ok {
		return t.lex.Contains(stem+"est") && t.lex.Familiarity(stem+"est") <= lexicon.Familiar
	}
	if stem, ok := strings.CutSuffix(word, "est"); ok {
		return hasVowel(stem) && t.lex.Contains(stem+"er")
	}
	if stem, ok := strings.CutSuffix(word, "ing"); ok {
		return hasVowel(stem)
	}
	return strings.HasSuffix(word, "ed") && !strings.HasSuffix(word, "eed")
}

// welcomes reports whether all the words are fit to show.
func (t taste) welcomes(words []string) bool {
	return t.unwelcome == nil || !slices.ContainsFunc(words, t.unwelcome.Contains)
}

func hasVowel(stem string) bool { return strings.ContainsAny(stem, "aeiouy") }

func setOf(file string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(withoutComments(file)) {
		set[word] = true
	}
	return set
}

func withoutComments(file string) string {
	lines := slices.Collect(strings.Lines(file))
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(line, "#") }), "")
}

func rot13(r rune) rune {
	if r < 'a' || r > 'z' {
		return r
	}
	return 'a' + (r-'a'+13)%26
}
