package discord

import (
	"context"

	"github.com/wordbot/wordbot/adapters/internal/probe"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// DiagnoseChannel posts pictures in a channel, edits the message, finds it by its
// key and deletes it. It opens no gateway connection.
func (a *Adapter) DiagnoseChannel(ctx context.Context, channel chat.ID) []chat.Finding {
	defer a.api.CloseIdle()
	return probe.Channel{
		Place: chat.Place{Channel: channel}, Adapter: a,
		Post: func(ctx context.Context, key string, message chat.Reply) (chat.MessageID, bool, error) {
			return a.post(ctx, chat.Place{Channel: channel}, key, message)
		},
		Delete:     func(ctx context.Context, id chat.MessageID) error { return a.delete(ctx, channel, id) },
		NoPictures: "Allow Wordbot Attach Files and Embed Links under Edit Channel, Permissions.",
		NoHistory:  "Allow Wordbot Read Message History, and in a voice channel Connect, under Edit Channel, Permissions.",
		Refused:    func(refusal *chat.ChannelError) string { return a.remedy(ctx, refusal) },
	}.Run(ctx)
}

// remedy adds the causes that only an id typed by hand can have.
func (a *Adapter) remedy(ctx context.Context, refusal *chat.ChannelError) string {
	switch cause(refusal.Code) {
	case channelDeleted:
		return "Discord has no channel with that id. Right-click the channel, choose Copy Link, and give that link."
	case noAccess:
		if app, err := a.application(ctx); err == nil {
			return text.English().Refusal(refusal) + " If its bot is not in the server, add it: " + a.inviteLink(app.ID)
		}
	}
	return text.English().Refusal(refusal)
}
