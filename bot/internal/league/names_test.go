package league

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/wordbot/wordbot/solver/lexicon"
)

func TestCutTeam(t *testing.T) {
	for text, want := range map[string][2]string{
		"Friday League": {"Friday League", ""}, "Friday League AS The Owls": {"Friday League", "The Owls"},
		"CODE as Fast as Owls": {"CODE", "Fast as Owls"}, "CODE as": {"CODE", ""}, "Atlas Cup": {"Atlas Cup", ""},
	} {
		if before, team := cutTeam(text); [2]string{before, team} != want {
			t.Errorf("%q: got %q and %q", text, before, team)
		}
	}
}

func FuzzReadName(f *testing.F) {
	f.Add("Friday League as “The\u202e Owls”\n")
	f.Fuzz(func(t *testing.T, text string) {
		_, team := cutTeam(text)
		name, err := readName(lexicon.English(), team)
		hidden := func(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }
		if err == nil && (utf8.RuneCountInString(name) > maxNameLetters || strings.ContainsFunc(name, hidden) || !utf8.ValidString(name)) {
			t.Errorf("%q gives the name %q", text, name)
		}
	})
}
