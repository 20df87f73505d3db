package lexicon_test

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/wordbot/wordbot/solver/internal/solvertest"
	"github.com/wordbot/wordbot/solver/lexicon"
	"github.com/wordbot/wordbot/solver/rot13"
)

func TestMain(m *testing.M) { solvertest.Main(m) }

func allWords(lex *lexicon.Lexicon) (words []string) {
	for letters := range 70 {
		words = slices.AppendSeq(words, lex.Words(letters))
	}
	return words
}

func TestWord(t *testing.T) {
	for _, tc := range []struct{ language, typed, want string }{
		{"", "«Crème»", "creme"},
		{"en", "**`NAÏVE`**", "naive"},
		{"en", "\u00a0re\u0301\u00adsume\u0301\u200b", "resume"},
		{"en", "Straße", "strasse"},
		{"en", "Łódź", "lodz"},
		{"en", "q\u0303", "q"},
		{"fr_FR.UTF-8", "„Œuvrée“", "oeuvree"},
		{"es", "AN\u0303ÍL", "añil"},
		{"es", "pingüino", "pinguino"},
		{"DE-at", "GRÖẞE", "größe"},
		{"de", "Cafe\u0301tu\u0308r", "cafetür"},
		{"sv", "RA\u030aÉ", "råé"},
		{"tr", "IŞIKİ", "ışıki"},
		{"en", "İI\u0307", "ii"},
		{"en", "ЁИ\u0306", "ёй"},
		{"en", "ΣΌΣΟΣ", "σόσος"},
		{"en", "όρος", "όρος"},
		{"he", "םלכ", "מלך"},
		{"he", "סירופ", "סירופ"},
		{"en", "किताब", "किताब"},
		{"en", "\u1112\u1161\u11ab", "한"},
		{"en", "「か\u3099」", "が"},
	} {
		if got, err := solvertest.Lexicon(t, tc.language).Word(tc.typed); err != nil || got != tc.want {
			t.Errorf("%q in %q: got %q, %v, want %q", tc.typed, tc.language, got, err, tc.want)
		}
	}
}

func TestWordRefusals(t *testing.T) {
	for typed, want := range map[string]string{
		`""`:                    "missing",
		"isn't":                 `"isn't" is not a word`,
		"r2":                    "only letters",
		"a b":                   "only letters",
		"\u0301a":               "only letters",
		"a\xff":                 "only letters",
		"🙂":                     "only letters",
		strings.Repeat("я", 65): "at most 64",
	} {
		_, err := lexicon.English().Word(typed)
		if _, ok := errors.AsType[*lexicon.InputError](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", typed, err, want)
		}
	}
}

func TestFields(t *testing.T) {
	got := lexicon.Fields("```one,two; “three”->four → five=>six —> *seven* ➡️ [\"eight\"]\u00a0x-ray\n<@1> > nine/ten```")
	if want := strings.Fields("one two three four five six seven eight x-ray <@1> nine ten"); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestEnglishIsSearchedInPlace(t *testing.T) {
	lex := lexicon.English()
	words := allWords(lex)
	if len(words) != lex.Len() || len(words) < 200_000 || !lex.BuiltIn() || lex.Language() != "en" {
		t.Fatalf("%d words of %d", len(words), lex.Len())
	}
	for _, word := range words {
		if f := lex.Familiarity(word); f < lexicon.Basic || f > lexicon.Rare || strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") != "" {
			t.Fatalf("%q has the familiarity %d", word, f)
		}
	}
	if !lex.IsEveryday("water") || lex.Contains("") || lex.Contains("wate\t") || lex.Contains("qqqzz") {
		t.Error("a look-up went wrong")
	}
}

func TestOffensiveWords(t *testing.T) {
	lex := lexicon.English()
	refused := allWords(lex.OffensiveWords())
	if len(refused) == 0 || slices.ContainsFunc(refused, lex.Contains) || lex.Offensive("water") {
		t.Fatal("the refused words and the dictionary overlap")
	}
	word := refused[0]
	if !lex.Offensive(word) || !lex.Amend([]string{"qqq"}, nil).Offensive(word) {
		t.Error("a refused word passed")
	}
	if allowed := lex.Amend([]string{word}, nil); allowed.Offensive(word) || !allowed.Contains(word) || allowed.OffensiveWords().Contains(word) {
		t.Error("an allowed word is still refused")
	}
	if own := solvertest.Lexicon(t, "en", word); own.Offensive(word) || !own.Contains(word) || own.OffensiveWords().Len() > 0 || own.BuiltIn() {
		t.Error("an operator's list was filtered")
	}
}

func TestOffensiveCompounds(t *testing.T) {
	lex := lexicon.English()
	for coded := range strings.FieldsSeq("shpxrel shpxybnq hashpx phagsnpr phagvfu avttnu avtthu avtthe avddn fnaqavttre fuvgoveq wrjvatf") {
		word := rot13.Rotate(coded)
		if !lex.Offensive(word) || lex.Amend([]string{word}, nil).Offensive(word) || solvertest.Lexicon(t, "en", "cat").Offensive(word) {
			t.Errorf("%s (in ROT13) should be refused, but not once allowed or with an operator's list", coded)
		}
	}
	innocent := strings.Fields("scunthorpe niger nigeria nigel sniggerings niggle niggardliest fukuoka phuket yamashita " +
		"shiitakes penistone wankel snigger mishit spices s qqqs")
	for _, word := range innocent {
		if lex.Offensive(word) || lex.Amend(nil, innocent).Offensive(word) {
			t.Errorf("%s is refused", word)
		}
	}
}

func TestSuggest(t *testing.T) {
	lex, err := lexicon.New(strings.Fields("bale bake ball balk able banana receive ёлка"), []string{"ball", "able"}, "ru")
	if err != nil {
		t.Fatal(err)
	}
	lex = lex.Amend([]string{"bandanna"}, []string{"bake"})
	for typed, want := range map[string]string{
		"bal":      "ball bale balk",
		"bale":     "able ball balk",
		"recevie":  "receive",
		"bannanna": "bandanna",
		"bonanna":  "bandanna banana",
		"ёка":      "ёлка",
		"bxyl":     "",
		"":         "",
	} {
		if got := strings.Join(lex.Suggest(typed), " "); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func TestAmendAgreesWithAMap(t *testing.T) {
	word := rapid.StringOfN(rapid.RuneFrom([]rune("ab가")), 1, 3, -1)
	some := rapid.SliceOf(word)
	rapid.Check(t, func(t *rapid.T) {
		words := some.Draw(t, "words")
		base, _ := lexicon.New(words, nil, "ko")
		lex, want := base, map[string]bool{}
		for _, w := range words {
			want[w] = true
		}
		before := allWords(base)
		for range 3 {
			allow, deny := some.Draw(t, "allow"), some.Draw(t, "deny")
			lex = lex.Amend(append(allow, "no word"), deny)
			for _, w := range allow {
				want[w] = true
			}
			maps.DeleteFunc(want, func(w string, _ bool) bool { return slices.Contains(deny, w) })
		}
		sorted := slices.Sorted(maps.Keys(want))
		slices.SortStableFunc(sorted, func(a, b string) int { return utf8.RuneCountInString(a) - utf8.RuneCountInString(b) })
		if !slices.Equal(allWords(lex), sorted) || lex.Len() != len(want) || !slices.Equal(allWords(base), before) {
			t.Fatalf("got %v, want %v", allWords(lex), sorted)
		}
		if w := word.Draw(t, "probe"); lex.Contains(w) != want[w] || lex.IsEveryday(w) != (want[w] && base.Contains(w)) {
			t.Fatalf("%s has the familiarity %d", w, lex.Familiarity(w))
		}
	})
}

func TestEverydayWordsAgreeWithIsEveryday(t *testing.T) {
	lex := lexicon.English().Amend([]string{"zzz"}, []string{"cat"})
	want := slices.DeleteFunc(slices.Collect(lex.Words(3)), func(word string) bool { return !lex.IsEveryday(word) })
	if got := slices.Collect(lex.EverydayWords(3)); !slices.Equal(got, want) || !slices.Contains(got, "dog") {
		t.Errorf("got %v, want %v", got, want)
	}
}
