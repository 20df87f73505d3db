package upkeep

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/identity"
	"github.com/wordbot/wordbot/bot/internal/installs"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// CheckInstalls says whether a start would open a hosted bot's tokens, and leaves them as they are.
// It says nothing of a database that cannot be read, which another check reports.
func CheckInstalls(ctx context.Context, database string, hosting chat.Hosting, adopt []string) []chat.Finding {
	seals, unreadable := store.ReadSeals(ctx, database)
	keys, err := installs.NewKeys(hosting)
	if unreadable != nil || err != nil {
		return nil
	}
	total := 0
	for _, count := range seals {
		total += count
	}
	finding := chat.Finding{Subject: "Workspaces", Detail: fmt.Sprintf("%d installed, and no token is sealed with a key that is missing.", total)}
	switch mismatch, refused := errors.AsType[*identity.MismatchError](keys.Check(seals)); {
	case refused && slices.Contains(adopt, hosting.Application):
		finding.Detail = "The next start drops the tokens that it cannot open, as WORDBOT_ADOPT asks."
	case refused:
		finding.Detail, finding.Remedy = mismatch.Detail, mismatch.Remedy
	}
	return []chat.Finding{finding}
}
