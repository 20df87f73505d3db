package solve_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/wordbot/wordbot/bot/internal/freedict"
	"github.com/wordbot/wordbot/bot/internal/freedict/freedicttest"
	"github.com/wordbot/wordbot/bot/internal/solve"
	"github.com/wordbot/wordbot/bot/internal/view/solverview"
	"github.com/wordbot/wordbot/solver/lexicon"
	"github.com/wordbot/wordbot/solver/rot13"
)

func TestDefineInOtherLanguages(t *testing.T) {
	folder, slur := t.TempDir(), rot13.Rotate("fpuyvgmnhtr")
	freedicttest.Write(t, folder, "deu-fra",
		"Bär /x/ <n, masc>\nours 2.\nein Pelztier\n 3.\nein "+slur, "und /x/\net\nverbindet")
	freedicttest.Write(t, folder, "ita-spa", "città /x/ <n>\nciudad\npaese grande")
	meanings := freedict.Open(folder)
	define := func(code, text string) string {
		language, _ := lexicon.FindLanguage(code)
		d, err := solve.Define(language.Lexicon(), nil, text)
		if err != nil {
			t.Fatal(err)
		}
		return show(solverview.Definition(english, d.WithFreeDict(meanings)).Blocks)
	}
	wantText(t, define("de", "baer"), "noun\n• ein Pelztier", "https://de.wiktionary.org/w/index.php?search=B%C3%A4r",
		"FreeDict and WikDict", "CC BY-SA 3.0", "!ours", "!WordNet", "!"+slur)
	wantText(t, define("de", "bären"), "noun, from BÄR\n• ein Pelztier")
	wantText(t, define("de", "und"), "und\n• verbindet")
	wantText(t, define("it", "citta"), "noun (città)\n• paese grande", "https://it.wiktionary.org/w/index.php?search=citt%C3%A0")
	wantText(t, define("es", "arbol"), "https://es.wiktionary.org/w/index.php?search=%C3%A1rbol", "!FreeDict")

	if err := os.Remove(filepath.Join(folder, "freedict-ita-spa.dict.dz")); err != nil {
		t.Fatal(err)
	}
	wantText(t, define("it", "citta"), "is accepted", "could not be read")
}
