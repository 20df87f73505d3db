package main

import (
	"errors"
	"fmt"
	"net/url"

	"github.com/spf13/cobra"

	"github.com/wordbot/wordbot/bot/upkeep"
	"github.com/wordbot/wordbot/config"
)

func (a *app) backupCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "backup FILE",
		Short: "Copy the SQLite database to a new file, even while the bot runs",
		Args:  takes("FILE"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := a.problems.About("WORDBOT_DATABASE", ".env", ".env.txt").Err(); err != nil {
				return err
			}
			ctx, stop := untilSignal(cmd.Context())
			defer stop()
			if err := upkeep.Backup(ctx, a.settings.Database, args[0]); err != nil {
				return failure(withRemedy(err))
			}
			fmt.Println("Saved a backup to", args[0])
			return nil
		},
	}
}

func (a *app) copyDatabaseCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "copy-database FILE URL",
		Short:   "Copy a SQLite database into an empty PostgreSQL one",
		Example: "  wordbot copy-database wordbot.db postgres://wordbot@localhost/wordbot",
		Args:    takes("FILE", "URL"),
		RunE: func(cmd *cobra.Command, args []string) error {
			file, target := args[0], config.Settings{Database: args[1]}
			a.stderr = redacting(a.stderr, target.Secrets())
			if !isPostgresURL(target.Database) || isPostgresURL(file) {
				return errors.New("copy-database takes a SQLite file and then a URL such as postgres://user:password@host/database")
			}
			ctx, stop := untilSignal(cmd.Context())
			defer stop()
			if err := upkeep.CopyDatabase(ctx, file, target.Database); err != nil {
				return failure(withRemedy(err))
			}
			fmt.Println("Copied", file, "to PostgreSQL. Set WORDBOT_DATABASE to that URL, and start Wordbot.")
			return nil
		},
	}
}

// withRemedy adds doctor's remedy to a fault of the database.
func withRemedy(err error) error {
	if remedy := upkeep.Remedy(err); remedy != "" {
		return fmt.Errorf("%w. %s", err, remedy)
	}
	return err
}

func isPostgresURL(text string) bool {
	u, err := url.Parse(text)
	return err == nil && (u.Scheme == "postgres" || u.Scheme == "postgresql")
}
