package slack

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"time"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/bot/chat"
)

// Edit implements [chat.Adapter]. Slack may show a file that an edit adds as a
// broken picture, and says nothing. So a new picture goes into the message as
// text, and then follows in a message of its own, unless the reply is Changing.
func (a *Adapter) Edit(ctx context.Context, at chat.Place, id chat.MessageID, key string, reply chat.Reply) error {
	edited := slack.NewRefToMessage(at.Channel.Native(), string(id))
	d := a.prepare(ctx, reply, time.Now().Add(a.timing.pacing))
	p := a.briefly(routine)
	if d.hasPictures() && !reply.Changing { // it reveals a puzzle, so it goes ahead of the scoreboards
		p.priority = urgent
	}
	if err := a.limits.edits.take(ctx, p); err != nil {
		return err
	}
	earlier, _ := a.shown.Get(edited)
	kept, added := splitImages(drawAll(edited.Channel, d), earlier)
	shown, err := a.sendPictured(ctx, d, kept, func(m message) error {
		_, ts, _, err := a.api.UpdateMessageContext(ctx, edited.Channel, edited.Timestamp, m.content(), mark{Key: key}.option())
		if err == nil && ts == "" {
			return errors.New("chat.update returned no timestamp")
		}
		return err
	})
	if earlier != nil {
		a.shown.Add(edited, shown)
	}
	if err != nil || len(added) == 0 || reply.Changing {
		return a.translate(err, a.limits.edits)
	}
	if err := a.postPictures(ctx, edited, key, d, added); err != nil {
		a.log.Warn("a picture was not posted after an edit, which has it as text", "channel", at.Channel, "error", err)
	}
	return ctx.Err() // so that a shutdown leaves the picture to the next run
}

// splitImages returns for each block its image if the message shows that
// already, and a list of the others.
func splitImages(drawn, earlier []image) (kept, added []image) {
	kept = make([]image, len(drawn))
	for i, wanted := range drawn {
		if wanted.png == nil {
			continue
		}
		if at := slices.IndexFunc(earlier, func(old image) bool { return old.file != "" && old.key == wanted.key }); at >= 0 {
			kept[i] = image{key: wanted.key, file: earlier[at].file, alt: wanted.alt}
		} else {
			added = append(added, wanted)
		}
	}
	return kept, added
}

// postPictures posts an edit's new pictures at most once. It looks for them
// first, since an edit is repeated after a crash.
func (a *Adapter) postPictures(ctx context.Context, edited slack.ItemRef, key string, d draft, images []image) error {
	digest := sha256.New()
	for _, i := range images {
		digest.Write(i.key.digest[:])
	}
	own := mark{Key: fmt.Sprintf("%s/pictures/%.8x", key, digest.Sum(nil)), Of: edited.Timestamp}
	if ts, err := a.find(ctx, edited.Channel, own.Key, edited.Timestamp); err != nil || ts != "" {
		return err
	}
	p := a.briefly(urgent)
	if images = a.uploadAll(ctx, images, p); !anyUploaded(images) {
		return nil
	}
	if err := a.takePost(ctx, edited.Channel, p); err != nil {
		return err
	}
	err := a.sendWhenReady(ctx, images, func() error {
		ts, err := a.postMessage(ctx, edited.Channel, d.pictures(images), own.option())
		if err == nil {
			a.heads.Add(slack.NewRefToMessage(edited.Channel, ts), edited.Timestamp)
		}
		return err
	})
	return a.translate(err, a.limits.channel(edited.Channel))
}

// threadHead returns the message that a thread under one of the bot's own stands
// for. The bot knows nothing of a message that holds only another's pictures.
func (a *Adapter) threadHead(ctx context.Context, parent slack.ItemRef) string {
	if head, ok := a.heads.Get(parent); ok {
		return head
	}
	ctx, cancel := context.WithTimeout(ctx, a.timing.pacing)
	defer cancel()
	head := parent.Timestamp
	page, err := a.history(ctx, parent.Channel, url.Values{"latest": {head}, "inclusive": {"1"}, "limit": {"1"}}, pace{routine, 0})
	if err != nil {
		return head
	}
	for _, m := range page.Messages {
		if of := m.mark().Of; m.TS == parent.Timestamp && of != "" {
			head = of
		}
	}
	a.heads.Add(parent, head)
	return head
}
