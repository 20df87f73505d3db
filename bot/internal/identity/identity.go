// Package identity decides whether a token and a database belong together. The start and wordbot doctor both ask it.
package identity

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// MismatchError means that a token and a database do not belong together. Only a change of the settings mends it.
type MismatchError struct{ Detail, Remedy string }

func (e *MismatchError) Error() string { return e.Detail + " " + e.Remedy }

// Match is an application that may use a database.
type Match struct {
	Application string
	// Recorded is the application that the database had, if any.
	Recorded string
	// Adopted is set if only the operator's word allows it.
	Adopted bool
}

// Check changes nothing. The applications in adopt may use any database.
func Check(ctx context.Context, in chat.Installation, adopt []string, read func() (store.Ownership, error)) (Match, error) {
	application, err := in.Application(ctx)
	if err != nil {
		return Match{}, err
	}
	owner, err := read()
	if err != nil {
		return Match{}, err
	}
	var servedElsewhere, strangers bool
	switch {
	case owner.Application != "":
	case !owner.Used:
		// A replica records its application before it registers the commands, so if they are its work, a second look finds the record.
		if servedElsewhere, err = in.HasCommands(ctx, application); servedElsewhere {
			owner, err = read()
		}
	case len(owner.Groups) > 0:
		strangers, err = areStrangers(ctx, in, application, owner.Groups)
	}
	if err != nil {
		return Match{}, err
	}

	name := strings.ToUpper(string(in.Platform()[:1])) + string(in.Platform()[1:])
	onPurpose := "start once with WORDBOT_ADOPT=" + application + "."
	mismatch := &MismatchError{Remedy: "Put the right token back, or correct WORDBOT_DATABASE. To move this database to the token's application on purpose, " +
		onPurpose + " The groups that it is not in then count as removed, and are erased in time."}
	switch {
	case owner.Application != "" && owner.Application != application:
		mismatch.Detail = fmt.Sprintf("The %s token is another application's: it belongs to %s, and the database to %s.", name, application, owner.Application)
	case owner.Application == "" && strangers:
		mismatch.Detail = fmt.Sprintf("The %s token seems to be another application's: %s is in none of the database's groups.", name, application)
	case owner.Application == "" && servedElsewhere:
		mismatch.Detail = fmt.Sprintf("The database is new, but the %s application %s already has Wordbot's commands, so its data is in another database.", name, application)
		mismatch.Remedy = "Check WORDBOT_DATABASE and the working folder. To begin afresh on purpose, " + onPurpose
	default:
		return Match{Application: application, Recorded: owner.Application}, nil
	}
	if slices.Contains(adopt, application) {
		return Match{Application: application, Recorded: owner.Application, Adopted: true}, nil
	}
	return Match{}, mismatch
}

// areStrangers judges a database that recorded no application. Its removed groups count
// too, since one start of an earlier release with a wrong token marked them all as removed.
func areStrangers(ctx context.Context, in chat.Installation, application string, stored []chat.ID) (bool, error) {
	roster, err := in.Groups(ctx)
	if err != nil || len(roster) > 0 {
		return !slices.ContainsFunc(roster, func(group chat.ID) bool { return slices.Contains(stored, group) }), err
	}
	// Discord's own install link adds the commands and no bot, so an application that has served may be on no roster.
	served, err := in.HasCommands(ctx, application)
	return !served, err
}
