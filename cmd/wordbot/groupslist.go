package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/wordbot/wordbot/bot/upkeep"
)

func printGroups(w io.Writer, groups []upkeep.Group, asJSON bool) error {
	if asJSON {
		return json.NewEncoder(w).Encode(groups)
	}
	const minute = "2006-01-02 15:04"
	out := bufio.NewWriter(w)
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "ID\tPLATFORM\tKIND\tPLAYERS\tLAST ACTIVITY (UTC)\tSTATE\tLAST FAILED POST (UTC)")
	for _, g := range groups {
		players, active, failed := fmt.Sprint(g.Players), "-", "-"
		if g.Kind == upkeep.League {
			players = "-"
		}
		if g.LastActivity != nil {
			active = g.LastActivity.Format(minute)
		}
		if f := g.LastFailure; f != nil {
			failed = f.At.Format(minute) + " " + strings.Join(strings.Fields(f.Reason), " ")
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t%s\t%s\n", g.ID, cmp.Or(g.Platform, "-"), g.Kind, players, active, stateOf(g), failed)
	}
	return errors.Join(table.Flush(), out.Flush())
}

func stateOf(g upkeep.Group) string {
	switch {
	case g.Kind == upkeep.League:
		return fmt.Sprintf("%q, teams: %d", g.Name, g.Teams)
	case g.Erased:
		return "blocked, erased"
	case g.Blocked && g.Removed:
		return "blocked, removed"
	case g.Blocked:
		return "blocked"
	case g.Removed:
		return "removed"
	case g.Ended:
		return "ended"
	}
	return "served"
}
