package slack

import (
	"bytes"
	"context"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/text"
)

// handOver puts a reply's file in the user's own conversation with the bot, since a private
// message in a channel can hold none. It returns the reply that tells them so.
func (w *workspace) handOver(ctx context.Context, user chat.ID, reply chat.Reply) chat.Reply {
	l := text.In(reply.Language)
	if err := w.sendFile(ctx, l, user, *reply.File); err != nil {
		w.log.Warn("a file did not reach Slack", "error", err)
		return l.Private("export.not_sent")
	}
	reply.Blocks, reply.File = append([]chat.Block{l.Text("export.in_messages")}, reply.Blocks...), nil
	return reply
}

// sendFile first posts to the user. That gives the conversation's id, which an upload needs, without the scope im:write.
func (w *workspace) sendFile(ctx context.Context, l *text.Printer, user chat.ID, file chat.File) error {
	for _, spent := range []*budget{w.limits.uploads, w.limits.posts} {
		if err := spent.take(ctx, w.briefly(urgent)); err != nil {
			return err
		}
	}
	notice := draft{Reply: l.Private("export.follows"), prefix: w.prefix}
	conversation, _, err := w.api.PostMessageContext(ctx, user.Native(), notice.message(nil).content())
	if err != nil {
		return w.translate(err, w.limits.posts)
	} else if conversation == "" { // an upload would then be shared with nobody
		return userUnreachable.refusal()
	}
	_, err = w.api.UploadFileContext(ctx, slack.UploadFileParameters{
		Channel: conversation, Filename: file.Name, Title: file.Name, Reader: bytes.NewReader(file.Data), FileSize: len(file.Data),
	})
	return w.translate(err, w.limits.uploads)
}
