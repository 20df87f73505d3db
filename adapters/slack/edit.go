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
func (w *workspace) Edit(ctx context.Context, at chat.Place, id chat.MessageID, key string, reply chat.Reply) error {
	edited := slack.NewRefToMessage(at.Channel.Native(), string(id))
	d := w.prepare(ctx, reply, time.Now().Add(w.timing.pacing))
	p := w.briefly(routine)
	if d.hasPictures() && !reply.Changing { // it reveals a puzzle, so it goes ahead of the scoreboards
		p.priority = urgent
	}
	if err := w.limits.edits.take(ctx, p); err != nil {
		return err
	}
	earlier, _ := w.shown.Get(edited)
	kept, added := splitImages(drawAll(edited.Channel, d), earlier)
	shown, err := w.sendPictured(ctx, d, kept, func(m message) error {
		_, ts, _, err := w.api.UpdateMessageContext(ctx, edited.Channel, edited.Timestamp, m.content(), mark{Key: key}.option())
		if err == nil && ts == "" {
			return errors.New("chat.update returned no timestamp")
		}
		return err
	})
	if earlier != nil {
		w.shown.Add(edited, shown)
	}
	if err != nil || len(added) == 0 || reply.Changing {
		return w.translate(err, w.limits.edits)
	}
	if err := w.postPictures(ctx, at.Group, edited, key, d, added); err != nil {
		w.log.Warn("a picture was not posted after an edit, which has it as text", "channel", at.Channel, "error", err)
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

// postPictures posts an edit's new pictures at most once.
func (w *workspace) postPictures(ctx context.Context, group chat.ID, edited slack.ItemRef, key string, d draft, images []image) error {
	digest := sha256.New()
	for _, i := range images {
		digest.Write(i.key.digest[:])
	}
	own := mark{Key: fmt.Sprintf("%s/pictures/%.8x", key, digest.Sum(nil)), Of: edited.Timestamp}
	if owed, err := w.picturesOwed(ctx, group, edited, own.Key); !owed {
		return err
	}
	p := w.briefly(urgent)
	if images = w.uploadAll(ctx, images, p); !anyUploaded(images) {
		return nil
	}
	if err := w.takePost(ctx, edited.Channel, p); err != nil {
		return err
	}
	err := w.sendWhenReady(ctx, images, func() error {
		ts, err := w.postMessage(ctx, edited.Channel, d.pictures(images), own.option())
		if err == nil {
			w.heads.Add(slack.NewRefToMessage(edited.Channel, ts), edited.Timestamp)
		}
		return err
	})
	return w.translate(err, w.limits.channel(edited.Channel))
}

// picturesOwed reports whether an edit's pictures have yet to be posted, since an edit is repeated after a crash.
// A hosted app cannot look for them, so it tries once.
func (w *workspace) picturesOwed(ctx context.Context, group chat.ID, edited slack.ItemRef, key string) (bool, error) {
	if w.options.Hosted {
		return w.running.Load().handler.RecordEvent(ctx, group, key)
	}
	ts, err := w.find(ctx, edited.Channel, key, edited.Timestamp)
	return ts == "" && err == nil, err
}

// threadHead returns the message that a thread under one of the bot's own stands
// for. The bot knows nothing of a message that holds only another's pictures.
func (w *workspace) threadHead(ctx context.Context, parent slack.ItemRef) string {
	if head, ok := w.heads.Get(parent); ok {
		return head
	}
	ctx, cancel := context.WithTimeout(ctx, w.timing.pacing)
	defer cancel()
	head := parent.Timestamp
	page, err := w.history(ctx, parent.Channel, url.Values{"latest": {head}, "inclusive": {"1"}, "limit": {"1"}}, pace{routine, 0})
	if err != nil {
		return head
	}
	for _, m := range page.Messages {
		if of := readMark(m.Metadata).Of; m.TS == parent.Timestamp && of != "" {
			head = of
		}
	}
	w.heads.Add(parent, head)
	return head
}
