package bot

import (
	"context"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/installs"
)

// openInstalls hands a hosted adapter its groups' credentials. It fails if they are sealed with another key.
func (b *Bot) openInstalls(ctx context.Context, adapter chat.Adapter) error {
	hosted, isHosted := adapter.(chat.Hosted)
	if !isHosted {
		return nil
	}
	keys, err := installs.NewKeys(hosted.Hosting())
	if err != nil {
		return err
	}
	vault := &installs.Vault{Store: b.store, Keys: keys, Retention: hosted.Hosting().Retention, Now: b.options.Now, Log: b.options.Log}
	hosted.UseInstalls(vault)
	return vault.Reseal(ctx, b.options.Adopt)
}
