package slack

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// Application implements [chat.Installation]. It names the workspace, and the app by
// its bot user, which is all that Slack tells of the app for a bot token.
func (a *Adapter) Application(ctx context.Context) (string, error) {
	identity, err := a.identify(ctx)
	if err != nil {
		return "", err
	}
	return identity.TeamID + "/" + identity.UserID, nil
}

// Groups implements [chat.Installation].
func (a *Adapter) Groups(ctx context.Context) ([]chat.ID, error) {
	identity, err := a.identify(ctx)
	if err != nil {
		return nil, err
	}
	return []chat.ID{newInstallation(identity).group()}, nil
}

// HasCommands is false, since a Slack app has its commands from its manifest, before any run.
func (*Adapter) HasCommands(context.Context, string) (bool, error) { return false, nil }

// TokenDigest implements [chat.Uninstallable].
func (a *Adapter) TokenDigest() string {
	return fmt.Sprintf("%.16x", sha256.Sum256([]byte(a.options.BotToken)))
}

// retention leaves some days to spare within the 14 business days of Slack's policy.
const retention = 14 * 24 * time.Hour

// Retention implements [chat.Uninstallable].
func (*Adapter) Retention() time.Duration { return retention }

// Is tells the bot what the refusal of its token means. Slack calls a mistyped token invalid_auth.
func (e *tokenError) Is(target error) bool {
	uninstalled := e.code == "token_revoked" || e.code == "account_inactive"
	return e.variable != appTokenVariable && (target == chat.ErrTokenRefused || target == chat.ErrUninstalled && uninstalled)
}

// orUninstalled looks for an uninstall behind the refusal of the app token, which is the first to be met when an app is deleted.
func (a *Adapter) orUninstalled(ctx context.Context, refusal error) error {
	if refusal != nil && !errors.Is(refusal, chat.ErrTokenRefused) {
		if _, err := a.identify(ctx); errors.Is(err, chat.ErrUninstalled) {
			return err
		}
	}
	return refusal
}
