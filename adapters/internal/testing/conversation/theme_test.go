package conversation

import (
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// theme returns the parts of a themed board that a transcript can name. An operator's list may have no such board.
func (k *talk) theme(board string, words []string) map[string]string {
	if words == nil {
		return nil
	}
	query, err := grid.Parse(k.lex, board+" diagonal min 4")
	k.must(err)
	query.Board = query.Board.WithPairs(false)
	listing, err := query.List(k.t.Context(), k.lex)
	k.must(err)
	var others []string
	for _, entry := range slices.Backward(listing.Words) {
		if !slices.Contains(words, entry.Word) && len(entry.Path) == len([]rune(entry.Word)) {
			others = append(others, entry.Word)
		}
	}
	return map[string]string{
		"theme": strings.Join(words, " "), "theme_word": words[1], "theme_board": board,
		"three_others": strings.Join(others[:3], " "), "six_others": strings.Join(others[3:9], " "),
	}
}

func TestAThemeIsPlayedToTheEndInEveryLanguageOnEveryTransport(t *testing.T) {
	const script = "> /daily theme\n> /guess $theme_word $three_others\n> /wordbot hint\n> /guess $six_others\n> /wordbot hint\n> /guess $theme\n> /wordbot share\n"
	for _, language := range lexicon.Languages() {
		t.Run(language.Code(), func(t *testing.T) {
			t.Parallel()
			k := newTalk(t, language.Code())
			k.lex = language.Lexicon()
			if got := k.replay(script); !strings.Contains(got, "🎉") || !strings.Contains(got, "🟦💡💡🟦") {
				t.Fatal(got)
			}
			onEveryTransport(t, "theme in "+language.Code(), k.steps)
		})
	}
}
