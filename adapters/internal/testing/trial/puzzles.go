package trial

import (
	"context"
	"encoding/json"
	"fmt"
	"os/exec"
	"time"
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

func boardWords(ctx context.Context, o Options) ([]string, error) { return wordsButOne(ctx, o, board) }

// wordsButOne leaves out one everyday word of a board, since a hunt ends once they are all found.
func wordsButOne(ctx context.Context, o Options, board string) (words []string, err error) {
	everyday, err := solve(ctx, o, "grid", board, "boggle", "+everyday")
	if err != nil {
		return nil, err
	}
	s, err := solve(ctx, o, "grid", board, "boggle")
	for _, entry := range s.Words {
		if entry != everyday.Words[0] {
			words = append(words, entry.Word)
		}
	}
	return words, err
}

// relayLadders have three letters, so that none is refused for sharing an end with a daily.
// There are many, since a group's relays may not overlap.
func relayLadders(ctx context.Context, o Options) (ladders [][]string, err error) {
	for _, ends := range []string{
		"cat dog", "pig sty", "tea pot", "ape man", "wet dry", "eye lid", "boy men", "fox den", "sun hat", "ice tea",
		"owl bat", "jam bun", "red gum", "ski fun", "key hut", "mud spa", "oak fir", "zip fly", "egg pan", "van bus",
	} {
		s, err := solve(ctx, o, "ladder", ends)
		if err != nil {
			return nil, err
		}
		ladders = append(ladders, s.Path)
	}
	return ladders, nil
}
