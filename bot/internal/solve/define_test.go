package solve_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/wordbot/wordbot/bot/internal/wordnet"
	"github.com/wordbot/wordbot/bot/internal/wordnet/wordnettest"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func TestDefine(t *testing.T) {
	folder := wordnettest.Write(t,
		wordnettest.Sense{Part: "noun", Word: "mouse", Gloss: "a small squeaker", Irregular: []string{"mice"}},
		wordnettest.Sense{Part: "noun", Word: "mouse", Gloss: "a kind of " + offensiveWord()},
		wordnettest.Sense{Part: "verb", Word: "mouse", Gloss: "hunt squeakers"},
	)
	english, meanings := lexicon.English(), wordnet.Open(folder)
	define := func(lex *lexicon.Lexicon, meanings *wordnet.Dictionary, text string) string {
		reply, err := define(lex, meanings, text)
		if err != nil {
			return told(err)
		}
		if reply.Public {
			t.Errorf("%s is defined in public", text)
		}
		return show(reply.Blocks)
	}
	for text, want := range map[string][]string{
		"“Mouse”?": {"MOUSE is accepted. It is an everyday word", "noun\n• a small squeaker\nverb\n• hunt squeakers", "wiktionary.org/wiki/mouse", "WordNet"},
		"mice":     {"noun, from MOUSE\n• a small squeaker", "!verb"},
		"mousse":   {"is accepted", "wiktionary.org/wiki/mousse", "dessert", "WordNet"},
		"geese":    {"noun, from GOOSE\n• web-footed"},
		"huose":    {"HUOSE is not in the dictionary", "Did you mean HOUSE"},
		"":         {"Name one word", "/wordbot define ladder"},
		"a b":      {"Name one word"},
		"b2":       {"b2 is not a word", "Try /command ladder"},
	} {
		wantText(t, define(english, meanings, text), want...)
	}
	wantText(t, define(dictionary(t, "cat", "mouse"), nil, "mouse"), "It is a rare word.", "!squeaker")

	german, err := lexicon.New([]string{"mouse"}, nil, "de")
	if err != nil {
		t.Fatal(err)
	}
	wantText(t, define(german, meanings, "mouse"), "is accepted", "!squeaker")

	if err := os.Remove(filepath.Join(folder, "data.noun")); err != nil {
		t.Fatal(err)
	}
	wantText(t, define(english, meanings, "mouse"), "is accepted", "could not be read")
}
