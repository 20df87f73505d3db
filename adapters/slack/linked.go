package slack

import (
	"context"
	"slices"
	"time"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/adapters/internal/picture"
	"github.com/wordbot/wordbot/bot/chat"
)

const (
	maxImageURL = 3000
	// linkedPause is how long private answers go as text after Slack has refused one with a picture.
	linkedPause = 5 * time.Minute
)

// withLinkedPictures returns a private draft whose pictures Slack is to fetch from
// the public URL, since it shows no upload in private. Slack does not say when it
// refuses an ack, so such a draft must go by a call.
func (w *workspace) withLinkedPictures(d draft) (_ draft, ok bool) {
	serving := w.running.Load()
	if w.options.PublicURL == "" || serving == nil || d.Public || !d.hasPictures() || !w.limits.linked.allows(urgent) {
		return d, false
	}
	d.link = func(b chat.Block) image {
		drawn, ok := picture.Draw(d.language(), b)
		if !ok {
			return image{}
		}
		url := w.options.PublicURL + picture.Address(serving.handler, d.Language, b)
		if len(url) > maxImageURL {
			return image{}
		}
		return image{url: url, alt: drawn.Alt}
	}
	return d, true
}

// sendLinked reports whether something with linked pictures went. If not, the caller sends text.
func (w *workspace) sendLinked(ctx context.Context, send func() error) bool {
	if w.limits.linked.take(ctx, pace{urgent, 0}) != nil {
		return false
	}
	err := send()
	// A closed window or a late answer is no fault of the picture.
	if code := errorCode(err); err != nil && !slices.Contains([]string{"not_found", "expired_trigger_id", "expired_url", "used_url"}, code) {
		// Slack's own words may quote the message, with its link.
		w.log.Warn("Slack refused a private picture, so they go as text for a while; check that it can reach WORDBOT_PUBLIC_URL", "code", code)
		w.limits.linked.hold(linkedPause)
	}
	return err == nil
}

// openPosition opens a modal. A trigger works once, so after a refusal the caller sends a message.
func (s *session) openPosition(ctx context.Context, trigger string, from origin, answer draft) bool {
	linked, ok := s.withLinkedPictures(answer)
	if !ok {
		return s.openModal(ctx, trigger, s.positionView(modalState{From: from}, answer))
	}
	return s.sendLinked(ctx, func() error {
		_, err := s.api.OpenViewContext(ctx, trigger, s.positionView(modalState{From: from}, linked))
		return err
	})
}

// show reports whether the modal now shows a private answer.
func (t turn) show(ctx context.Context, answer draft) bool {
	if linked, ok := t.withLinkedPictures(answer); ok && t.updateLinked(ctx, t.viewOf(linked)) {
		return true
	}
	return t.update(ctx, t.viewOf(answer))
}

// updateLinked reports whether a view has pictures, and the modal now shows it.
func (t turn) updateLinked(ctx context.Context, view slack.ModalViewRequest) bool {
	return slices.ContainsFunc(view.Blocks.BlockSet, isImage) && t.sendLinked(ctx, func() error {
		t.holdOpen()
		_, err := t.api.UpdateViewContext(ctx, view, "", "", t.view.ID)
		return err
	})
}

func isImage(block slack.Block) bool { return block.BlockType() == slack.MBTImage }

// describingImages puts each picture's description in its place.
func describingImages(view slack.ModalViewRequest) slack.ModalViewRequest {
	view.Blocks.BlockSet = slices.Clone(view.Blocks.BlockSet)
	for i, block := range view.Blocks.BlockSet {
		if shown, ok := block.(*slack.ImageBlock); ok {
			view.Blocks.BlockSet[i] = slack.NewContextBlock("", plainText(shown.AltText, maxContext))
		}
	}
	return view
}
