package slack

import (
	"context"
	"time"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/adapters/internal/probe"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// DiagnoseChannel posts pictures in a channel, edits the message, finds it by its
// key and deletes it. It opens no socket.
func (a *Adapter) DiagnoseChannel(ctx context.Context, channel chat.ID) []chat.Finding {
	drawn := drawAll(channel.Native(), a.prepare(ctx, probe.Message(), time.Now()))
	defer a.deleteFiles(context.WithoutCancel(ctx), drawn)
	at := chat.Place{Channel: channel}
	return probe.Channel{
		Place: at, Adapter: a,
		Post: func(ctx context.Context, key string, message chat.Reply) (chat.MessageID, bool, error) {
			id, err := a.Post(ctx, at, key, message)
			shown, _ := a.shown.Get(slack.NewRefToMessage(channel.Native(), string(id)))
			_, missing := splitImages(drawn, shown)
			return id, len(missing) == 0, err
		},
		Delete: func(ctx context.Context, id chat.MessageID) error {
			_, _, err := a.api.DeleteMessageContext(ctx, channel.Native(), string(id))
			if errorCode(err) == "message_not_found" {
				return nil
			}
			return a.translate(err, nil)
		},
		NoPictures: "Check that the app has the scope files:write, and that the workspace and the channel allow files and have room for them.",
		NoHistory:  "The app lacks a history scope. " + scopeRemedy,
		Refused: func(refusal *chat.ChannelError) string {
			switch cause(refusal.Code) {
			case missingScope:
				return scopeRemedy
			case channelUnseen:
				return "Check the id, which is at the foot of the channel's details. " + text.English().Refusal(refusal)
			}
			return text.English().Refusal(refusal)
		},
	}.Run(ctx)
}

// deleteFiles removes the uploads of some pictures, which would count towards the workspace's storage.
func (a *Adapter) deleteFiles(ctx context.Context, drawn []image) {
	for _, i := range drawn {
		if file, uploaded := a.files.Peek(i.key); uploaded {
			a.files.Remove(i.key)
			if err := a.api.DeleteFileContext(ctx, file); err != nil {
				a.log.Warn("a test picture was not deleted", "error", redact(err))
			}
		}
	}
}
