package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/wordbot/wordbot/bot/offline"
	"github.com/wordbot/wordbot/solver/lexicon"
)

// version is set by the linker in a release build.
var version string

func versionLine() string {
	name := version
	if info, ok := debug.ReadBuildInfo(); ok && name == "" {
		name = info.Main.Version
	}
	return fmt.Sprintf("wordbot %s %s %s/%s", name, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the version",
		Args:  takes(),
		Run:   func(*cobra.Command, []string) { fmt.Println(versionLine()) },
	}
}

func licensesCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "licenses",
		Aliases: []string{"licences"},
		Short:   "Print the credit and licence of each built-in word list, and of the meanings",
		Args:    takes(),
		Run: func(*cobra.Command, []string) {
			for _, language := range lexicon.Languages() {
				fmt.Printf("== %s ==\n\n%s\n", language.Name(), language.Notice())
			}
			fmt.Printf("== Meanings ==\n\n%s", offline.MeaningNotices())
		},
	}
}
