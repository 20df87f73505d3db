package ladder_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wordbot/wordbot/solver/internal/solvertest"
	"github.com/wordbot/wordbot/solver/ladder"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// readings maps typed text to the plain text of the query that it means.
func readings() map[string]string {
	return map[string]string{
		"Pin FUN":                         "pin fun",
		"pin -> fun":                      "pin fun",
		"pin->fun":                        "pin fun",
		"pin ⇒ fun":                       "pin fun",
		"pin - fun":                       "pin fun",
		"pin,fun":                         "pin fun",
		"\u00a0‘pin’\u202f**fun**\r\n":    "pin fun",
		`"pin fun"`:                       "pin fun",
		"pin to fun":                      "pin fun",
		"FROM pin TO fun":                 "pin fun",
		"pin to fun Strict ALL all":       "pin fun all strict",
		"pín fün everyday":                "pin fun everyday",
		"pin funny flex":                  "pin funny flex",
		"head into tail":                  "head tail",
		"Turn HEAD into TAIL.":            "head tail",
		"change ape to man all":           "ape man all",
		"turn into":                       "turn into",
		"turn burn all":                   "turn burn all",
		"turn into burn":                  "turn burn",
		"change chance":                   "change chance",
		"turn turn into into":             "turn into",
		"onto into all":                   "onto into all",
		"to do":                           "to do",
		"do to":                           "do to",
		"all via":                         "all via",
		"using avoid":                     "using avoid",
		"from form all":                   "from form all",
		"to to do":                        "to do",
		"from to to to":                   "to to",
		"from from to form":               "from form",
		"do to all":                       "from do to to all",
		"do to via so":                    "from do to to via so",
		"pin to all":                      "pin all",
		"pin fun via all":                 "pin fun via all",
		"pin fun avoid fin,pun all":       "pin fun all avoid fin,pun",
		"pin fun avoid fin, all, Pun":     "pin fun avoid fin,all,pun",
		"pin fun avoid fin pun flex":      "pin fun flex avoid fin,pun",
		"pin fun avoid all avoid [pun]":   "pin fun avoid all,pun",
		"pin fun using fin, all\nflex":    "pin fun using fin all flex",
		`pin fun all using ["fin","pun"]`: "pin fun all using fin pun",
		"pin fun via qqq using qqq":       "pin fun via qqq using qqq",
	}
}

func TestParse(t *testing.T) {
	for text, want := range readings() {
		if q, err := ladder.Parse(lexicon.English(), text); err != nil || q.String() != want || q.Doubt != nil {
			t.Errorf("%q: got %q, %+v, %v, want %q", text, q, q.Doubt, err, want)
		}
	}
}

func TestParseDoubt(t *testing.T) {
	for _, tc := range []struct{ text, taken, other string }{
		{"flux to flex", "flux flex", "from flux to to flex"},
		{"onto into flex", "onto into flex", "onto flex"},
		{"hit into all flex", "hit into all flex", "hit all flex"},
	} {
		q, err := ladder.Parse(lexicon.English(), tc.text)
		if err != nil || q.String() != tc.taken || q.Doubt == nil || q.Doubt.Text != tc.other {
			t.Errorf("%s: got %q, %+v, %v", tc.text, q, q.Doubt, err)
		}
	}
}

func TestMistakesCarryTheirFigures(t *testing.T) {
	for text, want := range map[string]lexicon.InputError{
		"a fun": {
			Piece: "fun", Example: "hit warm flex", Code: "lengths_differ",
			Problem: "The words differ in length: the first has 1 letter and {} has 3. Add flex to let a step add or remove a letter.",
			Slots:   lexicon.Slots{{Name: "count", Number: 1}, {Name: "length", Number: 3}},
		},
		strings.Repeat("a", 6001): {
			Example: "hit cog", Code: "text_too_long", Slots: lexicon.Slots{{Name: "limit", Number: 6000}},
			Problem: "That is too long: a command may have at most 6,000 characters.",
		},
	} {
		_, err := ladder.Parse(lexicon.English(), text)
		if got, ok := errors.AsType[*lexicon.InputError](err); !ok || *got != want {
			t.Errorf("%.20q: got %#v", text, err)
		}
	}
}

func TestHebrewFinalFormsAreTheSameLetters(t *testing.T) {
	lex := solvertest.Lexicon(t, "he", "שם", "שמר", "שמם", "שמרן")
	for text, want := range map[string]int{"שמ שם": 0, "שם שמר flex": 1, "שמם שם flex": 1, "שם שמרן flex": 2, "שמרן שמרני flex": 1, "רן רנה flex": 1} {
		got := ask(t, lex, text)
		if !got.Found || got.Steps != want || got.Count != 1 || want > 0 && !ladder.IsStep(got.Path[0], got.Path[1], true) {
			t.Errorf("%s: got %+v, want one ladder of %d steps", text, got, want)
		}
	}
}

func TestParseMistakes(t *testing.T) {
	for _, tc := range []struct{ text, piece, problem string }{
		{" -> ", "", "two words"},
		{"pin", "", "two words"},
		{"pin funny", "funny", "flex"},
		{"from pin to funny", "funny", "flex"},
		{"pin fun via funny", "funny", "flex"},
		{"p1n fun", "p1n", "only letters"},
		{"pin fun quickly", "quickly", "not an option"},
		{"pin fun avoid fin evryday", "evryday", "not an option"},
		{"pin fun via", "via", "needs a word"},
		{"pin fun avoid", "avoid", "needs a word"},
		{"pin fun using []", "using", "needs a word"},
		{"pin fun via fin via pun", "via", "only once"},
		{"pin fun via qqq", "qqq", "not in the dictionary"},
		{"pin fun via fin using pun", "fin", "not in the dictionary"},
		{"pin fun via fin avoid fin", "fin", "both"},
		{"pin fun using fin <@1>", "<@1>", "only letters"},
		{"pin fun avoid " + strings.Repeat("fin,", 101), "", "limit is 100"},
		{"pin fun" + strings.Repeat(" ", 5994), "", "6,000"},
	} {
		_, err := ladder.Parse(lexicon.English(), tc.text)
		mistake, ok := errors.AsType[*lexicon.InputError](err)
		if !ok || mistake.Piece != tc.piece || !strings.Contains(mistake.Problem, tc.problem) {
			t.Errorf("%.40q: got %v", tc.text, err)
			continue
		}
		if result := ask(t, lexicon.English(), mistake.Example); !result.Found {
			t.Errorf("the example %q has no ladder", mistake.Example)
		}
	}
}

func TestParseAtTheLimits(t *testing.T) {
	text := strings.Repeat("я", 64) + " " + strings.Repeat("ю", 64) + " avoid " + strings.Repeat("я,", 100) + "\u00a0"
	text += strings.Repeat("\u00a0", 6000-len([]rune(text)))
	if q, err := ladder.Parse(lexicon.English(), text); err != nil || len(q.Avoid) != 100 {
		t.Error(err)
	}
}

func FuzzParse(f *testing.F) {
	for text := range readings() {
		f.Add(text)
	}
	lex := lexicon.English()
	f.Fuzz(func(t *testing.T, text string) {
		q, err := ladder.Parse(lex, text)
		if err != nil {
			solvertest.CheckMistake(t, err, ladder.Messages())
			return
		}
		if len(text) > 2000 {
			return // Written out, it might pass the limit on length.
		}
		if q.Doubt != nil {
			solvertest.CheckDoubt(t, q.Doubt, ladder.Messages())
			ask(t, lex, q.Doubt.Text)
		}
		again, err := ladder.Parse(lex, q.String())
		q.Doubt, again.Doubt = nil, nil
		if diff := cmp.Diff(q, again); err != nil || diff != "" {
			t.Fatalf("%q: %v\n%s", q, err, diff)
		}
		result := solve(t, lex, q)
		for i := range result.Steps {
			a, b := result.Path[i], result.Path[i+1]
			if !plainStep(a, b, q.Flex) && !plainStep(lex.OnTiles(a), lex.OnTiles(b), q.Flex) {
				t.Fatalf("%q has an illegal step", result.Path)
			}
		}
	})
}
