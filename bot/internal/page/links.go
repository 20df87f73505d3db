// Package page signs and reads the addresses of the web page: a player's link to the
// board, and the address of a picture. Any replica can read what another signed.
package page

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/wordbot/wordbot/bot/chat"
	"github.com/wordbot/wordbot/bot/internal/scope"
	"github.com/wordbot/wordbot/bot/internal/store"
)

// Links is safe for concurrent use.
type Links struct {
	store           *store.Store
	now             func() time.Time
	links, pictures sealKey
}

// NewLinks derives its keys from the database's secret.
func NewLinks(db *store.Store, secret string, now func() time.Time) (*Links, error) {
	links, linksErr := newKey(secret, "link")
	pictures, picturesErr := newKey(secret, "address")
	return &Links{db, now, links, pictures}, errors.Join(linksErr, picturesErr)
}

// fieldBreak is in no id.
const fieldBreak = "\n"

// Sign returns the secret of a link for the scope's sender, with the rest from v. The link holds the
// sender's mark, so erasing that mark ends all their links.
func (l *Links) Sign(ctx context.Context, sc *scope.Scope, v chat.Visitor) (string, error) {
	sender := sc.Sender
	if sender.LinkMark == "" {
		err := sc.Update(ctx, func(tx *store.Tx) (err error) {
			sender.LinkMark, err = tx.AddLinkMark(sender.User)
			return err
		})
		if err != nil {
			return "", err
		}
	}
	fields := []string{string(sc.Group), string(sender.User), string(v.Channel), v.Round, sender.LinkMark, string(v.GroupChannel)}
	signed := l.now()
	if !v.Ends.IsZero() {
		signed = v.Ends.Add(-sealLife)
	}
	return l.links.Seal([]byte(strings.Join(fields, fieldBreak)), signed), nil
}

// ReadLink implements [chat.PageHost].
func (l *Links) ReadLink(ctx context.Context, secret string) (chat.Visitor, error) {
	content, ends := l.links.read(secret)
	fields := strings.Split(string(content), fieldBreak)
	if len(fields) < 5 {
		return chat.Visitor{}, chat.ErrBadLink
	}
	v := chat.Visitor{Group: chat.ID(fields[0]), User: chat.ID(fields[1]), Channel: chat.ID(fields[2]), Round: fields[3]}
	v.GroupChannel, v.Ends = chat.ID(strings.Join(fields[5:], "")), ends
	if !isLive(ends, l.now()) {
		return chat.Visitor{Group: v.Group}, chat.ErrBadLink
	}
	if mark, err := l.store.Read(ctx, v.Group).LinkMark(v.User); mark != fields[4] {
		return chat.Visitor{Group: v.Group}, cmp.Or(err, chat.ErrBadLink)
	}
	return v, nil
}

// Seal implements [chat.Sealer].
func (l *Links) Seal(data []byte) string { return l.pictures.Seal(data, l.now()) }

// Unseal implements [chat.Sealer].
func (l *Links) Unseal(sealed string) ([]byte, bool) {
	if data, valid := l.pictures.Open(sealed, l.now()); valid {
		return data, true
	}
	return nil, false
}
