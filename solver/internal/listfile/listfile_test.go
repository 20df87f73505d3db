package listfile_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/internal/alphabet"
	"github.com/wordbot/wordbot/solver/internal/listfile"
	"github.com/wordbot/wordbot/solver/lexicon"
)

var options = listfile.Options{IsEnglish: lexicon.English().Contains}

// FuzzParse checks that any bytes give an error or text, and that a word among
// that text, once folded, stays the same through saving and reading again.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"pear\r\nplum\r\n", "\xff\xfep\x00e\x00\n\x00", "p\xe2t\xe9\n", `["pear",["plum",1],{"word":"fig"},null]`,
		"Title here\n---\nword;count\n\"pear\";1\n# note\n", "1. Œuf\n2. İ\u0307\n", "'pear', 'plum'", "My list\n[\"pear\"]", "Top 3\npear plum fig", "```\n[\n'가',\n]\n```",
		"3\npear\n\tby us\nplum/MS po:noun", "const W = [ // a\n'pear', {word: \"p\\u00e2\"}, /* b */];", "pear, plum,\nfig", "a b c\nd e f\ng",
		"pos,word\n\"a,b\",pear\n", "| a | word |\n|-|-|\n| b | fig |", `{"data":{"words":["pear"],"fig":1}}`, "{\"word\":\"pear\"}\n[\"fig\"]", "pear\nice cream\nfig",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		list, err := listfile.Parse(data, options)
		if err != nil {
			return
		}
		for _, entry := range list.Entries {
			if !utf8.ValidString(entry) {
				t.Fatalf("%q is not UTF-8", entry)
			}
			for _, letters := range []alphabet.Alphabet{alphabet.English(), {}} {
				word, ok := letters.Word(entry)
				if !ok {
					continue
				}
				again, err := listfile.Parse([]byte(word+"\n"), options)
				if refolded := letters.Fold(strings.Join(again.Entries, " ")); err != nil || refolded != word {
					t.Fatalf("%q became %q and then %q, %v", entry, word, refolded, err)
				}
			}
		}
	})
}
