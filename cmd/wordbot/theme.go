package main

import (
	"bytes"
	"errors"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wordbot/wordbot/adapters/console"
	"github.com/wordbot/wordbot/bot/offline"
)

func (a *app) themeCommand() *cobra.Command {
	var language, seed, png, keyPNG string
	var asJSON bool
	cmd := &cobra.Command{
		Use:   `theme "TITLE: WORD..."`,
		Short: "Lay a themed board of your own words, and print it with its key",
		Long: `Lay a board that 4 to 10 words cover exactly, and print it with its key. The words need not be in the dictionary.
In place of a title and words, easy, medium or hard lays one of the built-in themes.`,
		Example: `  wordbot theme "Pets: hamster rabbit parrot ferret goldfish" --png board.png --key-png key.png`,
		RunE: func(cmd *cobra.Command, args []string) error {
			text := strings.TrimSpace(strings.Join(args, " "))
			if text == "" {
				return errors.New("give a title and its words, as in\n" + cmd.Example)
			}
			lex, err := a.lexiconFor(cmd, language)
			if err != nil {
				return err
			}
			sheet, err := offline.MakeSheet(cmd.Context(), lex, "theme", text, seed)
			if err != nil {
				return err
			}
			return errors.Join(a.drawInto(png, "--png", sheet.Puzzle), a.drawInto(keyPNG, "--key-png", sheet.Key), a.printSheet(sheet, asJSON))
		},
	}
	addLanguageFlag(cmd, &language)
	cmd.Flags().StringVar(&seed, "seed", "preview", "any `TEXT`; another seed lays the words differently")
	cmd.Flags().BoolVar(&asJSON, "json", false, "write the title, the board and the words as JSON")
	cmd.Flags().StringVar(&png, "png", "", "also draw the board, without its answer, into `FILE`")
	cmd.Flags().StringVar(&keyPNG, "key-png", "", "also draw the key into `FILE`")
	return cmd
}

func (a *app) printSheet(sheet offline.Sheet, asJSON bool) error {
	if !asJSON {
		return errors.Join(console.Print(os.Stdout, sheet.Puzzle), console.Print(os.Stdout, sheet.Key))
	}
	line := bytes.NewBuffer(append(sheet.JSON, '\n'))
	if err := addDoubts(line, a.warnings); err != nil {
		return err
	}
	_, err := line.WriteTo(os.Stdout)
	return err
}
