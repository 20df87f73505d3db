package upkeep

import (
	"context"
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/identity"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// CheckApplication says whether a start would accept a token for a database, and leaves both as they are.
// It says nothing of a token that is refused or a database that cannot be read, which other checks report.
func CheckApplication(ctx context.Context, database string, in chat.Installation, adopt []string) []chat.Finding {
	var unreadable error
	match, err := identity.Check(ctx, in, adopt, func() (owner store.Ownership, _ error) {
		owner, unreadable = store.ReadOwnership(ctx, database, in.Platform())
		return owner, unreadable
	})
	finding := chat.Finding{Subject: "Application on " + string(in.Platform()), Detail: match.Application + " may use this database."}
	switch mismatch, refused := errors.AsType[*identity.MismatchError](err); {
	case unreadable != nil, errors.Is(err, chat.ErrTokenRefused):
		return nil
	case refused:
		finding.Detail, finding.Remedy = mismatch.Detail, mismatch.Remedy
	case err != nil:
		finding.Detail, finding.Remedy = "It could not be checked: "+err.Error(), "Check the network, then try again."
	case match.Adopted:
		finding.Detail = "The next start gives this database to " + match.Application + ", as WORDBOT_ADOPT asks."
	}
	return []chat.Finding{finding}
}
