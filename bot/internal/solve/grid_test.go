package solve_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/solve"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const richBoard = "/grid PERS/LATG/SINE/TERS boggle"

func TestGridReplies(t *testing.T) {
	lex := dictionary(t, "see seed dec quit", "tui")
	for line, want := range map[string][]string{
		"ABCE/SFCS/ADEE ABCCED":               {"ABCCED is on this 3×4 board, without diagonals.\n[[A B C E] [S F C S] [A D E E]] ~ABCCED", "!<"},
		"ABCE/SFCS/ADEE ABCB":                 {"ABCB is not on this", "[[A B C E]", "!~", "<Try with diagonals>"},
		"ABCE/SFCS/ADEE see afe zoo diagonal": {"Found 2 of 3 words", "with diagonals", "Found: SEE, AFE\nNot on the board: ZOO", "~SEE ~AFE", "!<"},
		"ABCE/SFCS/ADEE":                      {"3 words worth 3 points", "SEED is traced", "4 letters (1 point): SEED\n3 letters (1 point): DEC, SEE", "<Trace a word>", "!Page"},
		"QI/XT boggle":                        {"[[QU I] [X T]] ~QUIT"},
		"S?./.ED see":                         {"SEE is on", "[[S ? ] [ E D]] ~SEE"},
		"ABCE/SFCS/ADEE see +count":           {"It lies in 1 place."},
		"ABCE/SFCS/ADEE ce zoo +count":        {"Found: CE ×2\nNot on the board: ZOO\n", "counts the places"},
		"SEE/EXD +count":                      {"SEED ×1", "SEE ×1", "counts the places"},
		"ABCE/SFCS/ADEE 4 letters":            {"1 word worth", "Only words of 4 letters or more", "!DEC"},
		"TUI/XXX +everyday":                   {"There are no such words", "Only everyday words"},
		"TUI/SEE tui see +everyday min 4":     {"Found 2 of 2", "Shorter than 4 letters: TUI, SEE", "Not among the everyday words: TUI"},
		"My puzzle\nSEEX\nXXDX\nWords: seed":  {"SEED is on this 2×4", "passed over"},
		"XY/ZW lines":                         {"There are no words of three or more letters on this 2×2 board, in straight lines.", "!<"},
	} {
		t.Run(line, func(t *testing.T) {
			reply := ask(t, lex, "/grid "+line)
			wantText(t, show(reply.Blocks), want...)
			if !reply.Public {
				t.Error("the answer is private")
			}
		})
	}
}

func TestGivingUpIsNeverToldAsAbsence(t *testing.T) {
	q, err := grid.Parse(lexicon.English(), "ab/cd")
	if err != nil {
		t.Fatal(err)
	}
	r, hard := solve.Board{Query: q}, grid.Counted{Trace: grid.Trace{Word: "hard", GaveUp: true}}
	many := grid.Counted{Trace: grid.Trace{Word: "many", Found: true, GaveUp: true}, Count: 7}
	for want, solution := range map[string]solve.Solution{
		"The search gave up on HARD":                &solve.Traces{Board: r, Traces: []grid.Counted{hard}},
		"Gave up, with too many paths to try: HARD": &solve.Traces{Board: r, Traces: []grid.Counted{hard, many}},
		"It lies in at least 7 places":              &solve.Traces{Board: r, Traces: []grid.Counted{many}},
		"there may be more":                         &solve.Listing{Board: r, Listing: grid.Listing{GaveUp: true}},
	} {
		reply, err := tellWhole(t.Context(), solution)
		if err != nil {
			t.Fatal(err)
		}
		wantText(t, show(reply.Blocks), want, "!is not on", "!Not on", "!no words")
	}
}

var wordGroup = regexp.MustCompile(`(?m)^\d+ letters \(.*\): (.*)$`)

func listed(r chat.Reply) (words []string) {
	for _, group := range wordGroup.FindAllStringSubmatch(show(r.Blocks), -1) {
		words = append(words, strings.Split(group[1], ", ")...)
	}
	return words
}

func TestListPagesThroughEachWordOnceLongestFirst(t *testing.T) {
	pages := readPages(t, lexicon.English(), richBoard)
	var words []string
	for _, page := range pages {
		words = append(words, listed(page)...)
	}
	if !slices.IsSortedFunc(words, func(a, b string) int { return len(b) - len(a) }) {
		t.Error("the words are not longest first")
	}
	different := len(slices.Compact(slices.Sorted(slices.Values(words))))
	if different < 1000 || different != len(words) {
		t.Fatalf("%d words, %d of them different", len(words), different)
	}
	wantText(t, show(pages[0].Blocks), fmt.Sprintf("1,%03d words worth", different-1000), fmt.Sprint("Page 1 of ", len(pages)))
}

func TestChoiceJumpsToTheFirstWordOfALength(t *testing.T) {
	lex := lexicon.English()
	for _, option := range blocksOf[chat.Choice](ask(t, lex, richBoard))[0].Options {
		hasLength := func(word string) bool { return strings.HasPrefix(option.Label, fmt.Sprint(len(word), " letters")) }
		page := ask(t, lex, option.Action.String())
		if !slices.ContainsFunc(listed(page), hasLength) || page.Public || !page.Replace {
			t.Errorf("%s leads to:\n%s", option.Label, show(page.Blocks))
		}
		if previous := button(page, "Previous"); previous != "" && slices.ContainsFunc(listed(ask(t, lex, previous)), hasLength) {
			t.Errorf("%s skips some words", option.Label)
		}
	}
}

func TestFormTracesWhateverIsTypedAsWords(t *testing.T) {
	lex := lexicon.English()
	form := button(ask(t, lex, richBoard), "Trace a word")
	for typed, want := range map[string]string{
		"Plaster":        "~PLASTER",
		"lines":          "LINES is on this 4×4 board, with diagonals.",
		"\"pe ar\" t-in": "Found: PEAR, TIN",
		"find, pear":     "Found: PEAR\nNot on the board: FIND",
	} {
		reply := ask(t, lex, form+" "+typed)
		wantText(t, show(reply.Blocks), want)
		if reply.Public || reply.Replace {
			t.Errorf("the trace of %q is public, or takes the list's place", typed)
		}
	}
	for typed, want := range map[string]string{"": "Type a word", "p3ar": "p3ar is not a word"} {
		_, err := try(t, lex, form+" "+typed)
		wantText(t, told(err), want)
	}
}

func TestButtonsKeepTheOptions(t *testing.T) {
	lex := lexicon.English()
	pages := readPages(t, lex, "/grid PERS./LATG?/SINE./TERS. boggle +count 5 letters +everyday")
	if len(pages) < 2 {
		t.Fatal("there is no page to turn")
	}
	last := pages[len(pages)-1]
	wantText(t, show(last.Blocks), "×", "Only words of 5 letters", "Only everyday words", "!4 letters (")
	traced := ask(t, lex, button(last, "Trace a word")+" tas")
	wantText(t, show(traced.Blocks), "4×5 board, with diagonals. It lies in", "Shorter than 5 letters: TAS", "Not among the everyday words: TAS")
}

func TestManyWordsAreAllTraced(t *testing.T) {
	row := strings.Repeat("a", 30)
	for name, longest := range map[string]int{"short words": 20, "long words": 64} {
		var words, traced []string
		for n := 1; n <= longest; n++ {
			words = append(words, strings.Repeat("A", n))
		}
		for _, page := range readPages(t, lexicon.English(), "/grid "+row+"/"+row+"/"+row+" find "+strings.Join(words, " ")) {
			for _, trace := range blocksOf[chat.Board](page)[0].Traces {
				traced = append(traced, trace.Word)
			}
		}
		if !slices.Equal(traced, words) {
			t.Errorf("%s: %d of %d are traced", name, len(traced), len(words))
		}
	}
}
