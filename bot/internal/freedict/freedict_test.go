package freedict_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/internal/freedict"
	"github.com/wordbot/wordbot/bot/internal/freedict/freedicttest"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// lookup writes each entry as its lemma, a star if the word is an inflection of it, and its meanings.
func lookup(d *freedict.Dictionary, code, word string) (string, error) {
	language, _ := lexicon.FindLanguage(code)
	entries, err := d.Lookup(language, word)
	var shown []string
	for _, e := range entries {
		if e.Inflected {
			e.Lemma += "*"
		}
		shown = append(shown, fmt.Sprint(e.Lemma, e.Meanings))
	}
	return strings.Join(shown, " "), err
}

func article(headword, tag string, definitions ...string) string {
	return headword + " /x/ <" + tag + ">\nTRANSLATION\n" + strings.Join(definitions, "\n 3.\n")
}

func TestLookup(t *testing.T) {
	folder := t.TempDir()
	freedicttest.Write(t, folder, "deu-fra",
		article("Haus", "n, neut", "}} Bau", "abwertend: Kerl", "wie unter [1]", "[[a|ein]] ''Heim''", "Bau"),
		article("zahlen", "v", "Geld geben"), article("zählen", "v", "eins, zwei"), article("-haus", "suffix", "Endung"))
	freedicttest.Write(t, folder, "fra-spa",
		article("côte", "n", "rive"), article("côté", "n", "flanc"), article("Côte", "pn", "lieu"),
		article("acheter", "v", "payer"), article("chat", "n"), article("porter", "v", "tenir"))
	freedicttest.Write(t, folder, "ita-spa", article("città", "n", "geografia", "(sostantivo)", "}}", "Città", "paese grande"), article("libro", "n", "pagine"))
	freedicttest.Write(t, folder, "nld-spa",
		article("bom", "n", "1. knal"), article("boom", "n", "1. plant"), article("brief", "n", "2.post"), article("leven", "v", "1. er zijn"))
	freedicttest.Write(t, folder, "por-spa", article("mãe", "n", "(quem tem filhos)"), article("falar", "v", "dizer"))
	d := freedict.Open(folder)
	for asked, want := range map[string]string{
		"de haus":    "Haus[Bau ein Heim]",
		"de häuser":  "Haus*[Bau ein Heim]",
		"de zählt":   "zählen*[eins, zwei]",
		"fr cote":    "côté[flanc] côte[rive]",
		"fr achete":  "acheter*[payer]",
		"fr chat":    "",
		"fr portez":  "porter*[tenir]",
		"fr portir":  "",
		"it citta":   "città[paese grande]",
		"it libri":   "libro*[pagine]",
		"nl bomen":   "boom*[plant]",
		"nl bommen":  "bom*[knal]",
		"nl brieven": "brief*[post]",
		"nl leeft":   "leven*[er zijn]",
		"pt mae":     "mãe[quem tem filhos]",
		"pt falou":   "falar*[dizer]",
		"es casa":    "",
	} {
		code, word, _ := strings.Cut(asked, " ")
		if got, err := lookup(d, code, word); got != want || err != nil {
			t.Errorf("%s gives %q and %v, want %q", asked, got, err, want)
		}
	}
	if codes, err := d.Check(); !slices.Equal(codes, []string{"de", "fr", "it", "nl", "pt"}) || err != nil {
		t.Errorf("the check gives %v and %v", codes, err)
	}
}

func TestNoDictionaryKnowsNothing(t *testing.T) {
	for _, d := range []*freedict.Dictionary{nil, freedict.Open(t.TempDir())} {
		if got, err := lookup(d, "it", "libro"); got != "" || err != nil {
			t.Errorf("got %q and %v", got, err)
		}
	}
}

func TestDamageIsAnErrorUntilItIsMended(t *testing.T) {
	for _, damage := range []struct{ ending, text string }{
		{".index", ""},
		{".index", "libro\tA\n"},
		{".index", "libro\tA\t////\n"},
		{".index", "libro\t///\tB\n"},
		{".dict.dz", "plain text, not packed"},
		{".dict.dz", string(freedicttest.Dictzip([]byte(article("libro", "n", "pagine") + "\n"))[:45])},
	} {
		folder := t.TempDir()
		freedicttest.Write(t, folder, "ita-spa", article("libro", "n", "pagine"))
		d := freedict.Open(folder)
		if err := os.WriteFile(filepath.Join(folder, "freedict-ita-spa"+damage.ending), []byte(damage.text), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := lookup(d, "it", "libro"); err == nil {
			t.Errorf("a look-up misses %q", damage)
		}
		if _, err := d.Check(); err == nil {
			t.Errorf("the check misses %q", damage)
		}
		freedicttest.Write(t, folder, "ita-spa", article("casa", "n", "tetto"), article("libro", "n", "fogli"))
		if got, err := lookup(d, "it", "libro"); got != "libro[fogli]" {
			t.Errorf("after %q is mended, got %q and %v", damage, got, err)
		}
	}
}
