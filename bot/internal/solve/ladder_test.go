package solve_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/rules"
	"github.com/wordbot/wordbot/bot/internal/solve"
	"github.com/wordbot/wordbot/solver/ladder"
)

func TestLadderReplies(t *testing.T) {
	lex := dictionary(t, "hit hot dot dog lot log cog cat bat zoo at", "cit cig")
	for line, want := range map[string][]string{
		"hit dog":               {"HIT to DOG: 3 steps, 4 words. There is 1 shortest ladder.\nHIT HOT DOT DOG", "!<", "!everyday"},
		"hot hot":               {"0 steps, 1 word."},
		"hot cog":               {"There are 2 shortest ladders.", "<All shortest ladders>"},
		"hit cog":               {"3 steps", "HIT CIT https://en.wiktionary.org/", "In everyday words it takes 4 steps:\nHIT HOT"},
		"cit bat":               {"CIT https://", "!In everyday words"},
		"hit bat":               {"HIT CIT https://", "!In everyday words"},
		"hot cog all":           {"A map of every shortest ladder.", "HOT DOT DOG COG\nHOT LOT LOG COG", "!<"},
		"hit cog everyday":      {"HIT to COG in everyday words: 4 steps", "!CIT"},
		"hit dog via lot":       {"HIT to DOG via LOT: 4 steps"},
		"hut dog":               {"HUT is not in the dictionary. Did you mean HIT or HOT?"},
		"hit zoo":               {"There is no ladder from HIT to ZOO. ZOO has no neighbours", "/ladder hit zoo flex"},
		"hit bat everyday":      {"No chain of everyday words connects them.", "<Try with any words>"},
		"hit bat avoid cit":     {"No chain of words that you allow connects them."},
		"hit hut strict":        {"With strict, the goal must be in the dictionary.", "<Try without strict>"},
		"hit cog using hot cot": {"HIT HOT COT COG", "COG is not in your list.", "!Did you mean"},
		"at to all flex":        {`The word after "to" was read as the goal. To use the first two words as the ends: /ladder`, "<Read it the other way>"},
		"#page:99 hot cog":      {"3 steps"},
		"#page:x hot cog":       {"3 steps"},
	} {
		t.Run(line, func(t *testing.T) {
			reply := ask(t, lex, "/ladder "+line)
			wantText(t, show(reply.Blocks), want...)
			for _, b := range slices.Concat(blocksOf[chat.Buttons](reply)...) {
				ask(t, lex, b.Action.String())
			}
		})
	}
}

func TestSolutionShowsItsPuzzle(t *testing.T) {
	lex := dictionary(t, "hit hot lot log", "")
	subject := func(request solve.Request, err error) rules.Subject {
		if err != nil {
			t.Fatal(err)
		}
		solution, err := request.Solve(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		return solution.Subject()
	}
	if s := subject(solve.ParseLadder(lex, "#page:2 HIT to log via hot")); !slices.Equal(s.Ends, []string{"hit", "log", "hot"}) || len(s.Solutions[0]) != 4 || s.Tiles != nil {
		t.Errorf("got %+v", s)
	}
	if s := subject(solve.ParseGrid(lex, "#trace:ab/cd+diagonal ad")); len(s.Tiles) != 2 || s.Tiles[1][0] != "c" || s.Ends != nil {
		t.Errorf("got %+v", s)
	}
}

// cube returns every word of a length in the letters a and b. Between its
// opposite corners, each order of the changes is a shortest ladder.
func cube(letters int) string {
	words := []string{""}
	for range letters {
		var longer []string
		for _, word := range words {
			longer = append(longer, word+"a", word+"b")
		}
		words = longer
	}
	return strings.Join(words, " ")
}

func wordsOf(l chat.Ladder) (words []string) {
	for _, rung := range l.Rungs {
		words = append(words, strings.ToLower(rung.Word()))
	}
	return words
}

func TestAllPagesThroughEachLadderOnce(t *testing.T) {
	pages := readPages(t, dictionary(t, "aaaaa", cube(5)), "/ladder aaaaa bbbbb all")
	var ladders []string
	for _, page := range pages {
		for _, l := range blocksOf[chat.Ladder](page) {
			ladders = append(ladders, strings.Join(wordsOf(l), " "))
		}
	}
	if listed := len(ladders); listed != 120 || len(slices.Compact(slices.Sorted(slices.Values(ladders)))) != listed {
		t.Errorf("%d ladders on %d pages, want 120 different ones", listed, len(pages))
	}
	wantText(t, show(pages[0].Blocks), "of the most familiar routes, out of 120.")
}

func TestAllSaysWhenItListsOnlySome(t *testing.T) {
	reply := ask(t, dictionary(t, cube(7), ""), "/ladder aaaaaaa bbbbbbb all")
	wantText(t, show(reply.Blocks), "There are 5,040 shortest ladders.", "The 1,000 most familiar are listed.", "Page 1 of 100")
}

func TestLongLadderRunsOverPages(t *testing.T) {
	// A staircase: each step changes one of two letters, in turn.
	var chain []string
	for i := range 400 {
		chain = append(chain, string([]rune{'가' + rune((i+1)/2), '가' + rune(i/2)}))
	}
	lex := dictionary(t, chain[0], strings.Join(chain, " "))
	ends := chain[0] + " " + chain[len(chain)-1]
	pages := readPages(t, lex, "/ladder "+ends)
	climbed := chain[:1:1]
	for _, page := range pages {
		words := wordsOf(blocksOf[chat.Ladder](page)[0])
		if words[0] != climbed[len(climbed)-1] {
			t.Fatalf("a page starts on %s, after %s", words[0], climbed[len(climbed)-1])
		}
		climbed = append(climbed, words[1:]...)
	}
	if len(pages) < 2 || !slices.Equal(climbed, chain) {
		t.Errorf("%d pages hold %d words, want all %d", len(pages), len(climbed), len(chain))
	}

	solution, err := solve.FindLadder(t.Context(), lex, ladder.Query{From: chain[0], To: chain[len(chain)-1]})
	if err != nil {
		t.Fatal(err)
	}
	whole, err := tellWhole(t.Context(), solution)
	if err != nil || !slices.Equal(wordsOf(blocksOf[chat.Ladder](whole)[0]), chain) || blocksOf[chat.Buttons](whole) != nil {
		t.Errorf("the command line does not get the ladder whole: %v", err)
	}
}
