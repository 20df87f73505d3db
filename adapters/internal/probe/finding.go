package probe

import (
	"errors"

	"github.com/wordbot/wordbot/adapters/internal/retry"
	"github.com/wordbot/wordbot/bot/chat"
)

const deleteByHand = "Delete Wordbot's test message by hand."

// finding says how a step went, and what to do about its error.
func (c Channel) finding(step, success string, err error) chat.Finding {
	f := chat.Finding{Subject: step + " in " + c.Place.Channel.Native()}
	refusal, refused := errors.AsType[*chat.ChannelError](err)
	switch {
	case err == nil:
		f.Detail = success
	case refused:
		f.Detail, f.Remedy = "It was refused ("+refusal.Code+").", c.Refused(refusal)
	case errors.Is(err, chat.ErrUnmarked):
		f.Detail, f.Remedy = "The invisible mark by which a post is found again was dropped.",
			"No setting mends this, so please tell Wordbot's authors. Wordbot works all the same, but after a broken send a post may go out twice, and never more."
	case errors.Is(err, chat.ErrNoHistory):
		f.Detail, f.Remedy = "Wordbot may not read the channel's history, so after a broken send a post may go out twice.", c.NoHistory
	case errors.Is(err, chat.ErrMessageGone):
		f.Detail, f.Remedy = "The message was deleted or locked at once.", "Exempt Wordbot from whatever moderates the channel, or choose another."
	case retry.IsBusy(err):
		f.Detail, f.Remedy = "It was "+err.Error()+".", "Wait for that long, then try again."
	default:
		f.Detail, f.Remedy = "It failed: "+err.Error(), "Check the network and the lines above, then try again."
	}
	return f
}
