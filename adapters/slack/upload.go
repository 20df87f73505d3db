package slack

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/slack-go/slack"

	"github.com/wordbot/wordbot/adapters/internal/picture"
	"github.com/wordbot/wordbot/adapters/internal/units"
	"github.com/wordbot/wordbot/bot/chat"
)

// fileKey names a picture that was uploaded for a channel, so that an edit or a
// second try need not upload it again.
type fileKey struct {
	channel string
	digest  [sha256.Size]byte
}

// image is an uploaded picture. The zero value stands for none.
type image struct {
	key       fileKey
	file, alt string
	fresh     bool // Slack may still be processing it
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

// sendPictured sends a draft with whichever of its pictures can go, and the rest
// as text. It calls send again only after Slack has refused the message outright.
func (a *Adapter) sendPictured(ctx context.Context, channel string, d draft, p pace, send func(message) error) error {
	images := a.uploadAll(ctx, channel, d, p)
	if !slices.ContainsFunc(images, func(i image) bool { return i.file != "" }) {
		return send(d.message(nil))
	}
	// Slack gives no sign of when a file is ready, other than by refusing it.
	pauses := []time.Duration{0, 1, 2, 4}
	if slices.ContainsFunc(images, func(i image) bool { return i.fresh }) {
		pauses[0] = 1
	}
	pictured := d.message(images)
	for _, pause := range pauses {
		sleep(ctx, pause*a.timing.fileWait)
		err := send(pictured)
		if !mayBlamePicture(errorCode(err)) {
			return err
		}
		if !isFileRace(err) {
			break
		}
	}
	a.log.Warn("Slack refused a picture, so the message goes as text")
	for _, refused := range images {
		a.files.Remove(refused.key)
	}
	return send(d.message(nil))
}

func mayBlamePicture(code string) bool {
	return code == "invalid_blocks" || strings.Contains(code, "file")
}

func isFileRace(err error) bool {
	refusal, _ := errors.AsType[slack.SlackErrorResponse](err)
	details := slices.Clone(refusal.ResponseMetadata.Messages)
	for _, e := range refusal.Errors {
		if e.Message != nil {
			details = append(details, *e.Message)
		}
	}
	return slices.ContainsFunc(details, func(detail string) bool { return strings.Contains(detail, "slack_file") })
}

// uploadAll returns an image, or the zero value, for each of the draft's blocks.
func (a *Adapter) uploadAll(ctx context.Context, channel string, d draft, p pace) []image {
	// Slow uploads must leave time for the message itself.
	ctx, cancel := context.WithTimeout(ctx, a.timing.call/2+p.patience)
	defer cancel()
	images := make([]image, len(d.Blocks))
	var uploads sync.WaitGroup
	for i, block := range d.Blocks {
		if !isPictured(block) {
			continue
		}
		if drawn, ok := picture.Draw(block); ok {
			uploads.Go(func() { images[i] = a.upload(ctx, channel, drawn, p) })
		}
	}
	uploads.Wait()
	return images
}

// upload shares the file with nobody: the message that shows it does that, and
// unlike a shared file it has a timestamp and can hold buttons.
func (a *Adapter) upload(ctx context.Context, channel string, drawn picture.Picture, p pace) image {
	key := fileKey{channel, sha256.Sum256(drawn.PNG)}
	if file, ok := a.files.Get(key); ok {
		return image{key: key, file: file, alt: drawn.Alt}
	}
	if a.limits.uploads.take(ctx, p.priority, p.patience) != nil {
		return image{}
	}
	file, err := a.api.UploadFileContext(ctx, slack.UploadFileParameters{
		Filename: "wordbot.png", Title: appName, AltTxt: units.Cut(drawn.Alt, maxAlt),
		Reader: bytes.NewReader(drawn.PNG), FileSize: len(drawn.PNG),
	})
	if err != nil {
		a.log.Warn("a picture was not uploaded, so it goes as text", "error", redact(err))
		_ = a.translate(err, a.limits.uploads) // for what it does about limits and tokens
		return image{}
	}
	a.files.Add(key, file.ID)
	return image{key: key, file: file.ID, alt: drawn.Alt, fresh: true}
}
