package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/wordbot/wordbot/bot/offline"
)

const maxDays = 36600

func (a *app) puzzlesCommand() *cobra.Command {
	var (
		from, seed, language string
		days                 int
		asJSON               bool
	)
	cmd := &cobra.Command{
		Use:     "puzzles",
		Short:   "Show the daily puzzles for a seed, with their answers",
		Example: "  wordbot puzzles --from 2027-01-01 --days 30 --seed demo",
		Args:    takes(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			first, err := parseDate(from)
			if err != nil {
				return err
			}
			if days < 1 || days > maxDays {
				return fmt.Errorf("--days must be from 1 to %d", maxDays)
			}
			lex, err := a.lexiconFor(cmd, language)
			if err != nil {
				return err
			}
			for daily, err := range offline.Puzzles(cmd.Context(), lex, seed, first, days) {
				if err == nil {
					err = printDaily(daily, asJSON)
				}
				if err != nil {
					return failure(err)
				}
			}
			return nil
		},
	}
	cmd.Flags().StringVar(&from, "from", "today", "the first `DATE`, as 2027-01-31")
	cmd.Flags().IntVar(&days, "days", 7, "show `N` days")
	cmd.Flags().StringVar(&seed, "seed", "preview", "any `TEXT`; the same seed gives the same puzzles")
	addLanguageFlag(cmd, &language)
	cmd.Flags().BoolVar(&asJSON, "json", false, "write a line of JSON for each day")
	return cmd
}

// parseDate takes the year first, the one order that means the same everywhere.
func parseDate(text string) (time.Time, error) {
	if strings.EqualFold(text, "today") {
		return time.Now().UTC().Truncate(24 * time.Hour), nil
	}
	date, err := time.Parse("2006-1-2", strings.NewReplacer("/", "-", ".", "-").Replace(strings.TrimSpace(text)))
	if err != nil {
		return date, fmt.Errorf("--from %q is not a date. Write the year, month and day, as in 2027-01-31", text)
	}
	return date, nil
}

func printDaily(daily offline.Daily, asJSON bool) error {
	if asJSON {
		return json.NewEncoder(os.Stdout).Encode(daily)
	}
	_, err := fmt.Println(daily)
	return err
}
