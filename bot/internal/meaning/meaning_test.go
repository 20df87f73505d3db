package meaning

import (
	"io/fs"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/words"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func TestFormsLeadToTheirBase(t *testing.T) {
	for _, c := range []struct{ code, word, lemma, text string }{
		{"en", "geese", "goose", "web-footed"}, {"en", "went", "go", "move"}, {"en", "tigers", "tiger", "striped"},
		{"de", "schuhe", "Schuh", "Fußbekleidung"}, {"fr", "oubliee", "oublier", "souvenir"}, {"it", "libri", "libro", "pagine"},
		{"nl", "gitaren", "gitaar", "instrument"}, {"pt", "ilhas", "ilha", "água"}, {"es", "casa", "", ""}, {"en", "zzzz", "", ""}, {"en", "", "", ""},
	} {
		language, _ := lexicon.FindLanguage(c.code)
		if m, _ := Of(language.Lexicon(), c.word); m.Lemma != c.lemma || !strings.Contains(m.Text, c.text) {
			t.Errorf("%q in %s means %+v", c.word, c.code, m)
		}
	}
}

func TestCoverage(t *testing.T) {
	if testing.Short() {
		t.Skip("this looks up every well-known word")
	}
	for code, least := range map[string]int{"en": 95, "de": 70, "fr": 50, "nl": 50, "it": 42, "pt": 10} {
		language, _ := lexicon.FindLanguage(code)
		lex, all, defined := language.Lexicon(), 0, 0
		for letters := 1; letters <= 64; letters++ {
			for word := range lex.Words(letters) {
				if lex.Familiarity(word) > lexicon.Familiar {
					continue
				}
				all++
				m, found := Of(lex, word)
				if found {
					defined++
				}
				if utf8.RuneCountInString(m.Text) > 80 || words.HasOffensive(lex, m.Text) {
					t.Errorf("%s in %s means %q", word, code, m.Text)
				}
			}
		}
		if 100*defined < least*all {
			t.Errorf("%d of %d words have a meaning in %s, want %d%%", defined, all, code, least)
		}
	}
}

func TestSize(t *testing.T) {
	files, _ := fs.Glob(data, "data/*")
	size := 0
	for _, name := range files {
		content, _ := data.ReadFile(name)
		size += len(content)
	}
	if size == 0 || size >= 1_500_000 {
		t.Errorf("the meanings take %d bytes", size)
	}
}

func TestUnasked(t *testing.T) {
	english := words.NewShelf(lexicon.English()).Base("en")
	own := func(list string) words.Dictionary {
		lex, err := lexicon.New(strings.Fields(list), nil, "en")
		if err != nil {
			t.Fatal(err)
		}
		return words.NewShelf(lex).Base("en")
	}
	ladder := func(from string, rungs ...string) []rules.Subject {
		return []rules.Subject{{Ends: []string{from, rungs[len(rungs)-1]}, Solutions: [][]string{rungs}}}
	}
	board := func(rows ...string) []rules.Subject {
		s := rules.Subject{MinLetters: 4}
		for _, row := range rows {
			s.Tiles = append(s.Tiles, strings.Split(row, ""))
		}
		return []rules.Subject{s}
	}
	// A cog is "a tooth on a gear wheel", and a mint is "a fragrant herb; a place where coins are made".
	for name, c := range map[string]struct {
		d     words.Dictionary
		live  []rules.Subject
		word  string
		shown bool
	}{
		"plain":                     {english, nil, "cog", true},
		"coarse":                    {english, nil, "bimbo", false},
		"denied":                    {english.Without([]string{"cog"}), nil, "cogs", false},
		"says a denied word":        {english.Without([]string{"tooth"}), nil, "cog", false},
		"says a denied word's form": {english.Without([]string{"coin"}), nil, "mint", false},
		"another is denied":         {english.Without([]string{"coin"}), nil, "cog", true},
		"an operator's words":       {own("cog a tooth on gear wheel"), nil, "cog", true},
		"not an operator's words":   {own("cog a on gear wheel"), nil, "cog", false},
		"says a rung":               {english, ladder("sear", "gear", "gean"), "cog", false},
		"says what might be a rung": {english, ladder("sear", "sean", "gean"), "cog", false},
		"a distant ladder":          {english, ladder("mist", "mint", "mind"), "cog", true},
		"says a board's word":       {english, board("gex", "rax"), "cog", false},
		"says what might be one":    {english, board("gexa", "xxxr"), "cog", false},
		"another board":             {english, board("sun", "dip"), "cog", true},
	} {
		if got := Unasked(c.d, c.live, c.word); (got != "") != c.shown {
			t.Errorf("%s: %s is explained as %q", name, c.word, got)
		}
	}
	if m, _ := Of(english.Lexicon, "bimbo"); !m.Coarse {
		t.Errorf("somebody who asks gets %+v", m)
	}
}

func TestEveryWordOfAnAnswerCouldAnswer(t *testing.T) {
	for _, s := range []rules.Subject{
		{Ends: []string{"cat", "coast"}, Flex: true, Solutions: [][]string{{"coat", "coast"}}},
		{Ends: []string{"cold", "warm"}, Solutions: [][]string{{"cord", "card", "ward", "warm"}}},
		{Tiles: [][]string{{"qu", "i"}, {"e", "t"}}, MinLetters: 4, Solutions: [][]string{{"quit", "quiet", "quite"}}},
		{Tiles: [][]string{{"b", "a"}, {"e", "r"}}, MinLetters: 4, Solutions: [][]string{{"bär"}}},
	} {
		for _, word := range s.Solutions[0] {
			if !couldAnswer(s, word) && !slices.Contains(s.Ends, word) {
				t.Errorf("%s is not guarded in %+v", word, s)
			}
		}
	}
}

func TestDatedLabelsForPeopleAreCoarse(t *testing.T) {
	for _, c := range []struct{ code, word string }{{"de", "mohr"}, {"de", "trottel"}, {"nl", "zambo"}} {
		language, _ := lexicon.FindLanguage(c.code)
		if m, found := Of(language.Lexicon(), c.word); !found || !m.Coarse {
			t.Errorf("%s in %s may be explained unasked: %+v", c.word, c.code, m)
		}
	}
}
