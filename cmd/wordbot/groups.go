package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wordbot/wordbot/bot/upkeep"
)

func (a *app) groupsCommand() *cobra.Command {
	var asJSON, yes bool
	groups := &cobra.Command{
		Use:     "groups",
		Short:   "List the groups, or block or erase one, even while the bot runs",
		Example: "  wordbot groups --json\n  wordbot groups block slack:T0123456789\n  wordbot groups erase T0123456789",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return a.withGroups(cmd.Context(), func(db *upkeep.Groups) error {
				list, err := db.List(cmd.Context())
				if err == nil {
					err = printGroups(os.Stdout, list, asJSON)
				}
				return failure(err)
			})
		},
	}
	groups.Flags().BoolVar(&asJSON, "json", false, "write one line of JSON")
	erase := a.groupCommand("erase", "Erase all of a group's data", func(ctx context.Context, db *upkeep.Groups, g upkeep.Group) error {
		return a.eraseGroup(ctx, db, g, yes)
	})
	erase.Flags().BoolVarP(&yes, "yes", "y", false, "do not ask first")
	groups.AddCommand(a.groupCommand("block", "Stop serving a group, and keep its data", blockGroup),
		a.groupCommand("unblock", "Serve a blocked group again", unblockGroup), erase)
	return groups
}

// groupCommand makes a command that acts on the group that its argument names.
func (a *app) groupCommand(name, short string, act func(context.Context, *upkeep.Groups, upkeep.Group) error) *cobra.Command {
	return &cobra.Command{
		Use: name + " ID", Short: short, Args: takes("ID"),
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.withGroups(cmd.Context(), func(db *upkeep.Groups) error {
				group, err := db.Find(cmd.Context(), args[0])
				if errors.Is(err, upkeep.ErrUnknownGroup) {
					return err
				} else if err != nil {
					return failure(err)
				}
				return act(cmd.Context(), db, group)
			})
		},
	}
}

func (a *app) withGroups(ctx context.Context, use func(*upkeep.Groups) error) error {
	if err := a.problems.About("WORDBOT_DATABASE", ".env", ".env.txt").Err(); err != nil {
		return err
	}
	db, err := upkeep.OpenGroups(ctx, a.settings.Database)
	if err != nil {
		return failure(withRemedy(err))
	}
	return errors.Join(use(db), failure(db.Close()))
}

func blockGroup(ctx context.Context, db *upkeep.Groups, g upkeep.Group) error {
	if g.Kind == upkeep.League {
		return fmt.Errorf("%s is a league, which sends no requests; block its teams, or erase it", g.ID)
	}
	if err := db.Block(ctx, g.ID); err != nil {
		return failure(err)
	}
	fmt.Printf("%s is blocked. To undo that: wordbot groups unblock %[1]s\n", g.ID)
	return nil
}

func unblockGroup(ctx context.Context, db *upkeep.Groups, g upkeep.Group) error {
	if !g.Blocked {
		fmt.Println(g.ID, "is not blocked.")
		return nil
	}
	if err := db.Unblock(ctx, g.ID); err != nil {
		return failure(err)
	}
	if g.Kind == upkeep.Club {
		if parent, err := db.Find(ctx, string(g.Parent)); err == nil && parent.Blocked {
			return fmt.Errorf("%s stays blocked with its group; to serve both: wordbot groups unblock %s", g.ID, parent.ID)
		}
	}
	fmt.Println(g.ID, "is served again.")
	return nil
}

func (a *app) eraseGroup(ctx context.Context, db *upkeep.Groups, g upkeep.Group, yes bool) error {
	if !yes {
		fmt.Fprint(a.stderr, erasureQuestion(g))
		answer, _ := bufio.NewReader(os.Stdin).ReadString('\n') // no answer is a no
		if answer = strings.ToLower(strings.TrimSpace(answer)); answer != "y" && answer != "yes" {
			return failure(errors.New("nothing was erased; answer yes, or pass --yes"))
		}
	}
	if err := db.Erase(ctx, g.ID); err != nil {
		return failure(fmt.Errorf("%s may be partly erased, so run this again: %w", g.ID, err))
	}
	fmt.Println(g.ID, "is erased.")
	if g.Blocked {
		fmt.Println("It stays blocked.")
	}
	return nil
}

func erasureQuestion(g upkeep.Group) string {
	lost := fmt.Sprintf("all of %s: its settings, its schedule, any clubs and the results of its players (%d).", g.ID, g.Players)
	if g.Kind == upkeep.League {
		lost = fmt.Sprintf("the league %q and its table. Its teams (%d) keep their own data, and play on alone.", g.Name, g.Teams)
	}
	if g.Kind == upkeep.Club {
		lost = fmt.Sprintf("the club %s, with the results of its players (%d). Its channel goes back to %s.", g.ID, g.Players, g.Parent)
	}
	if g.League != "" {
		lost += "\nIt leaves its league, which goes on if it has another team."
	}
	if g.Kind == upkeep.Workspace {
		lost += "\nIf the workspace added Wordbot from the web page, its token is erased too, and it has to add Wordbot again."
	}
	return "This erases " + lost + "\nIt cannot be undone. Erase? [y/N] "
}
