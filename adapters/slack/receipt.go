package slack

import (
	"context"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
)

// receiptEvent tells an app of a message with metadata. A hosted app learns from it that a post went out, and reads no history.
const receiptEvent = "message_metadata_posted"

// Find implements [chat.Adapter]. The bot asks only about a post whose receipt has not come. That post
// did not go out if Slack has since had its turn to deliver the receipt to a running process.
func (h *Hosted) Find(_ context.Context, _ chat.Place, _ string, tried time.Time) (chat.MessageID, error) {
	for _, after := range h.timing.receipts {
		delivery := tried.Add(after)
		if delivery.Before(h.begunAt) && h.replicas() == 1 {
			continue
		}
		// The post itself may have gone out some calls after the try began.
		if wait := time.Until(delivery.Add(2 * h.timing.call)); wait > 0 {
			return "", &chat.BusyError{RetryAfter: min(wait, h.timing.pacing)}
		}
		return "", nil
	}
	return "", chat.ErrNoHistory
}

// FindDirect implements [chat.Adapter].
func (h *Hosted) FindDirect(ctx context.Context, from chat.Place, _ chat.ID, key string, tried time.Time) (chat.MessageID, error) {
	return h.Find(ctx, from, key, tried)
}

// CountAfter implements [chat.Adapter].
func (*Hosted) CountAfter(context.Context, chat.Place, chat.MessageID, int) (int, error) {
	return 0, chat.ErrNoHistory
}
