package solve_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
	"github.com/wordbot/wordbot/solver/lexicon"
)

func offensiveWord() string { return slices.Collect(lexicon.English().OffensiveWords().Words(4))[0] }

func TestOffensiveWordsAreRefusedWithoutEcho(t *testing.T) {
	lex, word := lexicon.English(), offensiveWord()
	spell := strings.NewReplacer("@", word, "^", strings.ToUpper(word))
	for _, line := range []string{
		"/ladder @ warm", "/ladder cold *^*", "/ladder cold warm avoid cord,@", "/ladder cold warm using cord @", "/ladder #page:2 @ warm",
		"/grid abc/def @", "/grid #trace:ab/cd @",
	} {
		if _, err := try(t, lex, spell.Replace(line)); told(err) != told(reason.Offensive()) {
			t.Errorf("%s is not refused as offensive", line)
		}
	}
	if _, err := define(lex, nil, word+"?"); told(err) != told(reason.Offensive()) {
		t.Error("define does not refuse it")
	}
	ask(t, lex.Amend([]string{word}, nil), "/ladder "+word+" warm")
	ask(t, lex, "/grid spice/grape/class")
}

func TestABoardThatSpellsARefusedWordIsAnsweredPrivately(t *testing.T) {
	lex, word := lexicon.English(), offensiveWord()
	for _, board := range []string{"abo/ute/rst", "abo ute rst", word[:2] + "/" + word[2:], "abcd/" + word + "/efgh tin", "abcd efgh " + word} {
		reply := ask(t, lex, "/grid "+board)
		if reply.Public || strings.Contains(show(reply.Blocks), "find "+word) {
			t.Errorf("%s: the answer is public, or offers to trace the word", board)
		}
	}
	if !ask(t, lex, "/grid abe/ute/rst").Public {
		t.Error("a harmless board is private")
	}
	_, err := try(t, lex, "/grid abo/ute/rs")
	wantText(t, told(err), "row 3")
}

func TestMistakeNamesThePieceAndShowsAnExample(t *testing.T) {
	for line, want := range map[string][]string{
		"/ladder hit warm":    {"warm", "flex", "Try /command "},
		"/ladder":             {"two words", "Try /command hit cog"},
		"/grid abce/sfc/adee": {"sfc", "Try /command "},
	} {
		_, err := try(t, lexicon.English(), line)
		wantText(t, told(err), want...)
	}
}

// Any text gets a mistake or a reply that fits, and its buttons work.
func FuzzRequest(f *testing.F) {
	for _, seed := range []string{"hit cog all", "#page:2 hit to all", "#letters:3 hito/cogd", "#trace:hi/to+diagonal hot", "hit cog dot"} {
		f.Add(seed)
	}
	lex := dictionary(f, "hit hot dot dog lot log cog", "cit cig")
	f.Fuzz(func(t *testing.T, text string) {
		for _, line := range []string{"/ladder " + text, "/grid " + text} {
			if _, err := try(t, lex, line); strings.HasPrefix(told(err), "no mistake") {
				for _, b := range slices.Concat(blocksOf[chat.Buttons](ask(t, lex, line))...) {
					if b.Form {
						b.Action = b.Action.With("hot")
					}
					ask(t, lex, b.Action.String())
				}
			}
		}
	})
}
