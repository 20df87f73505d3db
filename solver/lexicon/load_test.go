package lexicon_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/wordbot/wordbot/solver/lexicon"
)

func writeFile(t testing.TB, contents string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "list.txt")
	if err := os.WriteFile(path, []byte(contents), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func load(t testing.TB, source lexicon.Source) (*lexicon.Lexicon, []string) {
	t.Helper()
	lex, warnings, err := lexicon.Load(source)
	if err != nil {
		t.Fatal(err)
	}
	return lex, warnings
}

// ordinaryFiles returns the same three words as people save them.
func ordinaryFiles(t testing.TB) map[string]string {
	encode := func(e encoding.Encoding) string {
		text, err := e.NewEncoder().String("pear\r\nplum\r\npâté\r\n")
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	return map[string]string{
		"no last line end":       "pear\nplum\npâté",
		"old Mac line ends":      "pear\rplum\rpâté\r",
		"untidy":                 "\n  PEAR \n\n\tPlum\u00a0\n# fruit\npear\npa\u0302te\u0301 # not one\n\x1a",
		"a blank second line":    "Pear\n\nplum\npâté\n",
		"quoted":                 "\"pear\"\n'plum',\n“pâté”\n",
		"UTF-8 with BOM":         encode(unicode.UTF8BOM),
		"UTF-16LE":               encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16BE":               encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"files joined":           encode(unicode.UTF8BOM) + encode(unicode.UTF8BOM),
		"counts":                 "pear 12\nplum   7\npâté 1\n",
		"two text columns":       "pear\tnoun\nplum\tnoun\npâté\tnoun\n",
		"CSV":                    "word,count\npear,1\n,\n\"plum\",\"1,200\"\npâté,3\n",
		"CSV of text":            "Word;Meaning\npear;a fruit\nplum;a fruit\npâté;a paste\n",
		"CSV with a title":       "sep=;\nFoods we like;\n;\nword;uses\npear;1\nplum;2\npâté;3\n",
		"row numbers":            ",word\n0,pear\n1,plum\n2,pâté\n",
		"a numbered list":        "1. pear\n2. plum\n3. pâté\n",
		"Hunspell":               "pear/S\nplum/MS\npâté\n",
		"a title":                "our food words\n\npear\nplum\npâté\n",
		"a title of two lines":   "Food list 2027\nOur best words\npear\nplum\npâté\n",
		"an underlined title":    "Food\n====\npear\nplum\npâté\n",
		"a title with a colon":   "Food:\npear\nplum\npâté\n",
		"a column name":          "Words\npear\nplum\npâté\n",
		"one line":               "pear plum pâté",
		"one line with commas":   "# food\n'pear', 'plum';pâté\n",
		"one line with a title":  "Our list\npear plum pâté\n",
		"JSON":                   `["pear","plum","p\u00e2t\u00e9"]`,
		"JSON in a fence":        "```json\n[\n  \"pear\", \"plum\",\n  \"pâté\"\n]\n```\n",
		"Hunspell, late flags":   "3\npear\nplum\npâté/MS\n",
		"Hunspell, no flags":     "3\npear\nplum\npâté\n",
		"Hunspell, no count":     strings.Repeat("pear\n", 70) + strings.Repeat("plum/S\npâté/12,7\n", 20),
		"Hunspell, with notes":   "9\n\tMade by the club\npear po:noun\nplum/s\tst:plum\npâté/M po:noun\n",
		"JavaScript":             "// our words\nimport fs from 'fs';\nexport const WORDS = [\r\n  'pear', \"plum\", // \"fig\"\r\n  /* 'kiwi' */ 'p\\u00e2té',\r\n];\nconsole.log(\"done\");\n",
		"one line of code":       `const WORDS = ["pear", "plum", "pâté"];`,
		"two arrays":             "var answers = [\"pear\"],\n    guesses = [\"plum\",\n\"pâté\"]\n",
		"Java":                   "package food;\n\npublic class Food {\n  static final String[] WORDS = {\n    \"pear\", \"plum\",\n    \"pâté\"\n  };\n}\n",
		"Go":                     "package food\n\nimport \"fmt\"\n\nvar words = []string{\n\t\"pear\", \"plum\",\n\t\"pâté\",\n}\n",
		"a Python tuple":         "WORDS = (  # it's food\n 'pear', 'plum',\n 'pâté')\n",
		"a Python dict":          "counts = {'pear': 'noun', 'plum': 2,\n 'pâté': 3}\n",
		"records in code":        "export default [\n { word: 'pear', pos: 'noun' },\n { pos: 'noun', word: 'plum' },\n { 'word': 'pâté' },\n]\n",
		"commas that go on":      "pear, plum,\npâté, pear,\nplum\n",
		"an empty last column":   "pear,noun,\nplum,noun,\npâté,noun,\n",
		"a named column":         "pos,Word,note\r\nnoun,pear,\r\n\"noun, old\",plum,\"two\nlines\"\r\n,,\r\n,pâté,x\r\n",
		"a named column, tabs":   "Food\n\tkind\tword\n0\tfruit\tpear\n1\t\tplum\n\t\"meat\tpâté\n",
		"a named column, spaces": "pos word\nnoun pear\nnoun  plum\nnoun pâté\n",
		"a named column after #": "#,kind,word\n1,fruit,pear\n2,fruit,plum\n3,meat,pâté\n",
		"a header of two rows":   "Food,,Use\nkind,word,count\nfruit,pear,1\nfruit,plum,2\nmeat,pâté,3\n",
		"a Markdown table":       "| kind | word |\n|:--|--:|\n| fruit | pear |\n| fruit | plum |\n| meat | pâté |\n",
		"a first named column":   "word,kind,colour\npear,fruit,green\nplum,fruit,red\npâté,meat,pink\n",
		"JSON keys":              "{\n\"pear\": 1,\n\"plum\": {\"word\": \"x\"},\n\"pâté\": \"a paste\"\n}",
		"JSON keys and meanings": `{"pear": ["a fruit"], "plum": ["a fruit", "a colour"], "pâté": []}`,
		"JSON array inside":      `{"name": "food", "tags": ["nice"], "words": ["pear", "plum", {"word": "pâté"}]}`,
		"JSON array further in":  `{"data": {"version": 2, "food": ["pear", "plum", "pâté"]}}`,
		"JSON arrays by number":  `{"1": ["pear"], "2": ["plum", "pâté"]}`,
		"JSON Lines":             "{\"pos\": \"noun\", \"word\": \"pear\"}\r\n\r\n{\"word\": \"plum\"}\r\n{\"word\": \"pâté\"}\r\n",
		"JSON Lines, unnamed":    `{"n": 1, "w": "pear"}` + "\n" + `{"w": "plum"}` + "\n" + `{"w": "pâté"}`,
		"JSON in wrappers":       `{"result":{"items":["pear","plum","pâté"]}}`,
		"JSON under a language":  `{"en":{"words":["pear","plum","pâté"]},"version":"one"}`,
		"a call after an array":  "words = ['pear', 'plum', 'pâté']\nname = input(\"guess\")\n",
		"a PHP map":              `$words = ["pear" => "fruit", "plum" => "fruit", "pâté" => "paste"];`,
		"tuples":                 `words = [("pear", "noun"), ("plum", "adj"), ("pâté", "noun")]`,
		"a Python list":          "[\n  'pear', 'plum',\n  'pâté',\n]\n",
	}
}

func TestOrdinaryFiles(t *testing.T) {
	for name, contents := range ordinaryFiles(t) {
		lex, warnings, err := lexicon.Load(lexicon.Source{Words: writeFile(t, contents), Language: "pt"})
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		// Titles are counted, and nothing else may be skipped.
		warnings = slices.DeleteFunc(warnings, func(w string) bool { return strings.Contains(w, "title") && !strings.Contains(w, "entr") })
		if got := strings.Join(allWords(lex), " "); got != "pear plum pâté" || len(warnings) > 0 {
			t.Errorf("%s: got %q, %q", name, got, warnings)
		}
	}
}

func TestTitles(t *testing.T) {
	const all = "dog dot hot log lot"
	for _, tc := range []struct{ contents, words, warning string }{
		{"My list\nHOT DOT DOG LOT LOG", all, "as a title"},
		{"Word list\nhot dot dog lot log", all, "as a title"},
		{"three letter words\nhot dot dog lot log", all, "as a title"},
		{"Words\n-----\nhot dot dog lot log", all, "as a title"},
		{"My list\nhot, dot, dog, lot, log, don't", all, "skipped 1 entry"},
		{"My list [1]\n[\"hot\", \"dot\", \"dog\",\n\"lot\", \"log\"]", all, ""},
		{"My list\n[\n'hot', 'dot', 'dog',\n'lot', 'log',\n]", all, ""},
		{"Things\n[\"hot\"]", "hot", ""},
		{"some things\nhot dot dog lot log", all, `"some things" as a title`},
		{"Things\nhot dot dog lot log", all, `"Things" as a title`},
		{"Hot 5\ndot\ndog", "dog dot", `"Hot 5" as a title`},
		{"hot very warm\ndot\ndog\nB2", "dog dot", "skipped 2 entries"},
		{"Top 100\nHOT\nDOT", "dot hot", `"Top 100" as a title`},
		{"Our list\nSaved by the club\nhot\ndot", "dot hot", "skipped 2 lines as titles"},
		{"hot 3\ndot\ndog a pet\nhot", "dot hot", "skipped 2 entries"},
		{"hot very warm\ndot small spot", "dot hot spot very warm small", ""},
		{"n = {'hot': 1, 'list': 2, 'swords': 'arms'}", "hot list swords", ""},
		{"n = {'words': ['hot', 'dot']}", "dot hot", ""},
		{`{"hot":"warm","word":"term","dot":"spot"}`, "dot hot word", ""},
		{`{"word":"hot","pos":"adj"}`, "hot", ""},
		{`{"hot":{"freq":1},"swords":{"freq":2}}`, "hot swords", ""},
		{"der Hund\ndie Hand\nlaufen\nl'eau", "eau hand hund laufen", "the article from 3"},
		{"ice cream\nhot dog\ntie\nfire engine\ncot\nfire drill\nsea lion", "cot tie", "skipped 5 entries"},
		{"1. hot     4. lot\n2. dot     5. log\n3. dog", all, ""},
		{"big red dog\ntie\nhot air balloon", "tie", "skipped 2 entries"},
		{"New York\nLos Angeles\nParis\nSan Diego\nEl Paso", "paris", "skipped 4 entries"},
		{"hot - very warm\ndot - a spot\ndog - a pet", "dog dot hot", ""},
		{"hot dot dog\nlot log", all, ""},
		{"hot\tdot\tdog\nlot\tlog", all, ""},
		{"Pets\ndog\n\nShapes\ndot\nlog", "dog dot log", "2 lines as titles"},
		{"word,meaning,type\ndot,spot,noun", "dot", ""},
	} {
		lex, warnings := load(t, lexicon.Source{Words: writeFile(t, tc.contents)})
		got := strings.Join(allWords(lex), " ")
		if got != tc.words || len(warnings) != min(len(tc.warning), 1) || !strings.Contains(strings.Join(warnings, ""), tc.warning) {
			t.Errorf("%q: got %q, %q", tc.contents, got, warnings)
		}
	}
}

func TestEntriesThatAreNotWords(t *testing.T) {
	for contents, warning := range map[string]string{
		"word\nisn't\nR2\n'tis\nC#\nand/or\n" + strings.Repeat("a", 65): `skipped 6 entries that are not words, such as "isn't"`,
		"word,1\nice cream,2\nword,3\n":                                 `skipped 1 entry that is not a word: "ice cream"`,
		"word\nlot tery\nword\nword\nword\na la carte\n":                `skipped 2 entries that are not words, such as "lot tery"`,
		"ice cream\nword\nword\n":                                       `skipped 1 entry that is not a word: "ice cream"`,
		"word\nword\nthis is no list of five\nword\n":                   "skipped 1 entry",
		strings.Repeat("ad hoc\n", 70) + strings.Repeat("word\n", 80):   "skipped 70 entries",
		"1. word\n2. ice cream\n3. word\n":                              `skipped 1 entry that is not a word: "ice cream"`,
		"word, ice cream,\nword, word":                                  `skipped 1 entry that is not a word: "ice cream"`,
		"4\n0th\nword\nice cream/S\nword/S\n":                           `skipped 2 entries that are not words, such as "0th"`,
		"pos,word\nnoun,word\nnoun,\nverb\n":                            "skipped 2 entries",
		"{\"word\": \"word\"}\n{\"word\": \"cut":                        "skipped 1 entry",
		"words = [\n'word',\n'isn\\'t',\n];\n":                          "skipped 1 entry",
		`["word", null, 7]`:                                             "skipped 2 entries",
	} {
		lex, warnings := load(t, lexicon.Source{Words: writeFile(t, contents)})
		if !slices.Equal(allWords(lex), []string{"word"}) || len(warnings) != 1 || !strings.Contains(warnings[0], warning) {
			t.Errorf("%q: got %q, %q", contents, allWords(lex), warnings)
		}
	}
}

func TestTablesThatAreNotPlain(t *testing.T) {
	for _, tc := range []struct{ contents, shown, column, words string }{
		{"Deutsch;Englisch\nHund;dog\nWand;wall\n", `1 "Deutsch" has ["Hund" "Wand"], 2 "Englisch" has ["dog" "wall"]`, "englisch", "dog wall"},
		{"Hund\tdog\tchien\nWand\twall\tmur\n", `3 has ["chien" "mur"]`, "3", "chien mur"},
		{`[{"de":"Hund","en":"dog"},{"en":"wall","de":"Wand"}]`, `2 "en" has ["dog" "wall"]`, "de", "hund wand"},
		{`{"pets": ["dog"], "heat": ["hot"]}`, `3 "keys" has ["pets" "heat"]`, "keys", "heat pets"},
		{"ice cream\nhot dog\n", `1 has ["ice" "hot"]`, "all", "cream dog hot ice"},
		{"hot very warm\ndot a small spot\n", `1 has ["hot" "dot"]`, "1", "dot hot"},
		{"Pets: cat, dog\nColours: red, blue\n", `2 has ["cat, dog" "red, blue"]`, "2", "blue cat dog red"},
	} {
		path := writeFile(t, tc.contents)
		for _, column := range []string{"", "9"} {
			if _, _, err := lexicon.Load(lexicon.Source{Everyday: path, Column: column}); err == nil || !strings.Contains(err.Error(), tc.shown) || !strings.Contains(err.Error(), "WORDBOT_WORDS_COLUMN") {
				t.Errorf("%q: got %v", tc.contents, err)
			}
		}
		if lex, _ := load(t, lexicon.Source{Words: path, Column: tc.column}); strings.Join(slices.Sorted(slices.Values(allWords(lex))), " ") != tc.words {
			t.Errorf("%q: got %q", tc.contents, allWords(lex))
		}
	}
}

func TestLoadRefusals(t *testing.T) {
	huge := writeFile(t, "pear\n")
	if err := os.Truncate(huge, 101<<20); err != nil {
		t.Fatal(err)
	}
	missing := filepath.Join(t.TempDir(), "missing.txt")
	for _, tc := range []struct {
		source lexicon.Source
		want   string
	}{
		{lexicon.Source{Words: missing}, missing},
		{lexicon.Source{Everyday: missing}, missing},
		{lexicon.Source{Words: writeFile(t, "# none\n\n")}, "no words"},
		{lexicon.Source{Words: writeFile(t, "word,count\r\n")}, "no words"},
		{lexicon.Source{Words: writeFile(t, "Our list\nid;word;meaning\n;;\n")}, "no words"},
		{lexicon.Source{Words: writeFile(t, "[]")}, "no words"},
		{lexicon.Source{Words: writeFile(t, "PK\x03\x04\x00\x00\x08\x00zip")}, "not text"},
		{lexicon.Source{Words: writeFile(t, "\xe8as\n")}, "WORDBOT_WORDS_ENCODING"},
		{lexicon.Source{Words: writeFile(t, "\xe8as\n"), Encoding: "utf-8"}, "WORDBOT_WORDS_ENCODING"},
		{lexicon.Source{Words: writeFile(t, "p\x00e\x00\n\x00")}, "WORDBOT_WORDS_ENCODING"},
		{lexicon.Source{Words: writeFile(t, `["pear", "plu`)}, "a bracket"},
		{lexicon.Source{Words: huge}, "100 MB"},
		{lexicon.Source{Words: writeFile(t, strings.Repeat("a\n", 5_000_001))}, "5 million"},
		{lexicon.Source{Words: writeFile(t, "pear"), Encoding: "ansi"}, `"ansi" is not the name of an encoding`},
		{lexicon.Source{SameLetters: "ä=ae"}, `"ä=ae" does not make single letters the same`},
		{lexicon.Source{SameLetters: "a=b,c"}, `"c" does not`},
		{lexicon.Source{Language: "german"}, `"german" is not a language code`},
	} {
		if _, _, err := lexicon.Load(tc.source); err == nil || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("got %v, want %q", err, tc.want)
		}
	}
}

func TestEverydayWords(t *testing.T) {
	words, everyday := writeFile(t, "pear plum"), writeFile(t, "PLUM\nqqq\n")
	for _, tc := range []struct {
		source     lexicon.Source
		pear, plum bool
		warning    string
	}{
		{lexicon.Source{Words: words}, true, true, ""},
		{lexicon.Source{Words: words, Everyday: everyday}, false, true, `"qqq"`},
		{lexicon.Source{Words: words, Everyday: writeFile(t, "")}, true, true, "no words"},
		{lexicon.Source{Everyday: everyday}, false, true, `"qqq"`},
	} {
		lex, warnings := load(t, tc.source)
		if lex.IsEveryday("pear") != tc.pear || lex.IsEveryday("plum") != tc.plum || !lex.Contains("pear") || lex.Contains("qqq") ||
			lex.BuiltIn() != (tc.source.Words == "") || !strings.Contains(strings.Join(warnings, ""), tc.warning) {
			t.Errorf("%+v: pear is %d, plum %d; %q", tc.source, lex.Familiarity("pear"), lex.Familiarity("plum"), warnings)
		}
	}
}

func TestLongShuffledListIsSorted(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	words := make([]string, 20_000)
	for i := range words {
		for range 12 {
			words[i] += string([]rune("aaaabя가")[random.IntN(7)])
		}
	}
	lex, _ := load(t, lexicon.Source{Words: writeFile(t, strings.Join(words, "\n"))})
	if slices.Sort(words); !slices.Equal(allWords(lex), slices.Compact(words)) {
		t.Error("the words are not in order")
	}
}

func TestNamedEncoding(t *testing.T) {
	for name, e := range map[string]encoding.Encoding{"windows-1251": charmap.Windows1251, "KOI8-R": charmap.KOI8R, "utf-8": unicode.UTF8BOM} {
		encode := func(text string) string {
			encoded, err := e.NewEncoder().String(text)
			if err != nil {
				t.Fatal(err)
			}
			return writeFile(t, encoded)
		}
		lex, warnings := load(t, lexicon.Source{Words: encode("муха\r\nслон\r\n"), Everyday: encode("слон"), Encoding: name})
		if !slices.Equal(allWords(lex), []string{"муха", "слон"}) || lex.IsEveryday("муха") || warnings != nil {
			t.Errorf("%s: got %q, %q", name, allWords(lex), warnings)
		}
	}
}

func TestSameLetters(t *testing.T) {
	for _, tc := range []struct{ language, same, typed, want string }{
		{"ru", "ё=е", "Ёлкий", "елкий"},
		{"ru", " Ё = Е, й=и, ", "е\u0308лкий", "елкии"},
		{"la", "j=i,v=u", "jvs", "ius"},
		{"en", "a=b,b=c", "abc", "ccc"},
		{"en", "b=c,a=b,c=a", "abc", "ccc"},
		{"sv", "w=v=u,é=e", "Wévu", "ueuu"},
	} {
		lex, _ := load(t, lexicon.Source{Words: writeFile(t, tc.typed), Language: tc.language, SameLetters: tc.same})
		if got, err := lex.Word(tc.typed); err != nil || got != tc.want || !lex.Contains(got) {
			t.Errorf("%+v: got %q, %v", tc, got, err)
		}
	}
}

func TestSameLettersApplyToTheBuiltInWords(t *testing.T) {
	lex, _ := load(t, lexicon.Source{SameLetters: "u=v"})
	if !lex.IsEveryday("hovse") || lex.Contains("house") {
		t.Error("the words were not respelled")
	}
	for _, refused := range allWords(lexicon.English().OffensiveWords()) {
		if word, _ := lex.Word(refused); !lex.Offensive(word) {
			t.Fatal("a respelled word passes the filter")
		}
	}
}
