package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/wordbot/wordbot/solver/lexicon"
)

func licensesCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "licenses",
		Aliases: []string{"licences"},
		Short:   "Print the credit and licence of each built-in word list",
		Args:    takes(),
		Run: func(*cobra.Command, []string) {
			for _, language := range lexicon.Languages() {
				fmt.Printf("== %s ==\n\n%s\n", language.Name(), language.Notice())
			}
		},
	}
}
