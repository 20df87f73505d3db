package trial

import (
	"context"
	"encoding/json"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/ladder"
	"github.com/wordbot/wordbot/solver/lexicon"
)

const (
	// board holds some 350 words.
	board = "hear/tlin/some/cdaw"
	// countdown is the bot's wait before a hunt takes guesses.
	countdown = 10 * time.Second
)

// solution is what the command line's solvers print.
type solution struct {
	Path  []string
	Words []struct{ Word string }
}

func solve(ctx context.Context, o Options, args ...string) (s solution, err error) {
	command := exec.CommandContext(ctx, o.Binary, append(args, "--json")...)
	command.Dir, command.Env = o.Folder, []string{}
	output, err := command.Output()
	if err != nil {
		return s, fmt.Errorf("wordbot %v: %w", args, err)
	}
	err = json.Unmarshal(output, &s)
	return s, err
}

// wordsButOne leaves out one everyday word of a board, since a hunt ends once they are all found.
func wordsButOne(ctx context.Context, board string) (words []string, err error) {
	lex := lexicon.English()
	q, err := grid.Parse(lex, board+" boggle")
	if err != nil {
		return nil, err
	}
	listing, err := q.List(ctx, lex)
	for _, entry := range listing.Words {
		words = append(words, entry.Word)
	}
	if i := slices.IndexFunc(words, lex.IsEveryday); i >= 0 {
		words = slices.Delete(words, i, i+1)
	}
	return words, err
}

func shortestLadder(from, to string) []string {
	return solveLadder(ladder.Query{From: strings.ToLower(from), To: strings.ToLower(to)}).Path
}

// relayLadders have three letters, so that none is refused for sharing an end with a daily.
// There are many, since a group's relays may not overlap.
func relayLadders() (ladders [][]string) {
	for _, ends := range []string{
		"cat dog", "pig sty", "tea pot", "ape man", "wet dry", "eye lid", "boy men", "fox den", "sun hat", "ice tea",
		"owl bat", "jam bun", "red gum", "ski fun", "key hut", "mud spa", "oak fir", "zip fly", "egg pan", "van bus",
	} {
		from, to, _ := strings.Cut(ends, " ")
		ladders = append(ladders, shortestLadder(from, to))
	}
	return ladders
}
