package boards

import (
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func TestAnOwnBoardHasJustTheRowsThatWereTyped(t *testing.T) {
	lex, err := lexicon.New([]string{"hear"}, []string{"hear"}, "en")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		"hear tlin zzzz zzzq":         "h,e,a,r/t,l,i,n/z,z,z,z/z,z,z,qu",
		"_hear_ _tlin_ _zzzz_ _zzzz_": "", // italics or holes
		"hearzz tlinzz zzzzzz zzzzzx": "h,e,a,r,z,z/t,l,i,n,z,z/z,z,z,z,z,z/z,z,z,z,z,x",
		"hear tlin zzzz zzzz lines":   "",
	} {
		hunt, err := makeOwn(t.Context(), lex, "hunt", text, 3)
		var rows []string
		for _, row := range hunt.Tiles {
			rows = append(rows, strings.Join(row, ","))
		}
		if got := strings.Join(rows, "/"); got != want || reason.IsMistake(err) != (want == "") {
			t.Errorf("%s: got %q and %v, want %q", text, got, err, want)
		}
	}
}
