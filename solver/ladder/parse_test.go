package ladder_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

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
	q, err := ladder.Parse(lexicon.English(), "flux to flex")
	if err != nil || q.String() != "flux flex" || q.Doubt == nil || q.Doubt.Text != "from flux to to flex" {
		t.Errorf("got %q, %+v, %v", q, q.Doubt, err)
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
			mistake, ok := errors.AsType[*lexicon.InputError](err)
			if !ok || mistake.Example == "" || mistake.Piece != "" && !strings.Contains(mistake.Problem, "{}") {
				t.Fatalf("%#v", err)
			}
			return
		}
		if len(text) > 2000 {
			return // Written out, it might pass the limit on length.
		}
		if q.Doubt != nil {
			ask(t, lex, q.Doubt.Text)
		}
		again, err := ladder.Parse(lex, q.String())
		q.Doubt, again.Doubt = nil, nil
		if diff := cmp.Diff(q, again); err != nil || diff != "" {
			t.Fatalf("%q: %v\n%s", q, err, diff)
		}
		result := solve(t, lex, q)
		for i := range result.Steps {
			if !plainStep(result.Path[i], result.Path[i+1], q.Flex) {
				t.Fatalf("%q has an illegal step", result.Path)
			}
		}
	})
}
