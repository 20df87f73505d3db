package render

import (
	"strings"
	"testing"

	"github.com/wordbot/wordbot/adapters/internal/units"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// These ids stay in channels for ever.
func TestPostedIDsKeepTheirMeaning(t *testing.T) {
	for id, want := range map[string]Control{
		"adaily": {Line: "daily"}, "ydaily": {Line: "daily"},
		"Aguess": {Line: "guess", Form: true}, "Yguess": {Line: "guess", Form: true},
		"!guess": {Line: "guess", Form: true, Multiline: true}, "9guess": {Line: "guess", Form: true, Multiline: true},
	} {
		if got, known := ParseControl(id); got != want || !known {
			t.Errorf("%q reads as %+v (%v), want %+v", id, got, known, want)
		}
	}
}

func TestFormTitleAndText(t *testing.T) {
	long := chat.Heading(strings.Repeat("x", maxFormLabel+1))
	traced := chat.Board{
		Tiles: [][]string{{"qu", "i"}, {"t", "e"}}, Spent: []chat.Cell{{Row: 1, Col: 1}},
		Traces: []chat.Trace{{Word: "qui", Path: []chat.Cell{{}, {Col: 1}}}},
	}
	claimed := chat.Board{Tiles: [][]string{{"A", "T"}, {"ß", "E"}}, Claims: &chat.Claims{
		Title: "Small words", Words: []chat.Trace{{Word: "AT", Path: []chat.Cell{{}, {Col: 1}}}}, Hinted: []chat.Cell{{Row: 1}},
	}}
	ladder := chat.Ladder{Rungs: []chat.Rung{{Head: "hit"}, {Head: "h", Changed: "o", Tail: "t"}}, Goal: "cog", Pictured: true}
	for name, c := range map[string]struct {
		summary     []chat.Block
		title, text string
	}{
		"a heading is not said twice": {[]chat.Block{chat.Heading("Ladder"), ladder}, "Ladder", "hit → h**o**t → … → cog"},
		"a long heading is no title":  {[]chat.Block{long}, "Guess", "### " + string(long)},
		"a board is only its rows":    {[]chat.Block{traced, words("1 of 2")}, "Guess", "```\nQU I\nT  e\n```\n1 of 2"},
		"a board keeps its claims":    {[]chat.Block{claimed}, "Guess", "```\n a1 t1\n[ß] E\n\n1 AT\n[ ] Hint\n```"},
		"users' text stays text":      {[]chat.Block{words("*a*")}, "Guess", `\*a\*`},
	} {
		m := Form("Aguess", chat.Form{Title: "Guess", Label: "Word"}, "", chat.Reply{Summary: c.summary})
		if m.Title != c.title || len(m.Components) != 2 || m.Components[0].Content != c.text {
			t.Errorf("%s: got %+v", name, m)
		}
	}
}

func TestLongSummaryFitsTheForm(t *testing.T) {
	long := words(strings.Repeat("x", 3000))
	text := formText(text.English(), []chat.Block{long, long, words("last")})
	if units.Count(text) > maxFormText || !strings.HasSuffix(text, "last") {
		t.Errorf("got %d units, ending in %q", units.Count(text), text[len(text)-10:])
	}
}
