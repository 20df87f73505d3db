package main

import (
	"context"
	"fmt"
	"net"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/upkeep"
)

// warnOfSettings tells of what the bot can run without: skipped lines, and meanings that are not where the settings say.
func (a *app) warnOfSettings(warn func(string)) {
	a.warnOfSkippedLines(warn)
	for _, meanings := range []struct {
		folder string
		check  func(string) chat.Finding
	}{{a.settings.WordNet, upkeep.CheckWordNet}, {a.settings.FreeDict, upkeep.CheckFreeDict}} {
		if meanings.folder == "" {
			continue
		}
		if found := meanings.check(meanings.folder); found.Remedy != "" {
			warn(a.hideValues(found.Detail) + " " + found.Remedy)
		}
	}
}

func (a *app) warnOfSkippedLines(warn func(string)) {
	for _, problem := range a.problems {
		if problem.Warning {
			warn(problem.String())
		}
	}
}

// listen returns nil if a variable names no address.
func listen(ctx context.Context, variable, address string) (net.Listener, error) {
	if address == "" {
		return nil, nil
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%s cannot be used: %w", variable, err)
	}
	return listener, nil
}

// databaseFault tries the database without changing it, for a start that has failed already.
func (a *app) databaseFault(ctx context.Context) error {
	if a.hasProblem("WORDBOT_DATABASE") {
		return nil
	}
	found := timed(ctx, func(ctx context.Context) chat.Finding { return upkeep.CheckDatabase(ctx, a.settings.Database) })
	if found.Remedy == "" {
		return nil
	}
	return fmt.Errorf("WORDBOT_DATABASE cannot be used: %s. %s", a.hideValues(found.Detail), found.Remedy)
}
