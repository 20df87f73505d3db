package grid_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func TestTwoCloseReadingsAreAQuestion(t *testing.T) {
	for _, tc := range []struct{ text, one, other string }{
		{"HORSE\nPIGSX\nAENZQ\nNRKVY\nfind pan", "horse/pigsx/aenzq/nrkvy find pan", "pigsx/aenzq/nrkvy find pan"},
		{"C A T S\nO R E N\nW I D E\n\nP I G S\nA E N Z\nN R K V", "cats/oren/wide", "pigs/aenz/nrkv"},
		{"RSTAB EINOC LPDMD _pin_", "rstab/einoc/lpdmd/.pin.", "rstab/einoc/lpdmd find pin"},
	} {
		_, err := grid.Parse(lexicon.English(), tc.text)
		if _, asked := errors.AsType[*grid.QuestionError](err); !asked || !strings.Contains(err.Error()+"\n", ": "+tc.one+"\n") || !strings.Contains(err.Error()+"\n", ": "+tc.other+"\n") {
			t.Errorf("%q: got %v", tc.text, err)
		}
	}
}

func TestALikelierReadingMentionsItsRival(t *testing.T) {
	for _, tc := range []struct{ text, code, taken, other string }{
		{"rsta eino lpdm rein", "other_board", "rsta/eino/lpdm/rein", "rsta/eino/lpdm find rein"},
		{"rsta/eino/lpdm\nrnpd tin", "other_board", "rsta/eino/lpdm find rnpd tin", "rsta/eino/lpdm/rnpd find tin"},
		{"PINS\nOXOX\nEATS\n\nPINS\nEATS", "", "pins/oxox/eats find pins eats", ""},
		{"_PI/NE_", "other_board", ".pi/ne.", "pi/ne"},
		{"*PIN/EAT*", "other_board", "pin/eat", "?pin/eat?"},
		{"TH E A/R IN S", "other_board", "[th]ea/r[in]s", "thea/rins"},
		{"P I\nN E A T\n  R S", "other_board", "pi../neat/.rs.", ".pi./neat/.rs."},
		{"R-S-T/E-I-N/L-P-D", "other_board", "rst/ein/lpd", "r.s.t/e.i.n/l.p.d/"},
		{"CATSORENWIDE", "other_board", "catsorenwide/", "cats/oren/wide"},
		{"C A T    P I G\nO R E    A E N\nW I D    N R K", "other_board", "catpig/oreaen/widnrk", "cat/ore/wid"},
		{"pin/eat find pin eat, pie", "other_words", "pin/eat find pineat pie", "pin/eat find pin eat pie"},
		{"pins/eats\n\npin eats\nsat tins", "other_words", "pins/eats find pin eats sat tins", "pins/eats find pineats sattins"},
		{"rsteinlpd\nrsteinlp\nrsteinlpd", "row_as_word", "rst/ein/lpd find rsteinlp rsteinlpd", "rst/ein/lpd find rsteinlpd"},
		{"ZEBRA\n\nC A T S\nO R E N", "other_words", "cats/oren find zebra", "cats/oren"},
		{"rsta tin", "one_strip", "rsta/ find tin", "rsta/ find tin"},
		{"r s t", "one_strip", "rst/", "rst/"},
		{"CATS OREN WIDE BUL", "row_as_word", "cats/oren/wide find bul", "cats/oren/wide"},
		{"rsta / eino / lpd tin", "row_as_word", "rsta/eino find lpd tin", "rsta/eino find tin"},
		{"P, I, N, E, A, T, R, S, X find pie", "", "pin/eat/rsx find pie", ""},
		{"P,I,N,E", "", "pi/ne", ""},
		{"_PIN/EAT/RSX_", "", "pin/eat/rsx", ""},
		{"| **P** | I |\n| N | E |", "", "pi/ne", ""},
		{"P I N\n  E A T\n  R S X", "", "pin/eat/rsx", ""},
		{"2 3\npin\neat\npie", "", "pin/eat find pie", ""},
	} {
		q, err := grid.Parse(lexicon.English(), tc.text)
		var got lexicon.Doubt
		if q.Doubt != nil {
			got = *q.Doubt
		}
		if err != nil || q.String() != tc.taken || got.Code != tc.code || got.Text != tc.other {
			t.Errorf("%q: got %q, or else %s %q, %v", tc.text, q, got.Code, got.Text, err)
		}
	}
}
