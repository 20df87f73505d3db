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
	warnIfFailed := func(found chat.Finding) {
		if found.Remedy != "" {
			warn(a.hideValues(found.Detail) + " " + found.Remedy)
		}
	}
	if folder := a.settings.WordNet; folder != "" {
		warnIfFailed(upkeep.CheckWordNet(folder))
	}
	if folder := a.settings.FreeDict; folder != "" {
		warnIfFailed(upkeep.CheckFreeDict(folder))
	}
}

func (a *app) warnOfSkippedLines(warn func(string)) {
	for _, problem := range a.problems {
		if problem.Warning {
			warn(problem.String())
		}
	}
}

// warnOfUnreadableFile is for a command that can go on without .env, though that may have named another dictionary.
func (a *app) warnOfUnreadableFile() {
	for _, unreadable := range a.problems.About(".env", ".env.txt") {
		if !unreadable.AboutAll {
			a.warn(unreadable.String())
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
	found := withinTimeout(ctx, func(ctx context.Context) chat.Finding { return upkeep.CheckDatabase(ctx, a.settings.Database) })
	if found.Remedy == "" {
		return nil
	}
	return fmt.Errorf("WORDBOT_DATABASE cannot be used: %s. %s", a.hideValues(found.Detail), found.Remedy)
}
