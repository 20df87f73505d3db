package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wordbot/wordbot/adapters/console"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/offline"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// solver answers the text of one request.
type solver func(ctx context.Context, lex *lexicon.Lexicon, text string) (offline.Solution, error)

type solveFlags struct {
	words, language, png string
	json, batch          bool
}

func (a *app) ladderCommand() *cobra.Command {
	return a.solveCommand(offline.SolveLadder, &cobra.Command{
		Use:   "ladder FROM TO [options]",
		Short: "Find the shortest word ladder",
		Long: `Find the shortest word ladder. A step changes one letter. The options are:

  all            every shortest ladder
  everyday       only everyday words between the ends
  flex           a step may also add or remove a letter
  via WORD       pass through that word
  avoid A,B,C    never use those words
  strict         the goal must be in the dictionary too
  using WORD...  the rest of the line is the whole dictionary`,
		Example: "  wordbot ladder cold warm\n  wordbot ladder head tail all --png routes.png\n  wordbot ladder hit cog using hot dot dog lot log --json",
	})
}

func (a *app) solveCommand(solve solver, cmd *cobra.Command) *cobra.Command {
	var flags solveFlags
	cmd.Flags().StringVar(&flags.words, "words", "", "use the word list in `FILE` as the dictionary")
	addLanguageFlag(cmd, &flags.language)
	cmd.Flags().BoolVar(&flags.json, "json", false, "write the answer as JSON")
	cmd.Flags().StringVar(&flags.png, "png", "", "also draw the answer into `FILE`")
	cmd.Flags().BoolVar(&flags.batch, "batch", false, "answer each line of standard input with a line of JSON")
	cmd.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w. See %s --help. Text that starts with a dash, such as ->, goes after --", err, cmd.CommandPath())
	})
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if flags.batch && (len(args) > 0 || flags.png != "") {
			return errors.New("--batch reads its requests from standard input, and takes no text and no --png")
		}
		if cmd.Flags().Changed("words") {
			if flags.words == "" {
				return errors.New("--words needs the name of a file")
			}
			a.settings.Dictionary.Words = flags.words
		}
		if flags.batch {
			paceCollector(cmd.Context(), batchPercent)
		}
		lex, err := a.lexiconFor(cmd, flags.language)
		if err != nil {
			return err
		}
		answer := func(text string) (offline.Solution, error) { return solve(cmd.Context(), lex, text) }
		if flags.batch {
			return failure(runBatch(os.Stdin, os.Stdout, terminalProgress(), a.warnings, answer))
		}
		solution, err := answer(strings.Join(args, " "))
		if err != nil {
			return err
		}
		return a.show(cmd.Context(), solution, flags)
	}
	return cmd
}

func (a *app) show(ctx context.Context, solution offline.Solution, flags solveFlags) error {
	var reply chat.Reply
	var err error
	if !flags.json || flags.png != "" {
		if reply, err = solution.Reply(ctx); err != nil {
			return err
		}
	}
	if flags.png == "" {
		// Without its picture, a route map is a caption to nothing.
		reply.Blocks = slices.DeleteFunc(reply.Blocks, func(b chat.Block) bool { _, is := b.(chat.RouteMap); return is })
	}
	drawErr := a.drawInto(flags.png, "--png", reply)
	if flags.json {
		err = a.printJSON(solution)
	} else {
		err = console.Print(os.Stdout, reply)
	}
	if err := errors.Join(drawErr, err); err != nil {
		return err
	}
	if !solution.Found() {
		return errReported
	}
	return nil
}

// drawInto writes a reply's picture to the file that a flag names, if it names one. An answer that cannot be drawn still stands.
// It is called before the answer is printed, so that its warning is among the JSON's doubts.
func (a *app) drawInto(file, flag string, reply chat.Reply) error {
	if file == "" {
		return nil
	}
	if picture, err := console.PNG(reply); err != nil {
		a.warn(file + " was not written: " + err.Error())
	} else if err := os.WriteFile(file, picture, 0o666); err != nil {
		return fmt.Errorf("%s: %w", flag, err)
	}
	return nil
}

func (a *app) printJSON(solution offline.Solution) error {
	var line bytes.Buffer
	if err := writeAnswer(&line, solution, a.warnings); err != nil {
		return err
	}
	for _, remark := range solution.Remarks() {
		a.warn(remark)
	}
	_, err := line.WriteTo(os.Stdout)
	return err
}
