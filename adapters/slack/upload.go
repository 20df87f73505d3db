package slack

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/adapters/internal/picture"
	"github.com/wordbot/wordbot/adapters/internal/retry"
	"github.com/wordbot/wordbot/adapters/internal/units"
	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/sleep"
)

// fileKey names a picture that was uploaded for a channel, so that a second
// try need not upload it again.
type fileKey struct {
	channel string
	digest  [sha256.Size]byte
}

// image is a picture that has been drawn, or else uploaded. The zero value stands for none.
type image struct {
	key   fileKey
	alt   string
	png   []byte // until it is uploaded
	file  string // from then on
	url   string // in place of both, if Slack is to fetch it
	fresh bool   // Slack may still be processing it
}

func anyUploaded(images []image) bool {
	return slices.ContainsFunc(images, func(i image) bool { return i.file != "" })
}

func isPictured(block chat.Block) bool {
	switch b := block.(type) {
	case chat.Board:
		return !b.TextOnly
	case chat.Ladder:
		return b.Pictured
	case chat.RouteMap, chat.Chart:
		return true
	}
	return false
}

// sendPictured sends a draft with its uploaded images, or else as text, and
// returns the images that went. It calls send again only after Slack has refused
// the message outright.
func (w *workspace) sendPictured(ctx context.Context, d draft, images []image, send func(message) error) ([]image, error) {
	if anyUploaded(images) {
		pictured := d.message(images)
		switch err := w.sendWhenReady(ctx, images, func() error { return send(pictured) }); {
		case err == nil:
			return images, nil
		case !mayBlamePicture(errorCode(err)):
			return nil, err
		default:
			w.log.Warn("Slack refused a picture, so the message goes as text", "error", errorCode(err))
		}
	}
	return nil, send(d.message(nil))
}

// sendWhenReady calls send until Slack has processed the images. It gives no
// sign of when that is, other than by refusing them.
func (w *workspace) sendWhenReady(ctx context.Context, images []image, send func() error) error {
	if slices.ContainsFunc(images, func(i image) bool { return i.fresh }) {
		sleep.For(ctx, w.timing.fileWait)
	}
	err := retry.Policy{First: w.timing.fileWait, Longest: 4 * w.timing.fileWait, Tries: 4}.Do(ctx, isFileRace, send)
	if code := errorCode(err); mayBlamePicture(code) && code != filesDenied { // the files may be at fault
		for _, refused := range images {
			w.files.Remove(refused.key)
		}
	}
	return err
}

func mayBlamePicture(code string) bool {
	return code == "invalid_blocks" || code == filesDenied || strings.Contains(code, "file")
}

func isFileRace(err error) bool {
	refusal, _ := errors.AsType[slack.SlackErrorResponse](err)
	details := slices.Clone(refusal.ResponseMetadata.Messages)
	for _, e := range refusal.Errors {
		if e.Message != nil {
			details = append(details, *e.Message)
		}
	}
	return mayBlamePicture(refusal.Err) && slices.ContainsFunc(details, func(detail string) bool { return strings.Contains(detail, "slack_file") })
}

// drawAll returns an image, or the zero value, for each of the draft's blocks.
func drawAll(channel string, d draft) []image {
	images := make([]image, len(d.Blocks))
	for i, block := range d.Blocks {
		if drawn, ok := picture.Draw(d.language(), block); ok {
			images[i] = image{key: fileKey{channel, sha256.Sum256(drawn.PNG)}, alt: drawn.Alt, png: drawn.PNG}
		}
	}
	return images
}

// uploadAll returns the zero value in place of each image that could not be uploaded.
func (w *workspace) uploadAll(ctx context.Context, drawn []image, p pace) []image {
	// Slow uploads must leave time for the message itself.
	ctx, cancel := context.WithTimeout(ctx, w.timing.call/2+p.patience)
	defer cancel()
	images := make([]image, len(drawn))
	var uploads sync.WaitGroup
	for i, one := range drawn {
		if one.png != nil {
			uploads.Go(func() { images[i] = w.upload(ctx, one, p) })
		}
	}
	uploads.Wait()
	return images
}

// upload shares the file with nobody: the message that shows it does that, and
// unlike a shared file it has a timestamp and can hold buttons.
func (w *workspace) upload(ctx context.Context, drawn image, p pace) image {
	if file, ok := w.files.Get(drawn.key); ok {
		return image{key: drawn.key, file: file, alt: drawn.alt}
	}
	if w.limits.uploads.take(ctx, p) != nil {
		return image{}
	}
	file, err := w.api.UploadFileContext(ctx, slack.UploadFileParameters{
		Filename: "wordbot.png", Title: appName, AltTxt: units.Cut(drawn.alt, maxAlt),
		Reader: bytes.NewReader(drawn.png), FileSize: len(drawn.png),
	})
	if err != nil {
		w.log.Warn("a picture was not uploaded, so it goes as text", "error", redact(err))
		_ = w.translate(err, w.limits.uploads) // for what it does about limits and tokens
		return image{}
	}
	w.files.Add(drawn.key, file.ID)
	return image{key: drawn.key, file: file.ID, alt: drawn.alt, fresh: true}
}
