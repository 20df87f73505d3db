package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/wordbot/wordbot/bot/offline"
	"github.com/wordbot/wordbot/solver/grid"
	"github.com/wordbot/wordbot/solver/lexicon"
	"github.com/wordbot/wordbot/solver/textfile"
)

func (a *app) gridCommand() *cobra.Command {
	var summary bool
	var board string
	solve := func(ctx context.Context, lex *lexicon.Lexicon, text string) (offline.Solution, error) {
		if board == "" {
			return offline.SolveGrid(ctx, lex, text, summary)
		}
		file, err := readBoardFile(board)
		if err != nil {
			return offline.Solution{}, err
		}
		return offline.SolveGridFile(ctx, lex, file, text, summary)
	}
	cmd := a.solveCommand(solve, &cobra.Command{
		Use:   "grid BOARD [WORD...] [diagonal|boggle|lines]",
		Short: "Trace words on a board of letters, or list them all",
		Long: `Trace words on a board of letters. With no word, list and score every word on it.
A word runs through tiles that share a side, and uses no tile twice. The options are:

  diagonal   diagonal neighbours count too
  boggle     diagonal, and every Q tile reads QU
  lines      a word search: straight lines in the eight directions
  min 5      list only words of five letters or more
  +everyday  list only everyday words
  +count     count the places where each word lies

On a board, a dot is a hole and ? is any one letter.`,
		Example: "  wordbot grid ABCE/SFCS/ADEE ABCCED --png board.png\n  wordbot grid PERS/LATG/SINE/TERS boggle\n  wordbot grid --board puzzle.txt lines\n  wordbot grid --batch --summary < boards.txt",
	})
	cmd.Flags().BoolVar(&summary, "summary", false, "count and score a board's words without listing them")
	cmd.Flags().StringVar(&board, "board", "", "read the board, and any words, from `FILE`; - is standard input")
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		switch batch, _ := cmd.Flags().GetBool("batch"); {
		case cmd.Flags().Changed("board") && board == "":
			return errors.New("--board needs the name of a file, or - for standard input")
		case batch && board != "":
			return errors.New("--batch reads a board from each line of standard input, and takes no --board")
		}
		return nil
	}
	return cmd
}

// readBoardFile returns the text of a file, or of standard input for "-".
func readBoardFile(name string) (string, error) {
	in := os.Stdin
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return "", fmt.Errorf("--board: %w", err)
		}
		defer file.Close()
		in = file
	}
	data, err := io.ReadAll(io.LimitReader(in, grid.MaxFileBytes+1))
	if err != nil {
		return "", fmt.Errorf("--board: %w", err)
	}
	if len(data) > grid.MaxFileBytes {
		return "", fmt.Errorf("--board %s: the file is over the limit of %d MB", name, grid.MaxFileBytes/1_000_000)
	}
	text, err := textfile.Decode(data, "")
	if err != nil {
		return "", fmt.Errorf("--board %s: %w", name, err)
	}
	return text, nil
}
