package outbox

import (
	"errors"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/reason"
)

// Refusal returns why the bot cannot post in a channel, if that is what err says.
func Refusal(err error) (_ reason.Reason, refused bool) {
	e, refused := errors.AsType[*chat.ChannelError](err)
	if !refused {
		return reason.Reason{}, false
	}
	return reason.Reason{Code: reason.Code(e.Code), Detail: e.Detail, URL: e.URL}, true
}
