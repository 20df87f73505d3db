package lexicon_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/solver/lexicon"
	"github.com/wordbot/wordbot/solver/rot13"
)

func builtIn(t testing.TB, code string) *lexicon.Lexicon {
	t.Helper()
	language, found := lexicon.FindLanguage(code)
	if !found {
		t.Fatalf("%s is not built in", code)
	}
	return language.Lexicon()
}

func folded(t *testing.T, lex *lexicon.Lexicon, text string) (words []string) {
	t.Helper()
	for typed := range strings.FieldsSeq(text) {
		word, err := lex.Word(typed)
		if err != nil {
			t.Fatal(err)
		}
		words = append(words, word)
	}
	return words
}

func TestFindLanguage(t *testing.T) {
	for name, want := range map[string]string{
		"de": "de", "GERMAN": "de", " Deutsch ": "de", "de_AT.UTF-8": "de", "pt-BR": "pt", "Português (Brasil)": "pt",
		"espanol": "es", "Français": "fr", "Nederlands": "nl", "italian": "it", "en-GB": "en",
		"": "", "sv": "", "-": "", "deu tsch": "",
	} {
		got := ""
		if language, found := lexicon.FindLanguage(name); found {
			got = language.Code()
		}
		if got != want {
			t.Errorf("FindLanguage(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestBuiltInWordsAreFoundHoweverTyped(t *testing.T) {
	for _, tc := range []struct{ code, typed, word, spelling string }{
		{"it", "città CITTA", "citta", "città"},
		{"pt", "mãe mae", "mae", "mãe"},
		{"nl", "ideeën ideeen", "ideeen", "ideeën"},
		{"nl", "ĳs ijs", "ijs", "ijs"},
		{"fr", "cœur COEUR", "coeur", "cœur"},
		{"es", "niño NIÑO", "niño", "niño"},
		{"es", "árbol arbol", "arbol", "árbol"},
		{"de", "Bär baer BAER", "bär", "Bär"},
		{"de", "Fuß fuss FUẞ", "fuß", "Fuß"},
		{"de", "groesse grösse Größe", "größe", "Größe"},
		{"de", "Kuss Kuß", "kuss", "Kuss"},
		{"de", "Feuer", "feuer", "Feuer"},
		{"de", "Masse", "masse", "Masse"},
	} {
		lex := builtIn(t, tc.code)
		for _, word := range folded(t, lex, tc.typed) {
			if word != tc.word || !lex.Contains(word) || lex.Spelling(word) != tc.spelling {
				t.Errorf("%s: %q gave %q, spelled %q, accepted: %t", tc.code, tc.typed, word, lex.Spelling(word), lex.Contains(word))
			}
		}
	}
	if got := builtIn(t, "de").Readings("masse"); !slices.Equal(got, []string{"masse", "maße"}) {
		t.Errorf("masse may stand for %q", got)
	}
}

func TestEverydayGermanCanBeTypedInPlainLetters(t *testing.T) {
	lex, plain := builtIn(t, "de"), strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue", "ß", "ss")
	for _, word := range slices.DeleteFunc(allWords(lex), func(word string) bool { return !lex.IsEveryday(word) }) {
		if got, _ := lex.Word(plain.Replace(word)); got != word {
			t.Errorf("%s is taken for %s, not %s", plain.Replace(word), got, word)
		}
	}
}

// The offensive and crude words are in ROT13.
var labelled = map[string]struct{ base, inflected, neverAsked, grim, crude, offensive, innocent string }{
	"de": {"Haus und nicht", "Häuser ging neue", "Horst Paper", "Mord getötet", "ohfra", "artre artrea nefpuyöpure irenefpug zhfryznaa uvgyretehß",
		"Sandwichs Marsch Gips dick Gegner Krankenhaus"},
	"es": {"casa comer", "casas comió", "Juan blog", "muerte mataron", "phyb", "chgn chgnf wbqvraqb znevpbarf znenpb vaqvrpvgb", "negro computadora cono gatito pibe arepa"},
	"fr": {"maison manger", "maisons mange", "Louis girl parce", "meurtre tués", "phy", "chgr rzzreqnvg artebf obhtabhyrf", "retard phoque salopette volts gramme centimètre weekend"},
	"it": {"casa che città", "case erano", "Dante news", "morte ucciso", "frffb", "pnmmb vapnmmngv sebpv artev", "cazzotto mulattiera scopo capra felce drink piogge"},
	"nl": {"huis lopen", "grote liep", "Kees green", "moord oorlogen", "xbag", "xhg trarhxg artref ubrera", "hoera knikker kunt munt"},
	"pt": {"casa comer", "casas comeu", "Isabel show", "morte matou", "ohaqn", "chgn sbqraqb ivnqbf pnenyubf", "negro computador cerveja selfie"},
}

func TestLabels(t *testing.T) {
	for _, language := range lexicon.Languages()[1:] {
		t.Run(language.Code(), func(t *testing.T) {
			lex, tc := language.Lexicon(), labelled[language.Code()]
			if tc.offensive == "" {
				t.Fatal("the language has no samples in labelled")
			}
			check := func(words, what string, holds func(word string) bool) {
				for _, word := range folded(t, lex, words) {
					if !holds(word) {
						t.Errorf("%s should be %s", word, what)
					}
				}
			}
			grim := slices.Collect(lex.GrimWords())
			check(tc.base, "an everyday base form", func(w string) bool { return lex.IsEveryday(w) && !lex.IsInflection(w) })
			check(tc.inflected, "an everyday inflection", func(w string) bool { return lex.IsEveryday(w) && lex.IsInflection(w) })
			check(tc.neverAsked, "less than everyday", func(w string) bool { return !lex.IsEveryday(w) })
			check(tc.grim, "grim", func(w string) bool { return slices.Contains(grim, w) })
			check(rot13.Rotate(tc.crude), "crude", lex.CrudeWords().Contains)
			check(rot13.Rotate(tc.offensive+" shpx"), "refused", func(w string) bool { return lex.Offensive(w) && !lex.Contains(w) })
			check(tc.innocent, "innocent", func(w string) bool { return lex.Contains(w) && !lex.Offensive(w) })
			check(strings.Join(slices.Concat(grim, allWords(lex.CrudeWords())), " "), "accepted but not everyday",
				func(w string) bool { return lex.Contains(w) && !lex.IsEveryday(w) })
			check(strings.Join(allWords(lex.OffensiveWords()), " "), "refused", func(w string) bool { return !lex.Contains(w) })
		})
	}
}

func TestBuiltInListsAreSortedAndFitTheKeyboard(t *testing.T) {
	for _, language := range lexicon.Languages() {
		lex, keys := language.Lexicon(), strings.Join(language.Keyboard(), "")
		if own, _ := lex.BuiltInLanguage(); own != language || lex.Language() != language.Code() {
			t.Errorf("the words of %s belong to %v", language.Code(), own)
		}
		for letters := range 70 {
			last := ""
			for word := range lex.Words(letters) {
				if word <= last || strings.Trim(word, keys) != "" {
					t.Fatalf("%s has %q after %q", language.Code(), word, last)
				}
				last = word
			}
		}
	}
}

func TestAmendedLanguageKeepsItsNotes(t *testing.T) {
	slur := rot13.Rotate("artre")
	lex := builtIn(t, "de").Amend([]string{slur}, []string{"bär"})
	if word, _ := lex.Word("baer"); word != "bär" || lex.Contains(word) || lex.Offensive(word) {
		t.Errorf("baer gave %q, which should be a denied, innocent bär", word)
	}
	if language, _ := lex.BuiltInLanguage(); language.Code() != "de" || lex.Offensive(slur) || !lex.IsInflection("ging") {
		t.Error("the amended dictionary lost its language, its allowed word or its inflections")
	}
}

func TestOperatorsListKeepsItsLetters(t *testing.T) {
	for _, tc := range []struct{ code, listed, typed string }{{"it", "città", "citta"}, {"pt", "mãe", "mae"}, {"de", "bär", "baer"}} {
		lex, err := lexicon.New([]string{tc.listed}, nil, tc.code)
		if err != nil {
			t.Fatal(err)
		}
		if word, _ := lex.Word(tc.typed); lex.Contains(word) || !lex.Contains(tc.listed) {
			t.Errorf("%s: %s was taken for %s", tc.code, tc.typed, tc.listed)
		}
		if _, isBuiltIn := lex.BuiltInLanguage(); isBuiltIn {
			t.Errorf("%s: an operator's list is not built in", tc.code)
		}
	}
}

func TestNoticesAreCurrentAndListsAreSmall(t *testing.T) {
	const maxBytes = 7_000_000
	var size int64
	for _, language := range lexicon.Languages()[1:] {
		notice, err := os.ReadFile("lists/" + language.Code() + "-NOTICE")
		if err != nil || strings.ReplaceAll(string(notice), "\r\n", "\n") != language.Notice() {
			t.Errorf("the list %s lacks its current notice; generate it again (%v)", language.Code(), err)
		}
		info, err := os.Stat("lists/" + language.Code() + ".gz")
		if err != nil {
			t.Fatal(err)
		}
		size += info.Size()
	}
	if size > maxBytes {
		t.Errorf("the lists take %d bytes", size)
	}
}

func FuzzGermanWord(f *testing.F) {
	for _, typed := range []string{"baer", "Fuß", "ssssssssssssssssssss", "aeoeueßsss", "ue\u0308"} {
		f.Add(typed)
	}
	lex, plain := builtIn(f, "de"), strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue", "ß", "ss")
	f.Fuzz(func(t *testing.T, typed string) {
		word, err := lex.Word(typed)
		if err != nil {
			return
		}
		for _, reading := range lex.Readings(word) {
			if plain.Replace(reading) != plain.Replace(word) {
				t.Errorf("%q was read as %q", word, reading)
			}
		}
		if again, _ := lex.Word(word); lex.Contains(word) && again != word {
			t.Errorf("%q gave %q and then %q", typed, word, again)
		}
	})
}
